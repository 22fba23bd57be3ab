"""Every table result of one board, as one side reads them."""

from dataclasses import dataclass

from django.utils.translation import gettext as _

from club.scoring.seats import Side
from ranking.queries.boards.notation import ruling_text
from ranking.viewer.boards.page import BoardsPage, NamedPair
from ranking.viewer.boards.rows import Row


@dataclass(frozen=True)
class TravellerRow:
    row: Row
    pair: NamedPair
    """The one that sat on the side from which the traveller is read."""
    opponents: NamedPair

    @property
    def remark(self) -> str:
        """What the opponents got is told only where it differs."""
        ruling = self.row.result.ruling
        if not ruling or ruling.north_south == ruling.east_west:
            return self.row.remark
        return _("Director's ruling: %(award)s") % {"award": ruling_text(ruling)}


@dataclass(frozen=True)
class Group:
    """Results that were compared with each other, from the best down."""

    is_fouled: bool
    rows: list[TravellerRow]

    @property
    def has_contracts(self) -> bool:
        return any(each.row.result.contract for each in self.rows)

    @property
    def has_leads(self) -> bool:
        return any(each.row.result.lead for each in self.rows)


def traveller(page: BoardsPage, line: str, board: int, side: Side) -> list[Group]:
    rows = [
        TravellerRow(
            page.row(result, side),
            page.pairs[result.pair(side)],
            page.pairs[result.pair(side.other)],
        )
        for result in page.boards.results.values()
        if result.board == board and (page.boards.across or result.line == line)
    ]
    rows.sort(key=_best_first)
    groups = [Group(fouled, [each for each in rows if each.row.result.is_fouled == fouled]) for fouled in (False, True)]
    return [group for group in groups if group.rows]


def _best_first(each: TravellerRow) -> tuple[object, ...]:
    """Different scores can be worth the same IMPs. Boards that were not played come last."""
    row = each.row
    if not row.earned:
        return 1, each.pair.id
    return 0, -row.earned.value, -row.side.sign * (row.result.score or 0), each.pair.id
