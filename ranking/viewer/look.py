"""The club's logo and the stylesheet with its colour. Their names change with their content."""

from functools import wraps

from django.http import Http404, HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import get_object_or_404
from django.urls import re_path

from club.formats.look.shades import stylesheet_of
from club.models import Club, LogoFile
from club.site.masking import View
from ranking.viewer.public import public


def logo(request: HttpRequest, logo: str) -> HttpResponse:
    content = bytes(get_object_or_404(LogoFile, name=logo).content)
    return HttpResponse(content, "image/png" if logo.endswith(".png") else "image/jpeg")


def colour(request: HttpRequest, stylesheet: str) -> HttpResponse:
    club = Club.get()
    if stylesheet != club.stylesheet:
        raise Http404
    return HttpResponse(stylesheet_of(club.colour), "text/css")


def kept_by_browsers(view: View) -> View:
    @wraps(view)
    def respond(request: HttpRequest, **address: str) -> HttpResponseBase:
        response = view(request, **address)
        if response.status_code == 200:
            response["Cache-Control"] = "public, max-age=31536000, immutable"
        return response

    return respond


urlpatterns = [
    re_path(r"^(?P<logo>[-\w]+\.(?:png|jpg))$", kept_by_browsers(public(logo)), name="club_logo"),
    re_path(r"^(?P<stylesheet>[-\w]+\.css)$", kept_by_browsers(public(colour)), name="club_colour"),
]
