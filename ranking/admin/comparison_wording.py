"""What each variant would have changed, in sentences for an annual meeting."""

from collections.abc import Iterator, Sequence
from typing import assert_never

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from club.models import Player
from ranking.queries.method_comparison import Verdict
from ranking.rules.methods import Method
from ranking.rules.replay_comparison import Foresight, first_and_last
from ranking.rules.settings import Rules
from ranking.web.figures import figure, plain

STEADY = 1
"""A mean that moves less than this many points is said to stay."""
MOST_NAMES = 4


def variant_name(rules: Rules | None, own: Rules) -> str:
    if rules is None:
        return _("The purse rating in place of the ranking")
    if rules.window != own.window:
        return _("The last %(new)s evenings in place of %(old)s") % {"new": rules.window, "old": own.window}
    if rules.max_score != own.max_score:
        about = {"new": plain(rules.max_score), "old": plain(own.max_score)}
        if rules.max_score < own.max_score:
            return _("A score weighs more (maximum score %(new)s in place of %(old)s)") % about
        return _("A score weighs less (maximum score %(new)s in place of %(old)s)") % about
    if rules.recentre != own.recentre:
        if not rules.recentre:
            return _("No longer resetting the mean each season")
        return _("Resetting the mean to %(mean)s each season") % {"mean": rules.recentre}
    return _method_name(rules.method)


def _method_name(method: Method) -> str:
    match method:
        case Method.DYNAMIC:
            return _("Points by score and the strength of the line (dynamic)")
        case Method.STATIC:
            return _("Points by score, on a fixed scale for each line (static)")
        case Method.PLACE:
            return _("Points by place, whatever the score")
        case Method.SPREAD:
            return _("Points spread between the first and the last of the line")
        case _:
            assert_never(method)


def conclusion(verdicts: Sequence[Verdict], own: Rules) -> str:
    if verdicts[0].foresight is None:
        return _("Too few evenings have been played to say which variant foretells results best.")
    if better := [variant_name(each.rules, own) for each in verdicts if each.foresight is Foresight.BETTER]:
        return _("Noticeably better at foretelling results than the present settings: %(variants)s.") % {
            "variants": "; ".join(name[0].lower() + name[1:] for name in better)
        }
    return _("No variant foretells results noticeably better than the present settings.")


def present_state(usual: Verdict, has_lines: bool) -> Iterator[str]:
    if usual.champions:
        yield _("Champion: %(names)s.") % {"names": _names(usual.champions)}
    if usual.top_of_list:
        yield _("Top of the list: %(names)s.") % {"names": _names(usual.top_of_list)}
    if has_lines and usual.line_changes is not None:
        count = round(usual.line_changes)
        yield ngettext(
            "From one evening to the next, about %(count)s pair changes line.",
            "From one evening to the next, about %(count)s pairs change line.",
            count,
        ) % {"count": count}
    yield drift(usual)
    if usual.favourites_ahead is not None:
        sentence = _("Of two pairs in a line, the one ranked higher also scores higher %(count)s times in 100.")
        yield sentence % {"count": round(100 * usual.favourites_ahead)}


def changes(verdict: Verdict, usual: Verdict, has_lines: bool) -> Iterator[str]:
    yield from _about_winners(verdict, usual)
    if has_lines:
        yield from _about_lines(verdict, usual)
    if verdict.rules:
        yield drift(verdict)
    yield from _about_foresight(verdict, usual)


def drift(verdict: Verdict) -> str:
    first, last = first_and_last([mean for _day, mean in verdict.mean_rankings])
    about = {"first": figure(first, 1), "last": figure(last, 1)}
    if abs(last - first) < STEADY:
        return _("The club's mean ranking stays near %(last)s.") % about
    if last < first:
        return _("The club's mean ranking sinks from %(first)s to %(last)s.") % about
    return _("The club's mean ranking rises from %(first)s to %(last)s.") % about


def _names(players: Sequence[Player]) -> str:
    """Several are players who tie. An ampersand would make them look like a pair."""
    names = ", ".join([*map(str, players[:MOST_NAMES]), *["…"] * (len(players) > MOST_NAMES)])
    return _("%(names)s (shared)") % {"names": names} if len(players) > 1 else names


def _about_winners(verdict: Verdict, usual: Verdict) -> Iterator[str]:
    if verdict.champions and verdict.champions != usual.champions:
        yield _("The title would go to %(names)s.") % {"names": _names(verdict.champions)}
    elif verdict.champions:
        yield _("The champion stays the same.")
    if verdict.top_of_list and verdict.top_of_list != usual.top_of_list:
        yield _("First place in the list would go to %(names)s.") % {"names": _names(verdict.top_of_list)}
    elif verdict.top_of_list:
        yield _("First place in the list stays the same.")


def _about_lines(verdict: Verdict, usual: Verdict) -> Iterator[str]:
    if verdict.in_another_line is None or verdict.line_changes is None or usual.line_changes is None:
        return
    if count := round(verdict.in_another_line):
        yield ngettext(
            "On an ordinary evening, %(count)s pair would play in another line than now.",
            "On an ordinary evening, %(count)s pairs would play in another line than now.",
            count,
        ) % {"count": count}
    else:
        yield _("Hardly anyone would play in another line than now.")
    about = {"new": round(verdict.line_changes), "old": round(usual.line_changes)}
    if about["new"] == about["old"] or abs(verdict.line_changes - usual.line_changes) < 0.5:
        yield _("Pairs change line about as often as now.")
    elif about["new"] > about["old"]:
        yield _("Pairs change line more often: %(new)s an evening, against %(old)s now.") % about
    else:
        yield _("Pairs change line less often: %(new)s an evening, against %(old)s now.") % about


def _about_foresight(verdict: Verdict, usual: Verdict) -> Iterator[str]:
    if verdict.foresight is None or verdict.favourites_ahead is None or usual.favourites_ahead is None:
        return
    about = {"new": round(100 * verdict.favourites_ahead), "old": round(100 * usual.favourites_ahead)}
    match verdict.foresight:
        case Foresight.BETTER:
            yield _("It foretells results noticeably better: right %(new)s times in 100, against %(old)s now.") % about
        case Foresight.WORSE:
            yield _("It foretells results noticeably worse: right %(new)s times in 100, against %(old)s now.") % about
        case Foresight.ALIKE:
            yield _("It foretells results about as well as now.")
        case _:
            assert_never(verdict.foresight)
