"""A ranking over the seasons, against the bands of the lines.

Every position is a percentage of the plot, so the drawing stretches to any screen while its text keeps its size.
"""

import datetime
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from decimal import Decimal
from itertools import pairwise
from math import ceil, floor

from ranking.queries.player_history import Band

MOST_YEARS, MOST_TICKS = 4, 6
# In percent of the height: a band that is lower has no room for its letter.
LOWEST_LABELLED = 8


@dataclass(frozen=True)
class Area:
    line: str
    x: float
    y: float
    width: float
    height: float

    @property
    def middle(self) -> float:
        return round(self.y + self.height / 2, 1)


@dataclass(frozen=True)
class Shift:
    """A season's start at which every ranking was shifted."""

    year: int
    amount: Decimal
    x: float


@dataclass(frozen=True)
class Chart:
    points: list[tuple[float, float]]
    areas: list[Area]
    letters: list[Area]
    ticks: list[tuple[int, float]]
    years: list[tuple[str, float]]
    lowest: Decimal
    highest: Decimal
    shifts: list[Shift]

    @property
    def polyline(self) -> str:
        """A template takes long over the hundreds of points of twenty seasons."""
        return "".join(f"{x},{y} " for x, y in self.points)


def chart(
    rankings: Mapping[datetime.date, Decimal],
    bands: Sequence[Band],
    players: int,
    shifts: Mapping[datetime.date, Decimal] | None = None,
) -> Chart | None:
    """A pair's ranking is the sum of two, so for a pair the bands are doubled."""
    if len(rankings) < 2:
        return None
    first, last = min(rankings), max(rankings)
    bands = [band for band in bands if band.season.starts_on <= last]
    bands = bands[max(0, sum(band.season.starts_on <= first for band in bands) - 1) :]
    levels = [*map(float, rankings.values())]
    levels += [float(players * average) for band in bands for average in band.averages.values()]
    step = 5 * ceil((max(levels) - min(levels) + 2) / (5 * (MOST_TICKS - 1)))
    low, high = step * floor((min(levels) - 1) / step), step * ceil((max(levels) + 1) / step)

    def x(day: datetime.date) -> float:
        return round(100 * max(0, (day - first) / (last - first)), 1)

    def y(ranking: float) -> float:
        return round(100 * (high - ranking) / (high - low), 1)

    edges = [0.0, *(x(band.season.starts_on) for band in bands[1:]), 100.0] if bands else []
    areas = []
    for band, (left, right) in zip(bands, pairwise(edges), strict=True):
        # A border lies halfway between the averages of two lines.
        borders = sorted(y(float(players * (one + other) / 2)) for one, other in pairwise(band.averages.values()))
        for line, (top, bottom) in zip(band.averages, pairwise([0.0, *borders, 100.0]), strict=True):
            areas.append(Area(line, left, top, round(right - left, 1), round(bottom - top, 1)))
    every = ceil(len(bands) / MOST_YEARS) or 1
    years = [(str(band.season.year), left) for band, left in zip(bands, edges, strict=False)][::every]
    shifts = {day: amount for day, amount in (shifts or {}).items() if first < day <= last}
    points = [(x(first), y(float(rankings[first])))]
    for (_day, before), (day, ranking) in pairwise(rankings.items()):
        if day in shifts:
            # A step, since a slope would look like a summer of good or bad play.
            points.append((x(day), y(float(before))))
        points.append((x(day), y(float(ranking))))
    return Chart(
        points=points,
        areas=areas,
        letters=[area for area in areas if area.x == areas[-1].x and area.height >= LOWEST_LABELLED],
        ticks=[(level, y(level)) for level in range(low, high + 1, step)],
        # A year that starts too near the next one would be written over it.
        years=[year for year, following in pairwise([*years, ("", 200.0)]) if following[1] - year[1] > 18],
        lowest=min(rankings.values()),
        highest=max(rankings.values()),
        shifts=[Shift(day.year, amount, x(day)) for day, amount in shifts.items()],
    )
