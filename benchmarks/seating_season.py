"""A made-up club whose lines change from week to week as a real club's do."""

from collections import deque
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from random import Random
from statistics import fmean

from club.formats.movement import Movement
from ranking.rules.seating import Meeting, Pair, meeting_costs, meetings

EVENINGS = 35
REGULAR_PAIRS = 45
PAIR_ABSENT, PLAYER_ABSENT = 0.08, 0.05
"""The chance that a pair stays away together, and that one player does. About 39 pairs are left."""
SKILL_SPREAD, LUCK_SPREAD = 4.0, 5.5
"""Standard deviations in percent: of the regular pairs' strength, and of one evening's score."""
LINES, WINDOW, SLOPE = 3, 6, 0.675


@dataclass(frozen=True)
class Line:
    """What `seat_line` is given."""

    pairs: list[Pair]
    movement: Movement
    costs: dict[Meeting, int]


Seater = Callable[[Line], tuple[int, ...]]


class Club:
    def __init__(self, seed: int) -> None:
        self.random = Random(seed)
        self.regular_pairs = [(2 * index + 1, 2 * index + 2) for index in range(REGULAR_PAIRS)]
        self.skill: dict[int, float] = {}
        for pair in self.regular_pairs:
            self.skill |= dict.fromkeys(pair, self.random.gauss(0, SKILL_SPREAD))
        self.points = {player: deque([70 + skill / SLOPE] * WINDOW, WINDOW) for player, skill in self.skill.items()}

    def ranking(self, *players: int) -> float:
        return fmean(fmean(self.points[player]) for player in players)

    def pairs_present(self) -> list[Pair]:
        """Strongest first. Players whose partner is away form one-off pairs of like ranking."""
        pairs, singles = [], []
        for pair in self.regular_pairs:
            if self.random.random() >= PAIR_ABSENT:
                present = [player for player in pair if self.random.random() >= PLAYER_ABSENT]
                if len(present) == 2:
                    pairs.append(pair)
                else:
                    singles += present
        singles.sort(key=self.ranking)
        pairs += zip(singles[::2], singles[1::2], strict=False)
        return sorted(pairs, key=lambda pair: -self.ranking(*pair))

    def play(self, line: list[Pair]) -> None:
        """Give out points by the dynamic method, which moves pairs between the lines."""
        line_average = fmean(self.ranking(*pair) for pair in line)
        form = [fmean(self.skill[player] for player in pair) + self.random.gauss(0, LUCK_SPREAD) for pair in line]
        for pair, pair_form in zip(line, form, strict=True):
            for player in pair:
                self.points[player].append(line_average + (pair_form - fmean(form)) / SLOPE)


def evenings(seed: int) -> Iterator[list[list[Pair]]]:
    """The lines of each evening of a season. They do not depend on the seating, so seatings can be compared."""
    club = Club(seed)
    short_line = LINES - 1
    for _ in range(EVENINGS):
        pairs = club.pairs_present()
        tables = -(-len(pairs) // 2)
        sizes = [2 * (tables // LINES + (index < tables % LINES)) for index in range(LINES)]
        if len(pairs) % 2:
            sizes[short_line] -= 1
            short_line = (short_line - 1) % LINES
        lines = [pairs[sum(sizes[:index]) :][:size] for index, size in enumerate(sizes)]
        for line in lines:
            club.play(line)
        yield lines


def seat_season(seed: int, movements: Mapping[int, Movement], seat: Seater) -> tuple[list[Line], list[set[Meeting]]]:
    """Every line that was seated, and each evening's meetings, oldest first."""
    seated: list[Line] = []
    history: list[set[Meeting]] = []
    for lines in evenings(seed):
        costs = meeting_costs(history[::-1])
        history.append(set())
        for pairs in lines:
            line = Line(pairs, movements[len(pairs) + len(pairs) % 2], costs)
            history[-1].update(meetings(line.movement, dict(zip(seat(line), pairs, strict=True))))
            seated.append(line)
    return seated, history
