"""Why a file cannot be read, in a form that the interface can translate."""

from collections.abc import Mapping
from dataclasses import dataclass, field


def gettext_noop(message: str) -> str:
    """Mark a message for the catalogue. The caller that shows it translates it."""
    return message


@dataclass(frozen=True)
class Problem:
    message: str
    """An English sentence with `%(name)s` placeholders, marked with `gettext_noop`."""
    values: Mapping[str, object] = field(default_factory=dict)
    row: int | None = None
    """The row as the user's editor or spreadsheet numbers it."""

    def __str__(self) -> str:
        return (f"Row {self.row}: " if self.row else "") + self.message % self.values


class UnreadableFile(Exception):
    def __init__(self, *problems: Problem) -> None:
        super().__init__(" ".join(map(str, problems)))
        self.problems = problems
