"""What a published line-up expects of the tables, and whether a draft can follow it."""

from collections.abc import Iterator

from django.utils.translation import gettext as _

from club.models import Evening, Scoresheet
from club.scoring.results import PairId, Result
from club.services.scoresheets import StoredBoards
from ranking.queries.lineups.lineup import Line, Lineup, partners, published_lineup
from ranking.rules.board_numbers import board_numbers

Slot = tuple[int, frozenset[PairId], int | None, int | None]


def expected_results(line: Line, boards_per_round: int) -> Iterator[Result]:
    """All of them missing. A sit-out has none."""
    for round_number, tables in enumerate(line.movement.movement.rounds if line.movement else (), start=1):
        for number, table in enumerate(tables, start=1):
            if table and table.north_south in line.entrants and table.east_west in line.entrants:
                pairs = PairId(line.letter, table.north_south), PairId(line.letter, table.east_west)
                for board in board_numbers(table.boards, boards_per_round):
                    yield Result(board, *pairs, is_missing=True, round=round_number, table=number)


def lines_to_add(evening: Evening) -> dict[str, Line]:
    """By letter, the published lines that have a movement, and neither a result nor a draft."""
    lineup = published_lineup(evening)
    sheets = evening.scoresheets.exclude(state=Scoresheet.State.REPLACED)
    taken = {*sheets.values_list("line", flat=True), *evening.scores.values_list("line", flat=True)}
    return {line.letter: line for line in lineup.lines if line.movement and line.letter not in taken} if lineup else {}


def slot_of(result: Result) -> Slot:
    """Which of the movement's results this is, whichever way round the pairs sat."""
    return result.board, frozenset((result.north_south, result.east_west)), result.round, result.table


def pairs_that_played(boards: StoredBoards) -> set[PairId]:
    played = (result for result in boards.results.values() if result.score is not None)
    return {pair for result in played for pair in (result.north_south, result.east_west)}


def obstacles(boards: StoredBoards, before: Lineup, after: Lineup) -> Iterator[str]:
    """Why the results that are in would not survive this change of line-up."""
    played = pairs_that_played(boards)
    old, new = ({line.letter: line for line in lineup.lines} for lineup in (before, after))
    for letter in sorted({pair.line for pair in played}):
        if letter not in new or new[letter].movement != old[letter].movement:
            sentence = _("Line %(line)s has results already, so it cannot change to another movement.")
            yield sentence % {"line": letter}
    seats = {player.id: PairId(each.line.letter, each.number) for each in after.seated for player in each.players}
    for pair_id in sorted(played):
        line, pair = new.get(pair_id.line), boards.pairs[pair_id]
        holder = line.entrants.get(pair_id.number) if line else None
        is_elsewhere = any(seats.get(player.id, pair_id) != pair_id for player in pair.players)
        if is_elsewhere and not (holder and _have_changed_places(boards, holder.key, played)):
            yield _("Pair %(pair)s has results already, so it cannot get another number.") % {"pair": pair_id}


def _have_changed_places(boards: StoredBoards, newcomers: frozenset[int], played: set[PairId]) -> bool:
    """Two pairs that each played under the other's number can be swapped: the results then go to the right names."""
    return any(partners(boards.pairs[pair].players) == newcomers for pair in played)
