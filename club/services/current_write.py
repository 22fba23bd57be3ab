"""The write that is under way: what it has changed so far, and what its user has to be told."""

from contextvars import ContextVar
from dataclasses import dataclass, field
from decimal import Decimal

from club.services.journal import Journal


@dataclass
class Write:
    is_dry_run: bool
    journal: Journal = field(default_factory=Journal)
    warnings: list[str] = field(default_factory=list)
    rankings_before: dict[int, dict[int, Decimal]] = field(default_factory=dict)
    """By season and player, for the seasons that this write recalculates."""


under_way: ContextVar[Write | None] = ContextVar("write", default=None)


def current_write() -> Write:
    if not (write := under_way.get()):
        raise RuntimeError("This belongs inside `write_transaction()`.")
    return write


def warn(sentence: str) -> None:
    """Say something that the user must know. A page asks whether to go ahead; a command prints it."""
    current_write().warnings.append(sentence)
