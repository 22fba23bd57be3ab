"""Writing the tags and tables of a PBN file."""

import re
from collections.abc import Mapping, Sequence

Cells = Mapping[str, object]
"""One row, by column. None and empty text are empty cells."""

_LEFT_ALIGNED = ("Contract", "Lead", "Name", "Ruling")
# Readers disagree on escapes within a tag, and take a bracket for its end or for the next one's start.
_HARMLESS_IN_A_TAG = str.maketrans('"\\[]', "'/()")


def tag(name: str, value: object) -> str:
    """A value that is unknown becomes a question mark. A `#` in front would refer to the game before."""
    text = _on_one_line(str(value or "")).translate(_HARMLESS_IN_A_TAG).lstrip("# ")
    return f'[{name} "{text or "?"}"]'


def quoted(text: str) -> str:
    return '"' + re.sub(r'(["\\])', r"\\\1", _on_one_line(text)) + '"' if text else ""


def table(name: str, rows: Sequence[Cells], always: Sequence[str] = ()) -> list[str]:
    """The tag with its rows, in aligned columns. A column that is empty throughout is left out, unless in `always`."""
    if not rows:
        return []
    texts = {column: ["" if row[column] is None else str(row[column]) for row in rows] for column in rows[0]}
    header, columns = [], []
    for column, cells in texts.items():
        if any(cells) or column in always:
            width, is_left = max(1, *map(len, cells)), column.startswith(_LEFT_ALIGNED)
            header.append(f"{column}\\{width}{'L' if is_left else 'R'}")
            columns.append([(cell or "-").ljust(width) if is_left else (cell or "-").rjust(width) for cell in cells])
    return [f'[{name} "{";".join(header)}"]', *(" ".join(cells).rstrip() for cells in zip(*columns, strict=True))]


def _on_one_line(text: str) -> str:
    return " ".join(re.sub(r"[\x00-\x1f\x7f]", " ", text).split())
