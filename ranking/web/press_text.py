"""An evening as a short piece of plain text, for the local paper or the club's mail.

It is public wherever it is made, so it leaves hidden names out. A reader of a paper has no use for an alias.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence

from django.utils.formats import date_format
from django.utils.text import get_text_list
from django.utils.translation import gettext as _
from django.utils.translation import ngettext, pgettext

from club.models import Club, Competition, Evening, Player
from club.scoring.cards import Strain
from club.services.site_address import works_from_home
from club.services.web_space.login import published_address
from ranking.queries.evening_news import EveningNews
from ranking.queries.line_results import LineResult, PlacedPair
from ranking.queries.slams import Slam
from ranking.web.figures import figure
from ranking.web.outside_addresses import result_address
from ranking.web.scores import as_scored

TOP = 3
MOST_SLAM_PAIRS = 5


def press_text(news: EveningNews) -> str:
    has_several_lines = len(news.lines) + len(news.missing_lines) > 1
    paragraphs = [
        [_headline(news.evening)],
        _opening(news),
        *(_top_of(line, has_several_lines) for line in news.lines),
        [_nearest_fifty(news, has_several_lines), _biggest_riser(news)],
        _slams(news.slams),
        [_where_to_read_on(news.evening)],
    ]
    return "\n\n".join(filter(None, (" ".join(filter(None, sentences)) for sentences in paragraphs)))


def _listed(parts: Iterable[str]) -> str:
    return str(get_text_list(list(parts), _("and")))


def _names(players: Sequence[Player]) -> str:
    named = [player.name for player in players if not player.hides_name]
    if not named:
        return _("a pair that prefers not to be named")
    return " & ".join(named) if len(named) == len(players) else _("%(name)s & partner") % {"name": named[0]}


def _headline(evening: Evening) -> str:
    competition = evening.competition.name if Competition.objects.count() > 1 else ""
    club = ", ".join(filter(None, [Club.get().name or _("Bridge"), competition]))
    about = {"club": club, "day": evening.label("j F Y"), "occasion": evening.title}
    return (_("%(club)s: %(occasion)s, %(day)s") if evening.title else _("%(club)s: results of %(day)s")) % about


def _opening(news: EveningNews) -> list[str]:
    evening, pairs = news.evening, sum(len(line.pairs) for line in news.lines)
    about = {"day": date_format(evening.date, "l j F"), "pairs": pairs, "lines": len(news.lines)}
    if news.missing_lines:
        turnout = ngettext(
            "The result of line %(lines)s is still missing.",
            "The results of lines %(lines)s are still missing.",
            len(news.missing_lines),
        ) % {"lines": _listed(news.missing_lines)}
    elif len(news.lines) > 1:
        turnout = _("On %(day)s, %(pairs)s pairs played in %(lines)s lines.") % about
    else:
        turnout = ngettext("On %(day)s, %(pairs)s pair played.", "On %(day)s, %(pairs)s pairs played.", pairs) % about
    scorings: dict[str, str] = {
        Evening.Scoring.BUTLER: _("It was a Butler event, scored in IMPs."),
        Evening.Scoring.CROSS_IMPS: _("It was scored in cross-IMPs."),
        Evening.Scoring.TEAMS: _("It was a teams event, scored in victory points (VP)."),
    }
    not_counting = "" if evening.counts else _("The result does not count for the ranking.")
    return [turnout, scorings.get(evening.scoring, ""), not_counting]


def _top_of(line: LineResult, names_line: bool) -> list[str]:
    """Pairs that tie share a place, and the place after it is then nobody's."""
    first, second, third = ([pair for pair in line.pairs if pair.place == place] for place in range(1, TOP + 1))
    about = {
        "line": line.line,
        "first": _with_scores(line, first),
        "second": _with_scores(line, second),
        "third": _with_scores(line, third),
    }
    sentences = [_about_the_winners(is_shared=len(first) > 1, names_line=names_line)]
    if len(second) == len(third) == 1:
        sentences.append(_("Second place was for %(second)s, and third for %(third)s."))
    else:
        if second:
            shared = _("Second place was shared by %(second)s.")
            sentences.append(shared if len(second) > 1 else _("Second place was for %(second)s."))
        if third:
            shared = _("Third place was shared by %(third)s.")
            sentences.append(shared if len(third) > 1 else _("Third place was for %(third)s."))
    return [sentence % about for sentence in sentences]


def _about_the_winners(is_shared: bool, names_line: bool) -> str:
    if is_shared and names_line:
        return _("In line %(line)s, first place was shared by %(first)s.")
    if names_line:
        return _("In line %(line)s, first place went to %(first)s.")
    return _("First place was shared by %(first)s.") if is_shared else _("First place went to %(first)s.")


