"""Masking the names of members who hide theirs.

Every request is masked from its start to its last byte (`club.site.masking`), and a masked player's own attributes give
nothing away. So a new page cannot forget to mask; it can only ask to see the real names. Commands are not masked.
"""

from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from contextvars import ContextVar
from typing import Any

from django.db.models import Model
from django.db.models.query_utils import DeferredAttribute

is_public = ContextVar("is_public", default=False)


def in_public() -> AbstractContextManager[None]:
    """Within this block, hidden names are masked."""
    return _publicity(True)


def with_real_names() -> AbstractContextManager[None]:
    """Within this block, hidden names can be read."""
    return _publicity(False)


@contextmanager
def _publicity(public: bool) -> Iterator[None]:
    before = is_public.set(public)
    try:
        yield
    finally:
        is_public.reset(before)


def mask_fields(model: type[Model], **stand_ins: Callable[[Any], object]) -> None:
    """Make each named field read as its stand-in, for as long as a row's `is_masked` is true."""
    for name, stand_in in stand_ins.items():
        setattr(model, name, _MaskedAttribute(getattr(model, name).field, stand_in))


class _MaskedAttribute(DeferredAttribute):
    def __init__(self, field: Any, stand_in: Callable[[Any], object]) -> None:
        super().__init__(field)
        self.stand_in = stand_in

    def __get__(self, row: Any, cls: Any = None) -> Any:
        if row is not None and row.is_masked:
            return self.stand_in(row)
        return super().__get__(row, cls)

    def __set__(self, row: Any, value: object) -> None:
        # Without a setter, Python would read the row's own value and never call `__get__`.
        vars(row)[self.field.attname] = value
