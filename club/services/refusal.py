from collections.abc import Iterator
from contextlib import contextmanager

from django.utils.translation import gettext

from club.formats.problems import UnreadableFile


class Refusal(Exception):
    """The user asked for something that cannot be done. Each reason is a sentence in the user's language."""

    def __init__(self, *reasons: str) -> None:
        super().__init__(" ".join(reasons))
        self.reasons = reasons


class Located(str):
    """A reason that remembers its row, so that a form can point at it."""

    row: int | None


def located(sentence: str, row: int | None, file_name: str = "") -> Located:
    if row:
        sentence = gettext("Row %(row)s: %(sentence)s") % {"row": row, "sentence": sentence}
    reason = Located(f"{file_name}: {sentence}" if file_name else sentence)
    reason.row = row
    return reason


@contextmanager
def reading(file_name: str) -> Iterator[None]:
    """Turn what a reader finds wrong with a file into a refusal in the user's language."""
    try:
        yield
    except UnreadableFile as error:
        reasons = [
            located(gettext(each.message) % each.values, each.row, in_sheet(file_name, each.sheet))
            for each in error.problems
        ]
        raise Refusal(*reasons) from None


def in_sheet(file_name: str, sheet: str | None) -> str:
    return f"{file_name} ({sheet})" if sheet else file_name
