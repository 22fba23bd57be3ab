"""Naming the competition wherever a club has two, and nowhere when it has one.

The committee's pages mix the competitions, so there an evening or a season names its own whenever it is written out.
No list, choice or message can then forget to. A public page or a command is about one competition, and does not.
"""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar

from club.models.club import Competition

_names: ContextVar[Mapping[int, str] | None] = ContextVar("competition_names", default=None)


@contextmanager
def telling_apart(competitions: Iterable[Competition]) -> Iterator[None]:
    """Within this block, what belongs to one of these competitions names it, provided that there are several."""
    names = {competition.id: competition.name for competition in competitions}
    before = _names.set(names if len(names) > 1 else None)
    try:
        yield
    finally:
        _names.reset(before)


def names_competitions() -> bool:
    return _names.get() is not None


def with_competition(text: object, competition_id: int) -> str:
    """`2025-2026 (Thursday)` where competitions are being told apart, and otherwise the text alone."""
    name = (_names.get() or {}).get(competition_id)
    return f"{text} ({name})" if name else str(text)
