"""Replaying a history under other rules, to see what they would have done. The lines played are taken as given."""

import datetime
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from decimal import Decimal
from statistics import fmean

from ranking.rules import purse
from ranking.rules.across import within_line
from ranking.rules.ranking_update import PairScore, play_evening
from ranking.rules.rolling_mean import RecentPoints
from ranking.rules.settings import Rules
from ranking.rules.splits import fill_lines

WARM_UP = 10
"""The evenings that any method needs before it has something to go by."""


@dataclass(frozen=True)
class PastEvening:
    date: datetime.date
    season: int
    lines: Mapping[str, Sequence[PairScore]]
    start_values: Mapping[int, RecentPoints] = field(default_factory=dict)
    """Those given since the evening before."""
    across: bool = False


@dataclass(frozen=True)
class Replayed:
    """One evening under one method. The lists are in the order of the evening's lines and scores."""

    evening: PastEvening
    strengths: list[float]
    """Each pair's mean ranking or rating before play."""
    expected: list[float]
    """Within the line, also on an evening across the lines."""
    earned: dict[int, Decimal]
    """By player: points, or under the purse rating the rating after play."""

    @property
    def scores(self) -> list[PairScore]:
        return [score for line in self.evening.lines.values() for score in line]


def under_rules(rules: Rules, history: Sequence[PastEvening]) -> Iterator[Replayed]:
    recent_points: dict[int, RecentPoints] = {}
    season, slope = None, float(rules.slope)
    for evening in history:
        if evening.season != season and not rules.carry_over.keeps_points:
            recent_points = {player: recent.refilled(rules.window) for player, recent in recent_points.items()}
        season = evening.season
        recent_points |= evening.start_values
        replayed = Replayed(evening, [], [], {})
        for line, update in play_evening(rules, evening.lines, recent_points, evening.across).items():
            recent_points |= update.recent_points
            for score, points in zip(evening.lines[line], update.points, strict=True):
                replayed.earned.update(dict.fromkeys(set(score.players) - score.excused, points))
                replayed.strengths.append(fmean(float(update.rankings_before[player]) for player in score.players))
                replayed.expected.append(50 + slope * (replayed.strengths[-1] - float(update.line_average)))
        yield replayed


def under_purse(rounds: int, weight: float, history: Sequence[PastEvening]) -> Iterator[Replayed]:
    """A pair is expected to score what would win back its stake."""
    ratings: dict[int, float] = {}
    for evening in history:
        replayed = Replayed(evening, [], [], {})
        for scores in evening.lines.values():
            strengths = [fmean(ratings.get(player, purse.START) for player in score.players) for score in scores]
            replayed.strengths.extend(strengths)
            replayed.expected.extend(50 * strength / fmean(strengths) for strength in strengths)
            for player, settled in purse.settle(ratings, purse.evening_points(scores), rounds, weight).items():
                ratings[player] = settled.rating
                replayed.earned[player] = Decimal(settled.rating)
        yield replayed


def share_explained(replay: Sequence[Replayed]) -> float | None:
    """Of the variance of scores within a line: 0 for expecting 50 of everyone, 1 for knowing every score."""
    missed = spread = 0.0
    for each in replay:
        expected = iter(each.expected)
        for scores in each.evening.lines.values():
            scored = [score.percentage for score in scores]
            percentages = list(map(float, within_line(scored) if each.evening.across else scored))
            line_mean = fmean(percentages)
            spread += sum((percentage - line_mean) ** 2 for percentage in percentages)
            missed += sum((percentage - next(expected)) ** 2 for percentage in percentages)
    return 1 - missed / spread if spread else None


def line_changes(replay: Sequence[Replayed]) -> float | None:
    """How many pairs a week would be in another line than the week before, with lines of the sizes played."""
    counts, before = [], None
    for each in replay:
        strength = {frozenset(score.players): value for score, value in zip(each.scores, each.strengths, strict=True)}
        ordered = sorted(strength, key=lambda pair: (-strength[pair], sorted(pair)))
        line_of = fill_lines(ordered, list(map(len, each.evening.lines.values())), {})
        if before is not None:
            counts.append(sum(before.get(pair, line) != line for pair, line in line_of.items()))
        before = line_of
    return fmean(counts) if counts else None
