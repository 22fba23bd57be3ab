"""Letting the browser's Back button return to a page as it was.

Django forbids browsers to store the admin's pages. Back to a preview would then ask to send the form again, and Back
to a form would open an empty one. A page that comes back is old, but the frame around a write sees to that.
"""

from functools import wraps
from typing import Any

from django.http import HttpRequest, HttpResponse, HttpResponseBase

from club.site.masking import View


def keep_for_back(response: HttpResponse) -> HttpResponse:
    """For a long form. The answers to forms are kept without asking."""
    response.is_kept_for_back = True  # type: ignore[attr-defined]
    return response


def kept_for_back(view: View) -> View:
    @wraps(view)
    def respond(request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponseBase:
        response = view(request, *args, **kwargs)
        is_page = response.status_code == 200 and response.get("Content-Type", "").startswith("text/html")
        has_password = getattr(request, "sensitive_post_parameters", None)
        if is_page and not has_password and (request.method == "POST" or hasattr(response, "is_kept_for_back")):
            response["Cache-Control"] = "private, no-cache"
        return response

    return respond
