"""How many pairs play in each line, and which line has the sit-out."""

from collections.abc import Sequence

from ranking.rules.settings import LINES, Rules

GREY_ZONE = 2


def line_count(rules: Rules, pairs: int) -> int:
    # A line of one table cannot have the sit-out: its one pair would have nobody to play.
    fewest_tables = max(rules.min_tables, 1 + pairs % 2)
    return max(1, min(rules.max_lines, tables_for(pairs) // fewest_tables))


def tables_for(pairs: int) -> int:
    return (pairs + 1) // 2


def sit_out_turn(lines: int, last_short_line: str | None) -> int:
    """The index of the line to be a pair short. The turn moves upward, so a relegated pair does not meet it twice."""
    above = LINES.index(last_short_line) - 1 if last_short_line else -1
    return above if 0 <= above < lines else lines - 1


def line_sizes(pairs: int, lines: int, last_short_line: str | None) -> list[int]:
    """The number of pairs in each line, from A down."""
    each, extra = divmod(tables_for(pairs), lines)
    sizes = [2 * (each + (index < extra)) for index in range(lines)]
    sizes[sit_out_turn(lines, last_short_line)] -= pairs % 2
    return sizes


def zones(sizes: Sequence[int]) -> list[str]:
    """A label for each pair from the top down: its line, and in a grey zone the neighbouring line too (`A/B`)."""
    labels = []
    for index, size in enumerate(sizes):
        for position in range(size):
            to_above = position if index > 0 else GREY_ZONE
            to_below = size - 1 - position if index < len(sizes) - 1 else GREY_ZONE
            neighbour = index - 1 if to_above <= to_below else index + 1
            grey = min(to_above, to_below) < GREY_ZONE
            labels.append(f"{LINES[index]}/{LINES[neighbour]}" if grey else LINES[index])
    return labels
