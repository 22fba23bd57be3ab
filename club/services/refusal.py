from collections.abc import Iterable

from django.utils.translation import gettext

from club.formats.problems import Problem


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


def file_refusal(problems: Iterable[Problem], file_name: str) -> Refusal:
    return Refusal(
        *(located(gettext(each.message) % each.values, each.row, in_sheet(file_name, each.sheet)) for each in problems)
    )


def in_sheet(file_name: str, sheet: str | None) -> str:
    return f"{file_name} ({sheet})" if sheet else file_name
