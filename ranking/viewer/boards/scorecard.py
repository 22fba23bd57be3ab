"""One pair's evening, board by board."""

from dataclasses import dataclass, field
from typing import Any
from urllib.parse import urlencode

from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _

from club.models import Evening
from club.scoring.evening import PairTotal
from club.scoring.seats import Side
from ranking.queries.boards.order_of_play import OrderOfPlay
from ranking.queries.line_results import LineResult, PlacedPair, line_results
from ranking.rules.points import IMP_SCORINGS
from ranking.viewer.boards.page import BoardsPage, NamedPair
from ranking.viewer.boards.rows import Row, with_unit
from ranking.viewer.boards.steps import Step, added
from ranking.viewer.boards.sums import total_steps
from ranking.viewer.page import OPEN_EVENING, profile_address
from ranking.viewer.plain_file import once
from ranking.web.addresses import evening_slug
from ranking.web.scores import as_scored


@dataclass(frozen=True)
class Round:
    """Without opponents it is a round that the pair did not play."""

    number: int | None
    side: Side | None = None
    opponents: NamedPair | None = None
    rows: list[Row] = field(default_factory=list)


def scorecard(request: HttpRequest, pair: str, **address: str) -> HttpResponse:
    page = BoardsPage(request, address)
    own, order = page.pair_and_order(pair)
    rounds = _rounds(page, order)
    rows = [row for each in rounds for row in each.rows]
    total = page.boards.scored.totals.get(own.id)
    steps = total_steps(total, [row.earned for row in rows if row.earned]) if total else []
    official = _in_the_result(page, own)
    difference = _difference(page, total, official["placed"]) if total and official else []
    return page.render(
        "boards/scorecard",
        own=own,
        order=order,
        rounds=rounds,
        total=total and with_unit(total.score, page.gives_imps),
        penalty=total and total.penalty and with_unit(-total.penalty, page.gives_imps),
        has_contracts=any(row.result.contract for row in rows),
        has_leads=any(row.result.lead for row in rows),
        steps=steps + difference,
        differs=bool(difference),
        results_url=page.results_url(own.id.line),
        **official,
    )


def _rounds(page: BoardsPage, order: OrderOfPlay) -> list[Round]:
    played = [
        Round(
            each.round, each.side, page.pairs[each.opponents], [page.row(result, each.side) for result in each.results]
        )
        for each in order.encounters
    ]
    return sorted([*played, *map(Round, order.free_rounds)], key=lambda each: each.number or 0)


def _in_the_result(page: BoardsPage, own: NamedPair) -> dict[str, Any]:
    """The pair's stored score, and the address at which its sums go on."""
    evening = page.evening
    for line in once(page.request, _lines_of, evening):
        for placed in line.pairs:
            if set(placed.players) == set(own.players):
                profile = profile_address(own.players, competition=page.competition.slug, season=evening.season.name)
                onward = f"{profile}?{urlencode({OPEN_EVENING: evening_slug(evening)})}#sums"
                return {"line": line, "placed": placed, "onward_url": onward}
    return {}


def _lines_of(evening: Evening) -> list[LineResult]:
    return line_results(Evening.objects.filter(id=evening.id))


def _difference(page: BoardsPage, total: PairTotal, placed: PlacedPair) -> list[Step]:
    """The ranking goes by the stored score, so the chain has to show any gap between that and the boards."""
    scoring = page.evening.scoring
    is_same_unit = scoring in IMP_SCORINGS if page.gives_imps else scoring == Evening.Scoring.PAIRS
    if is_same_unit and placed.value == total.score:
        return []
    if page.boards.sheets[total.pair.line].has_own_totals:
        sentence = _(
            "The result has %(score)s, as the scoring program or the committee gave it. "
            "Programs differ a little in their sums. The score in the result is the one that counts."
        )
    else:
        sentence = _("The committee has set the score in the result at %(score)s, and that is the one that counts.")
    sentence %= {"score": as_scored(placed, page.evening)}
    gap = added([total.score, placed.value - total.score]).equals(placed.value, 2) if is_same_unit else ""
    return [Step(sentence, gap)]
