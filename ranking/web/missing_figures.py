"""The page that a visitor gets when another one fails because stored figures are missing."""

from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.utils.deprecation import MiddlewareMixin

from ranking.queries.missing_figures import explain_missing_figures


class MissingFiguresMiddleware(MiddlewareMixin):
    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        if not (cause := explain_missing_figures(error)):
            return None
        about = {"cause": cause, "lacks_figures": True, "was_sending": request.method == "POST"}
        return HttpResponse(render_to_string("503.html", about), status=503)
