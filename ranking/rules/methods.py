"""The ranking methods, and the ways in which a season can start.

To add one, add a member here and run mypy. Every `match` on these types ends in `assert_never`, so mypy lists each
place that has to know about it.
"""

from enum import StrEnum
from typing import assert_never


class Method(StrEnum):
    """How the scores of a line become points."""

    DYNAMIC = "dynamic"
    STATIC = "static"
    PLACE = "place"
    SPREAD = "spread"

    @property
    def is_proportional(self) -> bool:
        """Whether points follow from a pair's own score and `max_score`, whatever the other pairs score."""
        match self:
            case Method.DYNAMIC | Method.STATIC:
                return True
            case Method.PLACE | Method.SPREAD:
                return False
            case _:
                assert_never(self)

    @property
    def uses_line_average(self) -> bool:
        """Whether points depend on the rankings of those who play, as against on the line's letter only."""
        match self:
            case Method.DYNAMIC:
                return True
            case Method.STATIC | Method.PLACE | Method.SPREAD:
                return False
            case _:
                assert_never(self)


class CarryOver(StrEnum):
    """What a player takes along into a new season."""

    ROLL = "roll"
    AVERAGE = "average"

    @property
    def keeps_points(self) -> bool:
        """Whether last season's evenings go on counting. If not, the final ranking becomes the start value."""
        match self:
            case CarryOver.ROLL:
                return True
            case CarryOver.AVERAGE:
                return False
            case _:
                assert_never(self)


class Newcomer(StrEnum):
    """Where a player without a start value begins: at the middle of their first line, or at the club's mean."""

    LINE = "line"
    CLUB = "club"
