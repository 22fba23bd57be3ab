"""The public addresses. They are Dutch in both languages, and clubs link to them: add, but never change one."""

from django.urls import re_path

from club.site.masking import View
from ranking.viewer import lineup, purse, tabs
from ranking.viewer.boards.board import board_of_line, board_of_pair
from ranking.viewer.boards.scorecard import scorecard
from ranking.viewer.dates import dates, dates_feed
from ranking.viewer.home import home
from ranking.viewer.profile import profile
from ranking.viewer.public import public
from ranking.viewer.series import series
from ranking.viewer.trio import trio

COMPETITION = r"competitie/(?P<competition>[-\w]+)/"
SEASON = r"(?P<season>[0-9]{4}-[0-9]{4})/"
EVENING = r"(?P<evening>[0-9]{4}-[0-9]{2}-[0-9]{2}(?:-[2-9])?)/"
ID = "[0-9]{1,15}"
TRIO = f"trio/(?P<one>{ID})-(?P<other>{ID})-(?P<third>{ID})/"
LINEUP = f"{COMPETITION}{SEASON}indeling/{EVENING}"
RESULT = f"{COMPETITION}{SEASON}uitslagen/{EVENING}"
SCORECARD = RESULT + "paar/(?P<pair>[A-Z][0-9]{1,5}(?:NS|EW)?)/"
LINE = RESULT + "lijn/(?P<line>[A-Z])/"
BOARD = "spel/(?P<board>[1-9][0-9]{0,4})/"
# What stands before and after a page's own name.
AROUND = [("", ""), (COMPETITION, ""), (COMPETITION + SEASON, ""), (COMPETITION + SEASON, EVENING)]
TABS: list[tuple[str, str, View]] = [
    ("uitslagen", "results", tabs.results),
    ("indeling", "lineup", lineup.lineup),
    ("spelerrankings", "players", tabs.players),
    ("parenrankings", "pairs", tabs.pairs),
    ("competities", "series", series),
    ("clubkampioenen", "champions", tabs.champions),
    ("potrating", "purse", purse.purse),
    ("uitleg", "explanation", tabs.explanation),
]
PAGES: list[tuple[str, str, View]] = [
    *((before, "home", home) for before in ("", COMPETITION)),
    *((f"{before}archief/", "archive", tabs.archive) for before in ("", COMPETITION)),
    *((f"{before}speeldata/", "dates", dates) for before in ("", COMPETITION)),
    (COMPETITION + r"speeldata\.ics", "dates_feed", dates_feed),
    *((f"{before}{address}/{after}", name, view) for address, name, view in TABS for before, after in AROUND),
    *(
        (f"{before}{who}/{after}", "profile", profile)
        for who in (f"speler/(?P<one>{ID})", f"paar/(?P<one>{ID})-(?P<other>{ID})")
        for before, after in AROUND
    ),
    *((f"{before}{TRIO}{after}", "profile", trio) for before, after in AROUND),
    (SCORECARD, "scorecard", scorecard),
    (SCORECARD + BOARD, "board", board_of_pair),
    (LINE + BOARD, "board", board_of_line),
    (f"{LINE}spel/", "board", board_of_line),
    (f"{LINEUP}op-naam/", "by_name", lineup.by_name),
    (f"{LINEUP}gidsbriefjes/", "guide_cards", lineup.guide_cards),
    (f"{LINEUP}scherm/", "projector", lineup.projector),
    (f"{COMPETITION}{SEASON}potrating/{EVENING}inzet/", "purse_evening", purse.evening_event),
    (f"{COMPETITION}potrating/toernooi/(?P<tournament>{ID})/", "purse_tournament", purse.tournament_event),
]

urlpatterns = [re_path(f"^{address}$", public(view), name=name) for address, name, view in PAGES]
