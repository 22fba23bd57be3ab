"""Whether the code that runs now speaks to the public. Like the language, this is set around a whole request.

A hidden name is masked where it is spelt out, in `Player`, so that a new page or download cannot forget to.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

is_public = ContextVar("is_public", default=False)


@contextmanager
def in_public() -> Iterator[None]:
    before = is_public.set(True)
    try:
        yield
    finally:
        is_public.reset(before)
