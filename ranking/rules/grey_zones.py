"""The pairs near the border of two lines, who may end up in either."""

from collections.abc import Sequence

from ranking.rules.settings import LINES

GREY_ZONE = 2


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
