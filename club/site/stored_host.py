"""Answering to the address that the owner has stored. `ALLOWED_HOSTS` is fixed at the start; that address is not."""

from collections.abc import Callable

from django.core.exceptions import DisallowedHost
from django.http import HttpRequest, HttpResponseBase
from django.http.request import split_domain_port

from club.services.site_address import stored_hosts

Handler = Callable[[HttpRequest], HttpResponseBase]


def answer_to_stored_host(get_response: Handler) -> Handler:
    def respond(request: HttpRequest) -> HttpResponseBase:
        try:
            request.get_host()
        except DisallowedHost:
            asked = request.META.get("HTTP_HOST", "")
            if split_domain_port(asked)[0] in stored_hosts():
                request.get_host = lambda: asked  # type: ignore[method-assign]
        return get_response(request)

    return respond
