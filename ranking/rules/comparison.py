"""Replaying a history under other rules, to see what they would have done. The lines played are taken as given."""

import datetime
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from decimal import Decimal
from statistics import fmean

from ranking.rules import purse
from ranking.rules.across import within_line
from ranking.rules.newcomers import listed_players, newcomer_starts
from ranking.rules.no_shows import penalised
from ranking.rules.ranking_update import PairScore, play_evening
from ranking.rules.recentring import opening_points, season_shift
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
    """Those given since the evening before, in this season."""
    across: bool = False
    last_seasons_start_values: Mapping[int, RecentPoints] = field(default_factory=dict)
    """Those given since the evening before, and before this season opened."""
    no_shows: Sequence[int] = ()
    is_member: Callable[[int], bool] = lambda _player: True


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
    recent_points: Mapping[int, RecentPoints] = field(default_factory=dict)
    """Everyone's, after play. The purse rating has none."""

    @property
    def scores(self) -> list[PairScore]:
        return [score for line in self.evening.lines.values() for score in line]


def under_rules(rules: Rules, history: Sequence[PastEvening]) -> Iterator[Replayed]:
    recent_points: dict[int, RecentPoints] = {}
    active_in: dict[int, int | None] = {}
    season, slope = None, float(rules.slope)

    def refill(start_values: Mapping[int, RecentPoints], year: int) -> None:
        recent_points.update(start_values)
        active_in.update({player: year for player, given in start_values.items() if given.brought})

    for evening in history:
        if evening.season != season:
            season = evening.season
            refill(evening.last_seasons_start_values, season - 1)
            shift = season_shift(rules, recent_points, active_in)
            recent_points |= {player: opening_points(rules, recent, shift) for player, recent in recent_points.items()}
        refill(evening.start_values, evening.season)
        listed = listed_players(active_in, evening.season, evening.is_member)
        recent_points |= newcomer_starts(rules, evening.lines, recent_points, listed)
        strengths, expected, earned = list[float](), list[float](), dict[int, Decimal]()
        for line, update in play_evening(rules, evening.lines, recent_points, evening.across).items():
            recent_points |= update.recent_points
            active_in |= dict.fromkeys(update.recent_points, season)
            for score, points in zip(evening.lines[line], update.points, strict=True):
                earned |= dict.fromkeys(set(score.players) - score.excused, points)
                strengths.append(fmean(float(update.rankings_before[player]) for player in score.players))
                expected.append(50 + slope * (strengths[-1] - float(update.line_average)))
        recent_points |= penalised(rules, evening.no_shows, evening.lines, recent_points)
        yield Replayed(evening, strengths, expected, earned, dict(recent_points))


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
        line_of = lines_given(each)
        if before is not None:
            counts.append(sum(before.get(pair, line) != line for pair, line in line_of.items()))
        before = line_of
    return fmean(counts) if counts else None


def lines_given(replayed: Replayed) -> dict[frozenset[int], int]:
    """The line in which the replay would have put each pair, with lines of the sizes played."""
    strength = {
        frozenset(score.players): value for score, value in zip(replayed.scores, replayed.strengths, strict=True)
    }
    ordered = sorted(strength, key=lambda pair: (-strength[pair], sorted(pair)))
    return fill_lines(ordered, list(map(len, replayed.evening.lines.values())), {})
