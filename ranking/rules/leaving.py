"""A pair that leaves halfway: its score says too little to move a ranking."""


def has_left_early(played: int, boards_of_line: int) -> bool:
    """Fewer than half of the boards. A sit-out costs one round, which is far from that."""
    return 2 * played < boards_of_line