def _score(line: LineResult, pair: PlacedPair) -> str:
    score = as_scored(pair, line.evening)
    if line.has_unequal_boards and pair.boards:
        # Without this, a lower total in a higher place would look like a misprint.
        sentence = ngettext("%(score)s in %(count)s board", "%(score)s in %(count)s boards", pair.boards)
        return sentence % {"score": score, "count": pair.boards}
    return score


def _with_scores(line: LineResult, tied: Sequence[PlacedPair]) -> str:
    scores = {_score(line, pair) for pair in tied}
    if len(tied) > 1 and len(scores) == 1:
        return _("%(pairs)s, each with %(score)s") % {
            "pairs": _listed(_names(pair.players) for pair in tied),
            "score": scores.pop(),
        }
    return _listed(f"{_names(pair.players)} ({_score(line, pair)})" for pair in tied)


def _nearest_fifty(news: EveningNews, names_line: bool) -> str:
    def told(line: LineResult, pair: PlacedPair) -> str:
        score = _score(line, pair)
        where = _("%(score)s, line %(line)s") % {"score": score, "line": line.line} if names_line else score
        return f"{_names(pair.players)} ({where})"

    if not (nearest := news.nearest_fifty):
        return ""
    if news.evening.scoring == Evening.Scoring.PAIRS:
        sentence = ngettext(
            "The pair nearest to 50%% was %(pairs)s.", "The pairs nearest to 50%% were %(pairs)s.", len(nearest)
        )
    else:
        sentence = ngettext(
            "The pair nearest to an even score was %(pairs)s.",
            "The pairs nearest to an even score were %(pairs)s.",
            len(nearest),
        )
    return sentence % {"pairs": _listed(told(*each) for each in nearest)}


def _biggest_riser(news: EveningNews) -> str:
    if not (risers := news.risers):
        return ""
    names = [row.player.name for row in risers if not row.player.hides_name]
    if hidden := len(risers) - len(names):
        unnamed = ngettext(
            "a member who prefers not to be named", "%(count)s members who prefer not to be named", hidden
        )
        names.append(unnamed % {"count": hidden})
    return ngettext(
        "The biggest riser in the ranking was %(names)s, who gained %(gain)s points.",
        "The biggest risers in the ranking were %(names)s, who each gained %(gain)s points.",
        len(risers),
    ) % {"names": _listed(names), "gain": figure(risers[0].change_or_zero, 2)}


def _slams(slams: Sequence[Slam]) -> list[str]:
    """Nobody is named in the paper for going down."""
    made = [slam for slam in slams if slam.made]
    by_pair: defaultdict[frozenset[Player], list[Slam]] = defaultdict(list)
    for slam in sorted(made, key=lambda slam: -slam.level):
        by_pair[frozenset(slam.players)].append(slam)
    named = _worth_naming(list(by_pair.values()))
    pairs = _listed(f"{_names(theirs[0].players)} ({_contracts(theirs)})" for theirs in named)
    sentences = []
    if len(named) < len(by_pair):
        sentence = _("There were %(count)s slams bid and made, by %(total)s pairs.")
        sentences.append(sentence % {"count": len(made), "total": len(by_pair)})
        sentences += [_("Most of all by %(pairs)s.") % {"pairs": pairs}] if named else []
    elif made:
        sentence = ngettext(
            "One slam was bid and made, by %(pairs)s.",
            "There were %(count)s slams bid and made, by %(pairs)s.",
            len(made),
        )
        sentences.append(sentence % {"count": len(made), "pairs": pairs})
    if down := len(slams) - len(made):
        sentence = ngettext("One slam went down.", "There were %(count)s slams that went down.", down)
        sentences.append(sentence % {"count": down})
    return sentences


def _worth_naming(by_pair: list[list[Slam]]) -> list[list[Slam]]:
    """Everyone if they are few, and otherwise those with the most slams, if those are few."""
    if len(by_pair) <= MOST_SLAM_PAIRS:
        return by_pair
    most = max(map(len, by_pair))
    leading = [theirs for theirs in by_pair if len(theirs) == most]
    return leading if len(leading) <= MOST_SLAM_PAIRS else []


def _contracts(slams: Iterable[Slam]) -> str:
    """In words, because a paper's type may lack the suit symbols."""
    strains = {
        Strain.CLUBS: pgettext("suit", "clubs"),
        Strain.DIAMONDS: _("diamonds"),
        Strain.HEARTS: _("hearts"),
        Strain.SPADES: _("spades"),
        Strain.NO_TRUMP: _("no-trumps"),
    }
    counts = Counter(f"{slam.level} {strains[slam.contract.strain]}" for slam in slams)
    return _listed(
        contract if count == 1 else _("%(contract)s on %(count)s boards") % {"contract": contract, "count": count}
        for contract, count in counts.items()
    )


def _where_to_read_on(evening: Evening) -> str:
    """Without an address that the club has named, the one in the committee's browser may work for nobody else."""
    address = result_address(evening)
    if not (address and (published_address() or works_from_home(address))):
        return ""
    return _("The whole result: %(address)s") % {"address": address}
