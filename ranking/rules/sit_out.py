"""Which line is a pair short, and so has the sit-out. `seating` then decides which of its pairs sit out."""

from ranking.rules.settings import LINES


def sit_out_turn(lines: int, last_short_line: str | None) -> int:
    """The index of the line to be a pair short. The turn moves upward, so a relegated pair does not meet it twice."""
    above = LINES.index(last_short_line) - 1 if last_short_line else -1
    return above if 0 <= above < lines else lines - 1
