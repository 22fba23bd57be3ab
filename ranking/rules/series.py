"""A series: fixed groups, and how many evenings a pair needs for a place."""


def group_numbers(pairs: int, groups: int) -> list[int]:
    """The group of each pair, from the strongest down. Higher groups get the extra pairs."""
    each, extra = divmod(pairs, groups)
    return [index + 1 for index in range(groups) for _pair in range(each + (index < extra))]


def evenings_needed(minimum: int, evenings_left: int) -> int:
    """While a series runs, every pair that has played and can still reach the minimum has a place."""
    return max(1, minimum - evenings_left)
