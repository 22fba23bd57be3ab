"""How many lines there are, and how many pairs play in each."""

from ranking.rules.settings import Rules
from ranking.rules.sit_out import sit_out_turn


def line_count(rules: Rules, pairs: int) -> int:
    # A line of one table cannot have the sit-out: its one pair would have nobody to play.
    fewest_tables = max(rules.min_tables, 1 + pairs % 2)
    return max(1, min(rules.max_lines, tables_for(pairs) // fewest_tables))


def tables_for(pairs: int) -> int:
    return (pairs + 1) // 2


def line_sizes(pairs: int, lines: int, last_short_line: str | None) -> list[int]:
    """The number of pairs in each line, from A down."""
    each, extra = divmod(tables_for(pairs), lines)
    sizes = [2 * (each + (index < extra)) for index in range(lines)]
    sizes[sit_out_turn(lines, last_short_line)] -= pairs % 2
    return sizes
