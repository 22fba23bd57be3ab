"""Why a file cannot be read, in a form that the interface can translate."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field, replace

LONGEST_QUOTATION = 80
MAX_PROBLEMS = 1000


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
    sheet: str | None = None
    """Only in a workbook with several sheets."""

    def __str__(self) -> str:
        sheet = f"[{self.sheet}] " if self.sheet else ""
        return sheet + (f"Row {self.row}: " if self.row else "") + self.message % self.values


class UnreadableFile(Exception):
    def __init__(self, *problems: Problem) -> None:
        super().__init__(" ".join(map(str, problems)))
        self.problems = problems


def unreadable(message: str, **values: object) -> UnreadableFile:
    """The error for a single problem."""
    return UnreadableFile(Problem(message, shortened(values)))


def shortened(values: Mapping[str, object]) -> dict[str, object]:
    """A message's values, with long quotations from the file cut short."""
    return {
        name: value[:LONGEST_QUOTATION] + "…" if isinstance(value, str) and len(value) > LONGEST_QUOTATION else value
        for name, value in values.items()
    }


class Problems:
    """Gathers the problems of all rows, so that the user can mend a file in one go."""

    def __init__(self) -> None:
        self._found: list[Problem] = []

    @contextmanager
    def at(self, row: int | None, sheet: str | None = None) -> Iterator[None]:
        """Note an `UnreadableFile` from the block as a problem of this row, and carry on."""
        try:
            yield
        except UnreadableFile as error:
            self._found += [replace(problem, row=row, sheet=sheet) for problem in error.problems]
            if len(self._found) >= MAX_PROBLEMS:
                raise UnreadableFile(*self._found) from None

    def raise_if_any(self) -> None:
        if self._found:
            raise UnreadableFile(*self._found)
