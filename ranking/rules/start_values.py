"""Which start values are believable."""

from math import ceil, floor

from ranking.rules.settings import LINES, Rules

# A club that allows more lines than this rarely fills them.
USUAL_LINES = 4


def usual_range(rules: Rules) -> tuple[int, int]:
    """From half a line's width under the lowest line, to as much above the highest."""
    lowest = LINES[min(rules.max_lines, USUAL_LINES) - 1]
    margin = rules.top("A") - rules.middle("A")
    return floor(rules.bottom(lowest) - margin), ceil(rules.top("A") + margin)
