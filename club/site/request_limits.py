"""Answering a request that asks the impossible with the reason, whichever page it is for."""

import logging

from django.db import DataError
from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.utils.deprecation import MiddlewareMixin
from django.utils.translation import gettext as _

from club.formats.limits import MAX_NAME_LENGTH

# Those of the public tabs, of the admin's lists, and of its fields that complete a name.
SEARCH_PARAMETERS = ("zoek", "q", "term")
MAX_SEARCH_LENGTH = MAX_NAME_LENGTH
# Every link on a page repeats the query. This has room for the letters of a thousand members.
MAX_QUERY_LENGTH = 16_000


class RequestLimitsMiddleware(MiddlewareMixin):
    def process_request(self, request: HttpRequest) -> HttpResponse | None:
        if any(len(search) > MAX_SEARCH_LENGTH for name in SEARCH_PARAMETERS for search in request.GET.getlist(name)):
            sentence = _("A search can have at most %(limit)s characters. Go back, and type a part of the name.")
            return _refuse(sentence % {"limit": MAX_SEARCH_LENGTH})
        if len(request.META.get("QUERY_STRING", "")) > MAX_QUERY_LENGTH:
            return _refuse(_("This address is too long."))
        return None

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        address_has_values = request.resolver_match and request.resolver_match.kwargs
        has_input = address_has_values or request.GET or request.method == "POST"
        if not (has_input and _is_about_a_value(error)):
            return None
        # The fault may be ours after all.
        logging.getLogger(__name__).error("A request was refused for one of its values.", exc_info=error)
        return _refuse(_("A number, date or text in the address or the form cannot be used. Go back, and check it."))


def _is_about_a_value(error: Exception) -> bool:
    """Django's admin hands ids from a query or a form to the database as they come."""
    is_no_number = isinstance(error, ValueError) and "expected a number but got" in str(error)
    return is_no_number or isinstance(error, OverflowError | DataError)


def _refuse(reason: str) -> HttpResponse:
    return HttpResponse(render_to_string("400.html", {"reason": reason}), status=400)
