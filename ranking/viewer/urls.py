"""The public addresses. They are Dutch in both languages, and clubs link to them: add, but never change one."""

from django.urls import path, re_path

from ranking.viewer import views

COMPETITION = r"competitie/(?P<competition>[-\w]+)/"
SEASON = r"(?P<season>[0-9]{4}-[0-9]{4})/"
EVENING = r"(?P<evening>[0-9]{4}-[0-9]{2}-[0-9]{2}(?:-[2-9])?)/"
TABS = [
    ("uitslagen", "results", views.results),
    ("spelerrankings", "players", views.players),
    ("parenrankings", "pairs", views.pairs),
    ("clubkampioenen", "champions", views.champions),
    ("uitleg", "explanation", views.explanation),
]

urlpatterns = [
    path("", views.results, name="home"),
    path("archief/", views.archive, name="archive"),
    re_path(f"^{COMPETITION}archief/$", views.archive, name="archive"),
    *(
        re_path(f"^{before}{address}/{after}$", view, name=name)
        for address, name, view in TABS
        for before, after in [("", ""), (COMPETITION, ""), (COMPETITION + SEASON, ""), (COMPETITION + SEASON, EVENING)]
    ),
]
