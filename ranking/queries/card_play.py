"""How a player, or a pair, has scored as declarer, as dummy, on lead and in defence."""

from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from enum import Enum, auto
from fractions import Fraction

from django.db.models import Q, QuerySet

from club.models import Evening, NumberedPair, Player, Scoresheet, TableResult
from club.scoring.contracts import PASSED_OUT
from club.scoring.evening import BoardMethod, compared_for
from club.scoring.results import PairId, Result
from club.scoring.seats import Seat, Side
from club.services.table_results import result_from_fields

FIRST_PLAYERS_SEAT = {Side.NORTH_SOUTH: Seat.NORTH, Side.EAST_WEST: Seat.EAST}


class Role(Enum):
    DECLARER = auto()
    DUMMY = auto()
    ON_LEAD = auto()
    IN_DEFENCE = auto()
    """The partner leads."""


def percentages_by_role(players: Sequence[Player], evenings: Sequence[Evening]) -> dict[Role, list[Fraction]]:
    """The percentage of each confirmed board on these evenings. A pair's roles are those of `players[0]`.

    Evenings in IMPs are left out, and so are artificial scores and boards without a declarer.
    """
    sheets = Scoresheet.objects.filter(
        evening__in=evenings, state=Scoresheet.State.CONFIRMED, method=Scoresheet.Method.MATCHPOINTS
    )
    pairs = NumberedPair.objects.filter(sheet__in=sheets)
    pair_ids, own_pairs = {}, {}
    across = {evening.id for evening in evenings if evening.across}
    fields = ["id", "sheet__evening", "sheet__across", "sheet__line", "number", "direction", "player1", "player2"]
    for row, evening_id, is_across, line, number, direction, first, second in pairs.values_list(*fields):
        pair_ids[row] = PairId(line, number, direction)
        if is_across:
            across.add(evening_id)
        if all(player.id in (first, second) for player in players):
            own_pairs[row] = evening_id, players[0].id == first
    if not own_pairs:
        return {}
    results = _results_by_evening(sheets, own_pairs, across, pair_ids)
    percentages = defaultdict(list)
    for row, (evening_id, is_first) in own_pairs.items():
        for earned in compared_for(
            pair_ids[row], results[evening_id], BoardMethod.MATCHPOINTS, across=evening_id in across
        ):
            seat = FIRST_PLAYERS_SEAT[earned.side]
            if role := _role(seat if is_first else seat.partner, earned.result):
                percentages[role].append(earned.value)
    return dict(percentages)


def _results_by_evening(
    sheets: QuerySet[Scoresheet], own_pairs: Collection[int], across: Collection[int], pair_ids: Mapping[int, PairId]
) -> defaultdict[int, list[Result]]:
    """Those of the lines with which these pairs were compared."""
    is_own = Q(north_south__in=own_pairs) | Q(east_west__in=own_pairs)
    compared = sheets.filter(Q(evening__in=across) | Q(id__in=TableResult.objects.filter(is_own).values("sheet")))
    evening_of_sheet = dict(compared.values_list("id", "evening"))
    rows, needs_every_field = TableResult.objects.filter(sheet__in=evening_of_sheet), is_own | Q(ruling__isnull=False)
    results = defaultdict(list)
    for row in rows.filter(needs_every_field).values():
        results[evening_of_sheet[row["sheet_id"]]].append(result_from_fields(row, pair_ids))
    # Of the thousands of results at other tables only the score matters, and reading no more halves the time.
    others = rows.exclude(needs_every_field).values_list(
        "sheet", "board", "north_south", "east_west", "score", "is_fouled"
    )
    for sheet, board, north_south, east_west, score, is_fouled in others:
        result = Result(board, pair_ids[north_south], pair_ids[east_west], score, is_fouled=is_fouled)
        results[evening_of_sheet[sheet]].append(result)
    return results


def _role(seat: Seat, result: Result) -> Role | None:
    if (declarer := result.declarer) is None or result.contract == PASSED_OUT:
        return None
    if seat.side is declarer.side:
        return Role.DECLARER if seat is declarer else Role.DUMMY
    return Role.ON_LEAD if seat is declarer.left else Role.IN_DEFENCE
