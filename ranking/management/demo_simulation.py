"""Evenings in which the lines follow the ranking, and the scores follow a hidden skill and luck."""

import datetime
import random
from collections.abc import Sequence
from dataclasses import dataclass, replace
from decimal import Decimal
from itertools import islice

from club.formats.board_totals import rows_from_boards
from club.formats.records import Person, ResultRow
from club.models import Player
from club.models.player import Pair
from club.services.trio_turnout import by_turn_to_rest
from ranking.management.demo_boards.evening import play_boards
from ranking.management.demo_boards.slips import with_slips
from ranking.queries.lineups.lineup import Line, LineupEntrant
from ranking.queries.movements import movement_for
from ranking.rules.board_numbers import boards_per_round
from ranking.rules.line_sizes import line_count, line_sizes
from ranking.rules.ranking_update import PairScore, play_line
from ranking.rules.rolling_mean import RecentPoints
from ranking.rules.rounding import rounded
from ranking.rules.settings import LINES, Rules
from ranking.services.results.submission import ResultFile


@dataclass(frozen=True)
class EveningWithBoards:
    lines: list[Line]
    file: ResultFile


class Simulation:
    def __init__(
        self, chance: random.Random, pairs: list[Pair], guests: list[Player], third: Player | None = None
    ) -> None:
        """`third` makes a trio of the last pair."""
        self.chance, self.pairs, self.guests, self.rules = chance, pairs, guests, Rules()
        self.skill = {guest.id: 0.0 for guest in guests}
        for pair in pairs:
            level = chance.gauss(0, 2.6)
            self.skill |= {player.id: level + chance.gauss(0, 0.8) for player in pair}
        self.trio = (*pairs[-1], third) if third else None
        if third:
            self.skill[third.id] = sum(self.skill[player.id] for player in pairs[-1]) / 2
        self.recent_points: dict[int, RecentPoints] = {}
        self.last_short_line: str | None = None

    def evening(self, day: datetime.date, counts: bool) -> list[ResultRow]:
        """With percentages only."""
        rows: list[ResultRow] = []
        for line, entrants in self._lines(day).items():
            results = self._scores([entrant.players for entrant in entrants])
            for pair, score in results:
                rows.append(ResultRow(len(rows) + 1, tuple(Person(each.name) for each in pair), score, line, day))
            if counts:
                self._move_rankings(line, results)
        return rows

    def evening_with_boards(self, day: datetime.date, counts: bool, has_slips: bool = False) -> EveningWithBoards:
        lines = [self._seated(letter, entrants) for letter, entrants in self._lines(day).items()]
        record = play_boards(self.chance, lines, boards_per_round(self.rules, self.rules.rounds), self.skill)
        record = replace(with_slips(record) if has_slips else record, date=day)
        rows = rows_from_boards(record)
        scores = {(row.line, row.pair_number): row.score for row in rows}
        for line in lines if counts else []:
            self._move_rankings(line.letter, [(pair.players, scores[line.letter, pair.number]) for pair in line.seated])
        return EveningWithBoards(lines, ResultFile("", rows, boards=[record]))

    def _lines(self, day: datetime.date) -> dict[str, list[LineupEntrant]]:
        rankings = {pair: self._ranking(pair[0]) + self._ranking(pair[1]) for pair in self._who_comes(day)}
        present = sorted(rankings, key=lambda pair: -rankings[pair])
        waiting = (LineupEntrant(pair, rounded(rankings[pair], 2), place) for place, pair in enumerate(present, 1))
        sizes = line_sizes(len(present), line_count(self.rules, len(present)), self.last_short_line)
        return {line: list(islice(waiting, size)) for line, size in zip(LINES, sizes, strict=False)}

    def _seated(self, letter: str, entrants: Sequence[LineupEntrant]) -> Line:
        """Numbers are drawn, since searching for the best seats would take seconds for a season."""
        numbered = dict(enumerate(self.chance.sample(entrants, len(entrants)), 1))
        return Line(letter, movement_for(len(entrants), self.rules.rounds), numbered)

    def _move_rankings(self, line: str, results: Sequence[tuple[Pair, Decimal]]) -> None:
        scores = [PairScore((one.id, other.id), score) for (one, other), score in results]
        self.recent_points |= play_line(self.rules, line, scores, self.recent_points).recent_points
        self.last_short_line = line if len(results) % 2 else self.last_short_line

    def _ranking(self, player: Player) -> float:
        if player.id in self.recent_points:
            return float(self.recent_points[player.id].ranking(self.rules.window))
        return 70 + self.skill[player.id]

    def _pairs_on(self, day: datetime.date) -> list[Pair]:
        if not self.trio:
            return self.pairs
        _resting, one, other = by_turn_to_rest(self.trio, day)
        return [*self.pairs[:-1], (one, other)]

    def _who_comes(self, day: datetime.date) -> list[Pair]:
        present, alone = [], []
        for pair in self._pairs_on(day):
            roll = self.chance.random()
            if roll < 0.75:
                present.append(pair)
            elif roll < 0.85:
                alone.append(self.chance.choice(pair))
        if len(alone) % 2:
            alone.append(self.chance.choice(self.guests))
        return present + list(zip(alone[::2], alone[1::2], strict=True))

    def _scores(self, pairs: list[Pair]) -> list[tuple[Pair, Decimal]]:
        played = [sum(self.skill[player.id] for player in pair) + self.chance.gauss(0, 5.5) for pair in pairs]
        average = sum(played) / len(played)
        return [(pair, Decimal(f"{50 + level - average:.2f}")) for pair, level in zip(pairs, played, strict=True)]
