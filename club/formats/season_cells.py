"""A date may span several columns without headers of their own. What they hold tells the score from line and place."""

import re
from collections.abc import Mapping, Sequence

from club.formats.line_names import line_name_alone
from club.formats.values import parse_line, parse_score

_PLACE = re.compile(r"[=(]?(?:[1-9]|[12]\d)(?:[-/]\d\d?)?(?:e|de|ste|st|nd|rd|th|[.=)]|[.,]00?)?")


def holds_lines(cells: Sequence[str]) -> bool:
    return bool(cells) and all(parse_line(cell) or line_name_alone(cell) for cell in cells)


def holds_places(cells: Sequence[str]) -> bool:
    """Most of them, since a large field has places that could be scores."""
    return 2 * sum(bool(_PLACE.fullmatch(cell)) for cell in cells) > len(cells)


def likeliest_scores(columns: Mapping[int, Sequence[str]], percentages: bool) -> int:
    """The position of the column that is most like scores. Of equals it is the first."""

    def likeness(position: int) -> tuple[bool, ...]:
        cells = columns[position]
        numbers = [number for cell in cells if (number := parse_score(cell)) is not None]
        return (
            not holds_lines(cells),
            not (percentages and holds_places(cells)),
            bool(cells),
            any(re.search(r"\d", cell) for cell in cells),
            any(cell.endswith("%") for cell in cells),
            2 * sum(number > 100 for number in numbers) <= len(numbers),
            any(re.search(r"\d[.,]\d|^[-+]\d", cell) for cell in cells),
            not holds_places(cells),
        )

    return max(columns, key=likeness)
