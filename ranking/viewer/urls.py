"""The public addresses. They are Dutch in both languages, and clubs link to them: add, but never change one."""

from collections.abc import Callable

from django.http import HttpResponse
from django.urls import path, re_path

from ranking.viewer import lineup, purse, views

COMPETITION = r"competitie/(?P<competition>[-\w]+)/"
SEASON = r"(?P<season>[0-9]{4}-[0-9]{4})/"
EVENING = r"(?P<evening>[0-9]{4}-[0-9]{2}-[0-9]{2}(?:-[2-9])?)/"
LINEUP = f"{COMPETITION}{SEASON}indeling/{EVENING}"
TABS: list[tuple[str, str, Callable[..., HttpResponse]]] = [
    ("uitslagen", "results", views.results),
    ("indeling", "lineup", lineup.lineup),
    ("spelerrankings", "players", views.players),
    ("parenrankings", "pairs", views.pairs),
    ("clubkampioenen", "champions", views.champions),
    ("potrating", "purse", purse.purse),
    ("uitleg", "explanation", views.explanation),
]

urlpatterns = [
    path("", views.results, name="home"),
    path("archief/", views.archive, name="archive"),
    re_path(f"^{COMPETITION}archief/$", views.archive, name="archive"),
    re_path(f"^{LINEUP}op-naam/$", lineup.by_name),
    re_path(f"^{LINEUP}gidsbriefjes/$", lineup.guide_cards),
    re_path(f"^{LINEUP}scherm/$", lineup.projector),
    re_path(f"^{COMPETITION}{SEASON}potrating/{EVENING}inzet/$", purse.evening_event),
    re_path(
        f"^{COMPETITION}potrating/toernooi/(?P<tournament>[0-9]{{1,15}})/$",
        purse.tournament_event,
        name="purse_tournament",
    ),
    *(
        re_path(f"^{before}{address}/{after}$", view, name=name)
        for address, name, view in TABS
        for before, after in [("", ""), (COMPETITION, ""), (COMPETITION + SEASON, ""), (COMPETITION + SEASON, EVENING)]
    ),
]
