"""Empty blocks for callers that still log by hand."""

from contextlib import AbstractContextManager, nullcontext


def logging_result(*about: object) -> AbstractContextManager[None]:
    return nullcontext()


logging_lineup = logging_tournament = logging_settings = logging_result
