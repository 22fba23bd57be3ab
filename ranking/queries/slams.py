"""The slams that were bid on played evenings."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass

from django.db.models import Q

from club.models import Evening, NumberedPair, Player, Scoresheet, TableResult
from club.models.typed_slam import TypedSlam
from club.scoring.cards import Strain
from club.scoring.contracts import Contract
from club.scoring.results import PairId
from club.scoring.seats import Side
from club.scoring.slams import slam_bid
from club.services.table_results import result_from_fields
from ranking.queries.typed_slams import pairs_to_type_for


@dataclass(frozen=True)
class Slam:
    evening: Evening
    line: str
    board: int | None
    players: tuple[Player, Player]
    """Of the declaring side."""
    contract: Contract
    made: bool
    pair: PairId | None = None
    """Their number, if the slam comes from a table result."""
    typed_id: int | None = None
    """Its `TypedSlam`, if it does not."""

    @property
    def level(self) -> int:
        return self.contract.level

    @property
    def is_notrump(self) -> bool:
        return self.contract.strain is Strain.NO_TRUMP


def slams_of(evenings: Iterable[Evening]) -> list[Slam]:
    """Made or not, by evening, line and board. Drafts have none."""
    played = {evening.id: evening for evening in evenings if evening.is_played}
    from_boards = list(_from_boards(played))
    # A line with mostly bare scores can still have a contract here and there.
    noted = set(map(_who_bid_what, from_boards))
    typed = [slam for slam in _typed(played) if _who_bid_what(slam) not in noted]
    return sorted([*from_boards, *typed], key=_order)


def _who_bid_what(slam: Slam) -> tuple[object, ...]:
    return slam.evening, frozenset(slam.players), slam.level, slam.contract.strain


def _order(slam: Slam) -> tuple[object, ...]:
    return slam.evening.date, slam.evening.sitting, slam.line, slam.board or 0


def _from_boards(evenings: Mapping[int, Evening]) -> Iterator[Slam]:
    results = TableResult.objects.filter(
        Q(contract__startswith="6") | Q(contract__startswith="7"),
        sheet__evening__in=evenings,
        sheet__state=Scoresheet.State.CONFIRMED,
    )
    rows = list(results.order_by("id").values())
    pairs = NumberedPair.objects.select_related("sheet").in_bulk(
        {pair for row in rows for pair in (row["north_south_id"], row["east_west_id"])}
    )
    pair_ids = {row_id: pair.pair_id for row_id, pair in pairs.items()}
    roster = Player.objects.in_bulk({each for pair in pairs.values() for each in (pair.player1_id, pair.player2_id)})
    for row in rows:
        if bid := slam_bid(result_from_fields(row, pair_ids)):
            pair = pairs[row["north_south_id"] if bid.side is Side.NORTH_SOUTH else row["east_west_id"]]
            if pair.player1_id and pair.player2_id:
                players = roster[pair.player1_id], roster[pair.player2_id]
                evening = evenings[pair.sheet.evening_id]
                yield Slam(evening, pair.sheet.line, row["board"], players, bid.contract, bid.made, pair.pair_id)


def _typed(evenings: Mapping[int, Evening]) -> Iterator[Slam]:
    rows = TypedSlam.objects.filter(evening__in=evenings).select_related("player1", "player2")
    pairs = pairs_to_type_for({evenings[row.evening_id] for row in rows})
    for row in rows:
        if result := pairs.get((row.evening_id, row.partners)):
            contract = Contract.from_code(row.contract)
            yield Slam(
                evenings[row.evening_id], result.line, row.board, row.players, contract, row.made, typed_id=row.id
            )
