"""The round clock. Only its latest setting is stored; what it shows follows from that and the time of day."""

import datetime
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Self

CHANGING_TABLES = 60


@dataclass(frozen=True)
class Clock:
    rounds: int
    round_seconds: int
    round: int = 0
    """0 until it has been started."""
    seconds_left: int = 0
    """Below zero while the pairs change tables."""
    is_running: bool = False
    read_at: datetime.datetime | None = None

    @property
    def is_paused(self) -> bool:
        return self.round > 0 and not self.is_running

    @property
    def is_time_up(self) -> bool:
        return self.round > 0 and self.seconds_left <= 0

    @property
    def is_last_round(self) -> bool:
        return self.round >= self.rounds

    @property
    def time_left(self) -> str:
        minutes, seconds = divmod(max(0, self.seconds_left), 60)
        return f"{minutes}:{seconds:02}"

    def at(self, moment: datetime.datetime) -> Self:
        """It goes from round to round by itself, and stays at zero after the last."""
        passed = (moment - self.read_at).total_seconds() if self.is_running and self.read_at else 0
        number, left = self.round, self.seconds_left - max(0, round(passed))
        while left <= -CHANGING_TABLES and number < self.rounds:
            number, left = number + 1, left + CHANGING_TABLES + self.round_seconds
        return replace(self, round=number, seconds_left=max(left, 0) if number >= self.rounds else left, read_at=moment)

    def starting(self, number: int) -> Self:
        return replace(self, round=min(max(number, 1), self.rounds), seconds_left=self.round_seconds, is_running=True)

    def running(self) -> Self:
        return replace(self, is_running=True) if self.round else self.starting(1)

    def paused(self) -> Self:
        return replace(self, is_running=False)

    def with_more(self, seconds: int) -> Self:
        """Or with less. A round whose time is up gets the whole of what is added."""
        return replace(self, seconds_left=max(0, max(0, self.seconds_left) + seconds)) if self.round else self

    def following(self, first_boards: Mapping[int, datetime.datetime], seconds_a_board: int) -> Self:
        """Go along with a hall that is ahead, or that plays while nobody has started the clock.

        `first_boards` has, for each round, the moment at which most tables had a result in it. What the director has
        set since then stands.
        """
        clock = self
        for number, moment in sorted(first_boards.items()):
            if (clock.read_at is None or moment > clock.read_at) and clock.at(moment).round < number:
                clock = replace(clock.starting(number).with_more(-seconds_a_board), read_at=moment)
        return clock
