"""The travellers of an evening. On paper and on the page where they are typed in, their rows have the same order."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import groupby

from club.models import Evening, LiveEvening, TableEntry
from club.scoring.results import Result
from club.services.scoresheets import StoredBoards
from club.services.table_results import PLAY_FIELDS, result_fields
from ranking.queries.hall.plan import expected_results
from ranking.queries.hall.running import live_boards, live_sheets, running
from ranking.queries.lineups.lineup import published_lineup
from ranking.rules.board_numbers import boards_per_round


@dataclass(frozen=True)
class Traveller:
    line: str
    board: int
    results: list[Result]

    @property
    def is_complete(self) -> bool:
        return not any(result.is_missing for result in self.results)


def travellers_of(results: Iterable[Result]) -> list[Traveller]:
    """By line and board, with the rows by round and table. A result that the director added comes last."""
    in_order = sorted(
        results, key=lambda each: (each.line, each.board, not each.round, each.round or 0, each.table or 0)
    )
    by_board = groupby(in_order, key=lambda result: (result.line, result.board))
    return [Traveller(line, board, list(rows)) for (line, board), rows in by_board]


def travellers_to_print(evening: Evening) -> list[Traveller]:
    """A line that has started follows its draft, which knows of late changes. The others follow the line-up."""
    live, lineup = running(evening), published_lineup(evening)
    results = list(live_boards(live).results.values()) if live else []
    started = {result.line for result in results}
    if waiting := [line for line in (lineup.lines if lineup else ()) if line.movement and line.letter not in started]:
        rounds = max(len(line.movement.movement.rounds) for line in waiting if line.movement)
        per_round = live.boards_per_round if live else boards_per_round(evening.season.ruleset.rules, rounds)
        results += (result for line in waiting for result in expected_results(line, per_round))
    return travellers_of(results)


@dataclass(frozen=True)
class Origin:
    """How a table result came to be as it is."""

    latest_entry: int = 0
    """The id of its latest stored entry."""
    way: TableEntry.Way | None = None
    """None if nothing was entered, or the director has changed it since."""
    sender: str = ""


def origins_in(boards: StoredBoards) -> dict[int, Origin]:
    """By the id of each table result."""
    pair_rows = {pair_id: pair.id for pair_id, pair in boards.pairs.items()}
    stored = TableEntry.objects.filter(result__sheet__in=boards.sheets.values(), state=TableEntry.State.STORED)
    origins = dict.fromkeys(boards.results, Origin())
    for result_id, entry in {entry.result_id: entry for entry in stored}.items():
        fields = result_fields(boards.results[result_id], pair_rows)
        holds = all(fields[name] == entry.fields[name] for name in PLAY_FIELDS)
        origins[result_id] = Origin(entry.id, TableEntry.Way(entry.way), entry.sender) if holds else Origin(entry.id)
    return origins


def lines_on_paper(live: LiveEvening) -> list[str]:
    """Those that lack results, and have had none from a phone or a Bridgemate."""
    by_device = TableEntry.objects.filter(result__sheet__live=live).exclude(way=TableEntry.Way.PAPER)
    sheets = live_sheets(live).filter(results__is_missing=True).exclude(id__in=by_device.values("result__sheet"))
    return sorted(set(sheets.values_list("line", flat=True)))
