"""How a result differs from the line-up, and from the result that it replaces."""

from collections.abc import Iterable, Iterator, Mapping, Sequence

from django.utils.formats import number_format
from django.utils.translation import gettext as _

from club.models import Player
from club.services.scores import PairResult
from ranking.queries.lineups.lineup import Lineup


def from_lineup(lineup: Lineup, results: Sequence[PairResult], players: Mapping[int, Player]) -> Iterator[str]:
    """A sentence for each pair that played elsewhere than the line-up says, or not at all."""
    expected, lines = lineup.by_partners, {result.line for result in results}
    for result in results:
        about = {"pair": _names(result.players, players), "line": result.line}
        seated = expected.pop(frozenset(result.players), None)
        if seated is None:
            yield _("%(pair)s played in line %(line)s, but were not in the line-up.") % about
        elif seated.line.letter != result.line:
            yield _("%(pair)s played in line %(line)s, but were %(seat)s.") % {**about, "seat": seated.label}
    for seated in expected.values():
        if seated.line.letter in lines:
            yield _("%(pair)s (%(seat)s) have no score.") % {
                "pair": _names(seated.entrant.ids, players),
                "seat": seated.label,
            }
    for letter in sorted({seated.line.letter for seated in expected.values()} - lines):
        yield _("Line %(line)s has no result yet.") % {"line": letter}


def from_replaced(old: Sequence[PairResult], new: Sequence[PairResult], players: Mapping[int, Player]) -> Iterator[str]:
    """A sentence for each score that is added, changed or removed."""
    before = {frozenset(result.players): result for result in old}
    for result in new:
        about = {"pair": _names(result.players, players), "new": _score(result)}
        if (former := before.pop(frozenset(result.players), None)) is None:
            yield _("%(pair)s are added: %(new)s.") % about
        elif (former.line, former.value) != (result.line, result.value):
            yield _("%(pair)s go from %(old)s to %(new)s.") % {**about, "old": _score(former)}
    for former in before.values():
        yield _("%(pair)s are removed: %(old)s.") % {"pair": _names(former.players, players), "old": _score(former)}


def _names(ids: Iterable[int], players: Mapping[int, Player]) -> str:
    return " & ".join(players[each].name for each in ids)


def _score(result: PairResult) -> str:
    return f"{number_format(result.value)} ({result.line})"
