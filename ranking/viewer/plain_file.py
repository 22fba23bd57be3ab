"""What a view has to know when its page is written as a plain file, and not served."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass
from typing import Any, TypeVar

from django.http import HttpRequest

Outcome = TypeVar("Outcome")


@dataclass(frozen=True)
class PlainFile:
    is_written: Callable[[str], bool]
    """Whether the page at some address is a file too."""
    site_address: str
    """Where members see the files, ending in a slash. Empty if that is not known."""
    has_downloads: bool
    ends_at_next_evening: bool
    """Its list of evenings stops at the next one, so that the file need not be sent again every week."""
    worked_out: dict[Hashable, Any]
    """Shared by pages that are written from one snapshot."""


class PlainFileRequest(HttpRequest):
    plain_file: PlainFile | None = None


def plain_file_of(request: HttpRequest) -> PlainFile | None:
    return request.plain_file if isinstance(request, PlainFileRequest) else None


def once(request: HttpRequest, work_out: Callable[..., Outcome], *arguments: Hashable) -> Outcome:
    """Call a query. Files are written by the hundred, so there it is called once for all that need the same."""
    if not (plain_file := plain_file_of(request)):
        return work_out(*arguments)
    key = (work_out, *arguments)
    if key not in plain_file.worked_out:
        plain_file.worked_out[key] = work_out(*arguments)
    outcome: Outcome = plain_file.worked_out[key]
    return outcome
