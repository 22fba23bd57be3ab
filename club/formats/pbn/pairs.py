"""Which pair a number in a PBN `ScoreTable` stands for."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from decimal import Decimal

from club.formats.board_records import PairRecord
from club.formats.pair_labels import FIRST_LINE, PairLabel, require_label
from club.formats.pbn.file import WRONG_WIDTH, TableRow
from club.formats.pbn.results import cell_of
from club.formats.pbn.totals import directions_of, first_cell, has_names, players_in
from club.formats.people import require_players, split_names
from club.formats.problems import Problems, unreadable
from club.formats.values import require_score
from club.scoring.results import PairId, Result
from club.scoring.seats import Side


def listed_pairs(rows: Sequence[TableRow], lines: Mapping[str, str], total_columns: Sequence[str]) -> list[PairRecord]:
    """Those of an evening's `TotalScoreTable`."""
    pairs, problems = [], Problems()
    for row, direction in zip(rows, directions_of(rows, lines), strict=True):
        with problems.at(row.number):
            if row.spare_fields:
                raise unreadable(WRONG_WIDTH)
            total = first_cell(row, total_columns)
            pair = PairRecord(
                PairId(lines.get(row.section, FIRST_LINE), _require_label(row, "pairid").number, direction),
                players_in(row) if has_names(row) else (),
                require_score(total) if total else None,
                require_score(row["penalty"]) if row["penalty"] else Decimal(0),
            )
            pairs.append(pair)
    problems.raise_if_any()
    return pairs


class Seating:
    """Finds the pairs at each table: among those that are listed, or without a list from the results alone."""

    def __init__(self, listed: Sequence[PairRecord], rows: Sequence[TableRow], lines: Mapping[str, str]) -> None:
        self._lines = lines
        self._lines_by_number: defaultdict[int, set[str]] = defaultdict(set)
        for pair in listed:
            self._lines_by_number[pair.id.number].add(pair.id.line)
        self._with_two_winners = {pair.id.line for pair in listed if pair.id.direction}
        if not listed:
            self._with_two_winners = self._lines_with_numbers_in_both_directions(rows)
        self._met: dict[PairId, PairRecord] = {}

    def pair_at(self, row: TableRow, side: Side) -> PairId:
        prefix, number, direction = _require_label(row, f"pairid_{side.lower()}")
        line = self._lines.get(cell_of(row, "section", side)) or self._lines.get(prefix) or self._lines.get(row.section)
        line = line or self._only_line_with(number)
        pair = PairId(line, number, (direction or side.value) if line in self._with_two_winners else "")
        if pair not in self._met:
            names = cell_of(row, "names", side)
            is_pair = not row.spare_fields and len(split_names(names)) == 2
            self._met[pair] = PairRecord(pair, require_players(names) if is_pair else ())
        return pair

    def pairs_in(self, results: Sequence[Result]) -> list[PairRecord]:
        return [self._met[pair] for pair in sorted({result.pair(side) for result in results for side in Side})]

    def _only_line_with(self, number: int) -> str:
        """Where the numbers run on through the sections, the results need not name theirs."""
        lines = self._lines_by_number[number]
        return min(lines) if len(lines) == 1 else FIRST_LINE

    def _lines_with_numbers_in_both_directions(self, rows: Sequence[TableRow]) -> set[str]:
        """On most boards, that is. On a single one it is a mistyped number."""
        boards: defaultdict[tuple[str, str], dict[Side, set[tuple[str, int]]]] = defaultdict(lambda: defaultdict(set))
        for row in rows:
            for side in Side:
                if label := row.label(f"pairid_{side.lower()}"):
                    board = self._lines.get(row.section, FIRST_LINE), row.game["board"]
                    boards[board][side].add((label.section, label.number))
        votes: defaultdict[str, int] = defaultdict(int)
        for (line, _board), numbers in boards.items():
            votes[line] += 1 if numbers[Side.NORTH_SOUTH] & numbers[Side.EAST_WEST] else -1
        return {line for line, balance in votes.items() if balance > 0}


def _require_label(row: TableRow, column: str) -> PairLabel:
    return require_label(row[column], row.game.has_compass_prefixes)
