"""The frame around a view: its writes are held against what its user has seen."""

from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext
from functools import wraps
from typing import Any

from django.conf import settings
from django.contrib.messages.storage import default_storage
from django.db import connection
from django.http import HttpRequest, HttpResponseBase
from django.utils.translation import gettext as _

from club.formats.values import parse_whole_number
from club.services.current_write import under_way
from club.services.journal import fact_written_by
from club.services.refusal import Refusal
from club.services.transactions import write_transaction
from club.site.masking import View, rendered
from ranking.page_frame.resending import AGREED_TO, fields_to_resend, take_resent_files
from ranking.page_frame.tags import LAST_SEEN
from ranking.services.write_frame.collisions import latest_change
from ranking.services.write_frame.guard import Guard, OutOfDate, Unconfirmed, guarding


def guarded(view: View, page: Callable[..., HttpResponseBase], reads_log: bool = False) -> View:
    """`page(request, template, title=..., **context)` makes the page on which the frame asks whether to go ahead."""

    @wraps(view)
    def respond(request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponseBase:
        # An answer to a form keeps that form's age, because it shows what was typed then.
        seen = parse_whole_number(request.POST.get(LAST_SEEN, ""))
        guard = Guard(latest_change() if seen is None else seen, request.POST.get(AGREED_TO, ""), reads_log)
        request.guard = guard  # type: ignore[attr-defined]
        try:
            take_resent_files(request)
            with guarding(guard), connection.execute_wrapper(_only_in_write_transactions):
                return rendered(view(request, *args, **kwargs))
        except Unconfirmed as unconfirmed:
            context = _question(request, _("Go ahead?")) | {"consequences": unconfirmed.consequences}
        except OutOfDate as refusal:
            context = _question(request, _("Go ahead?")) | {"reasons": refusal.reasons}
        except Refusal as refusal:
            context = {"title": _("That is not possible"), "reasons": refusal.reasons}
        forget_attempt(request)
        return page(request, "go_ahead", **context)

    return respond


def _question(request: HttpRequest, title: str) -> dict[str, Any]:
    has_password = getattr(request, "sensitive_post_parameters", None)
    return {"title": title, "resent": None if has_password else list(fields_to_resend(request))}


def writing_if_posted(request: HttpRequest) -> AbstractContextManager[None]:
    """For Django's own views, which save without a service."""
    return write_transaction() if request.method == "POST" else nullcontext()


def forget_attempt(request: HttpRequest) -> None:
    """Before its write was rolled back, a view may have reported success, or renewed the session."""
    request.session = type(request.session)(request.COOKIES.get(settings.SESSION_COOKIE_NAME))
    request._messages = default_storage(request)  # type: ignore[attr-defined]


def _only_in_write_transactions(execute: Callable[..., Any], sql: str, *arguments: Any) -> Any:
    if not under_way.get() and (model := fact_written_by(sql)):
        raise RuntimeError(f"A write to {model.__name__} belongs inside `write_transaction()`.")
    return execute(sql, *arguments)
