"""What formulas show when they have nothing to show. A list is often filled down further than it has rows."""

import re
from collections.abc import Sequence

from club.formats.problems import gettext_noop
from club.formats.remarks import remark
from club.formats.sheets import Row, Sheet
from club.formats.values import is_error

SPARE_ROW = gettext_noop("Passed over: there are only zeros or empty formulas here.")
NOT_LISTED = gettext_noop("“%(text)s” is taken for a heading or a total, and is passed over.")
NO_HEADER = gettext_noop("This sheet lacks the headers of such a list, and is passed over.")

# A formula that points at an empty cell gives 0, in whatever format its own cell has. Joined up, it gives `0 0`.
_ZERO = re.compile(r"0[0 .,:%&-]*|1899-12-3[01]|30-12-1899|0?0[-/]0?1[-/]1900")


def is_zero(cell: str) -> bool:
    return bool(_ZERO.fullmatch(cell))


def is_spare(names: Sequence[str], others: Sequence[str]) -> bool:
    """Whether a row names nobody and says nothing else. A look-up of a name that is not there fails, as it should."""
    says_nothing = all(not cell or is_zero(cell) or is_error(cell) for cell in others)
    return says_nothing and all(not cell.strip(", &") or is_zero(cell) for cell in names)


def pass_over(row: Row, sheet: Sheet, message: str) -> None:
    remark(message, row=row.number, sheet=sheet.label, text=row.text.replace("\t", " "))
