from collections.abc import Callable

from django.http import HttpResponse
from django.urls import path

# Importing these registers their pages with the site.
from ranking.admin import club, evenings, players, seasons  # noqa: F401
from ranking.admin.results import views as results
from ranking.admin.setup import setup
from ranking.admin.site import site

PAGES: list[tuple[str, Callable[..., HttpResponse], str]] = [
    ("uitslag/inlezen/", results.upload, "upload_result"),
    ("uitslag/invoeren/", results.enter, "enter_result"),
    ("avond/<int:evening_id>/uitslag/inlezen/", results.upload, "upload_result"),
    ("avond/<int:evening_id>/uitslag/invoeren/", results.enter, "enter_result"),
    ("avond/<int:evening_id>/uitslag/verwijderen/", results.remove, "remove_result"),
]

urlpatterns = [
    path("start/<str:token>/", setup, name="setup"),
    *(path(f"admin/{address}", site.admin_view(view), name=name) for address, view, name in PAGES),
    path("admin/", site.urls),
]
