"""What a reader passed over or reinterpreted, to be told to the user beside what was read.

A reader calls `remark`, however deep it is. Whoever shows the outcome reads the file inside `collecting_remarks`.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from club.formats.problems import Problem, shortened


class Remark(Problem):
    """Worded and placed like a problem, but the file is read all the same."""


_collected: ContextVar[list[Remark] | None] = ContextVar("remarks", default=None)


def remark(message: str, *, row: int | None = None, sheet: str | None = None, **values: object) -> None:
    """Say something about the file that is being read. Mark the message with `gettext_noop`."""
    if (remarks := _collected.get()) is not None:
        remarks.append(Remark(message, shortened(values), row, sheet))


@contextmanager
def collecting_remarks() -> Iterator[list[Remark]]:
    """A list that fills with the remarks of the readers in the block."""
    remarks: list[Remark] = []
    token = _collected.set(remarks)
    try:
        yield remarks
    finally:
        _collected.reset(token)
