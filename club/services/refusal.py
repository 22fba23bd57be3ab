"""Telling the user why something cannot be done."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from django.utils.translation import gettext

from club.formats.problems import UnreadableFile


@dataclass(frozen=True)
class Reason:
    """What is wrong, and in which row or file."""

    sentence: str
    row: int | None = None
    file_name: str = ""

    def __str__(self) -> str:
        text = self.sentence
        if self.row:
            text = gettext("Row %(row)s: %(sentence)s") % {"row": self.row, "sentence": text}
        return f"{self.file_name}: {text}" if self.file_name else text


class Refusal(Exception):
    """The user asked for something that cannot be done.

    `reasons` holds whole sentences in the user's language, and `rows` the rows of a file or form that are at fault.
    """

    def __init__(self, *reasons: str | Reason) -> None:
        self.reasons = tuple(str(reason) if isinstance(reason, Reason) else reason for reason in reasons)
        self.rows = {reason.row for reason in reasons if isinstance(reason, Reason) and reason.row}
        super().__init__(" ".join(self.reasons))


@contextmanager
def reading(file_name: str) -> Iterator[None]:
    """Turn what a reader finds wrong with a file into a refusal in the user's language."""
    try:
        yield
    except UnreadableFile as error:
        reasons = [
            Reason(gettext(each.message) % each.values, each.row, in_sheet(file_name, each.sheet))
            for each in error.problems
        ]
        raise Refusal(*reasons) from None


def in_sheet(file_name: str, sheet: str | None) -> str:
    return f"{file_name} ({sheet})" if sheet else file_name
