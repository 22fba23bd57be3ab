"""The confirmed boards of evenings, for other programs. The keys are a public interface: add, but never rename."""

from collections.abc import Iterator
from decimal import Decimal

from django.db.models import QuerySet

from club.formats.board_records import BoardsRecord, PairRecord
from club.formats.records import Person
from club.formats.rulings import award_code
from club.models import Evening, Scoresheet
from club.scoring.results import Result
from club.scoring.rounding import rounded
from club.scoring.seats import Side
from club.services.deals import deal_record
from club.services.scores import stored_results
from club.services.scoresheets import StoredBoards, confirmed_boards
from ranking.queries.boards.public_boards import players_by_pair
from ranking.queries.exports import Export, named

KEYS = (
    "date sitting line board round table north_south east_west contract declarer tricks lead score "
    "north_south_result east_west_result method status north_south_ruling east_west_ruling fouled "
    "north_south_pair east_west_pair north north_id south south_id east east_id west west_id"
)


def export_boards(evenings: QuerySet[Evening]) -> Export:
    """The rows are made one evening at a time, while they are being read: twenty seasons have some 350,000."""
    with_boards = evenings.filter(scoresheets__state=Scoresheet.State.CONFIRMED).distinct()
    return Export(KEYS.split(), (row for evening in with_boards for row in _rows(confirmed_boards(evening))))


def _rows(boards: StoredBoards) -> Iterator[tuple[object, ...]]:
    evening, method = boards.evening, boards.method.value
    names = {pair: [*named(players), *[None] * 4][:4] for pair, players in players_by_pair(boards).items()}
    for result in in_traveller_order(boards):
        play = (result.contract, result.declarer, result.lead)
        contract, declarer, lead = (None if each is None else str(each) for each in play)
        yield (
            *(evening.date, evening.sitting, result.line, result.board, result.round, result.table),
            *(result.north_south.number, result.east_west.number),
            *(contract, declarer, result.tricks, lead, result.score),
            *(earned_by(boards, result, side) for side in Side),
            *(method, _status(result)),
            *(result.ruling and award_code(result.ruling.for_side(side)) for side in Side),
            *(result.is_fouled, str(result.north_south), str(result.east_west)),
            *names[result.north_south],
            *names[result.east_west],
        )


def _status(result: Result) -> str:
    if result.counts:
        return "ruling" if result.ruling else "played"
    return "missing" if result.is_missing else "not_played"


def in_traveller_order(boards: StoredBoards) -> list[Result]:
    return sorted(boards.results.values(), key=lambda result: (result.line, result.board, result.north_south))


def earned_by(boards: StoredBoards, result: Result, side: Side) -> Decimal | None:
    """A percentage or IMPs, and None for a board that was not played."""
    earned = boards.scored.earned(result, side)
    return rounded(earned.value, 2) if earned else None


def evening_record(boards: StoredBoards, *, with_federation_numbers: bool) -> BoardsRecord:
    """The lines that have boards, with the stored scores as totals. Without any, only the deals that were played."""
    evening = boards.evening
    scores = stored_results([evening])[evening.id]
    totals = {frozenset(score.players): score.value for score in scores}
    pairs = [
        PairRecord(
            pair_id,
            tuple(Person(each.name, each.federation_number if with_federation_numbers else None) for each in players),
            total=totals.get(frozenset(player.id for player in players)),
            penalty=boards.pairs[pair_id].penalty,
        )
        for pair_id, players in players_by_pair(boards).items()
    ]
    lines = set(boards.sheets) or {score.line for score in scores}
    return BoardsRecord(
        pairs,
        in_traveller_order(boards),
        [deal_record(deal) for deal in evening.deals.filter(line__in=["", *lines] if lines else [])],
        method=boards.method,
        across=boards.across if len(boards.sheets) > 1 else None,
        date=evening.date,
        sitting=evening.sitting if evening.sitting > 1 else None,
        is_marked_across=evening.across and len(boards.sheets) > 1,
    )


def lines_with_table_results(evening: Evening) -> list[str]:
    return list(evening.scoresheets.filter(state=Scoresheet.State.CONFIRMED).values_list("line", flat=True))


def lines_without_boards(evening: Evening) -> list[str]:
    """Those that have only scores."""
    return sorted(set(evening.scores.values_list("line", flat=True)) - set(lines_with_table_results(evening)))
