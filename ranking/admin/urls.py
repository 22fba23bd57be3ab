from collections.abc import Callable

from django.http import HttpResponse
from django.urls import path

# Importing these registers their pages with the site.
from ranking.admin import club, evenings, movements, planning, players, seasons  # noqa: F401
from ranking.admin.evening import lines
from ranking.admin.evening.attendance import attendance
from ranking.admin.evening.result import result
from ranking.admin.evening.steps import current_step
from ranking.admin.results import views as results
from ranking.admin.setup import setup
from ranking.admin.site import site

EVENING = "avond/<int:evening_id>/"
PAGES: list[tuple[str, Callable[..., HttpResponse], str]] = [
    ("", planning.home, "committee_home"),
    ("competitie/<int:competition_id>/plannen/", planning.plan_season, "plan_season"),
    ("competitie/<int:competition_id>/avond/", planning.start_evening, "start_evening"),
    (EVENING, current_step, "evening"),
    (f"{EVENING}aanwezig/", attendance, "evening_attendance"),
    (f"{EVENING}indeling/", lines.lineup, "evening_lineup"),
    (f"{EVENING}publiceren/", lines.publish, "evening_publish"),
    (f"{EVENING}intrekken/", lines.withdraw, "withdraw_lineup"),
    (f"{EVENING}startlijst.<slug:kind>", lines.start_list, "start_list"),
    (f"{EVENING}uitslag/", result, "evening_result"),
    (f"{EVENING}uitslag/inlezen/", results.upload, "upload_result"),
    (f"{EVENING}uitslag/invoeren/", results.enter, "enter_result"),
    (f"{EVENING}uitslag/verwijderen/", results.remove, "remove_result"),
    ("uitslag/inlezen/", results.upload, "upload_result"),
    ("uitslag/invoeren/", results.enter, "enter_result"),
]

urlpatterns = [
    path("start/<str:token>/", setup, name="setup"),
    *(path(f"admin/{address}", site.admin_view(view), name=name) for address, view, name in PAGES),
    path("admin/", site.urls),
]
