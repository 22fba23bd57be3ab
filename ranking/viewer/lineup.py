"""The Indeling tab, and the published line-up for the projector and the printer."""

from collections.abc import Callable
from dataclasses import replace
from functools import cached_property, wraps
from itertools import groupby

from django.http import Http404, HttpRequest, HttpResponse
from django.utils.translation import gettext as _

from club.formats.movement import Seat
from club.models import Evening, LiveEvening, Season
from ranking.queries.as_of import AsOf, as_of_before_play, as_of_latest
from ranking.queries.forecasts import expectations
from ranking.queries.lineups.lineup import Lineup, Seated, published_lineup
from ranking.queries.player_list import filed
from ranking.queries.ranking_lists import RankingLists
from ranking.queries.schedule import next_evening
from ranking.rules.board_numbers import board_numbers, boards_per_round
from ranking.rules.settings import Rules
from ranking.viewer.page import Link, Page
from ranking.viewer.sheets import lineup_sheet, on_screen, pairs_sheet
from ranking.web.addresses import evening_slug
from ranking.web.screen import seating_screen, sizes_its_text
from ranking.web.tables import LineupTable, PairTable

CHOSEN_PAIRS = "paren"


class LineupPage(Page):
    """Its evenings are those with a line-up and the next one; in the archive, also those that were played without."""

    def __init__(self, request: HttpRequest, address: dict[str, str]) -> None:
        super().__init__(request, "lineup", address)

    @cached_property
    def upcoming(self) -> Evening | None:
        return next_evening(self.competition)

    def default_season(self) -> Season | None:
        return self.upcoming.season if self.upcoming else super().default_season()

    def evenings_of(self, season: Season) -> list[Evening]:
        published = set(season.evenings.exclude(published_lines=None).values_list("id", flat=True))

        def is_shown(evening: Evening) -> bool:
            # A member may still have the address of a line-up that was withdrawn or cancelled.
            if evening_slug(evening) == self.address.get("evening"):
                return True
            if evening.is_played and "season" in self.address:
                return True
            return not evening.is_cancelled and (evening.id in published or evening == self.upcoming)

        return list(filter(is_shown, season.evenings.all()))

    @cached_property
    def published(self) -> Lineup | None:
        return published_lineup(self.evening) if self.evening and not self.evening.is_cancelled else None

    @cached_property
    def evening(self) -> Evening | None:
        if self.chosen_evening or self.upcoming in self.evenings:
            return self.chosen_evening or self.upcoming
        return self.evenings[-1] if self.evenings and "season" in self.address else None

    @property
    def neighbours(self) -> tuple[Link | None, Link | None]:
        """An evening that has not been planned yet comes after all the others."""
        return super().neighbours if self.evening else (self.evening_links[-1], None)

    @cached_property
    def as_of(self) -> AsOf:
        assert self.season
        return as_of_before_play(self.evening) if self.evening else as_of_latest(self.season)


def lineup(request: HttpRequest, **address: str) -> HttpResponse:
    page = LineupPage(request, address)
    if not page.season:
        return page.render("empty")
    if not (published := page.published):
        is_over = page.evening and (page.evening.is_played or page.evening.is_cancelled)
        return page.render("no_lineup") if is_over else _as_if_all_came(page)
    expected = expectations(published)
    tables = [
        page.arranged(LineupTable(line, found, expected))
        for line in published.lines
        if (found := [pair for pair in line.seated if page.finds(*pair.players)])
    ]
    if page.download_kind:
        return page.download(lineup_sheet(on_screen(*tables)))
    return page.render("lineup", tables=tables, lineup=published)


def _as_if_all_came(page: LineupPage) -> HttpResponse:
    """Attendance is left out on purpose: who is away from home is not public."""
    lists = RankingLists(page.as_of)
    lines = groupby((pair for pair in lists.pairs if page.finds(*pair.players)), key=lambda pair: pair.line)
    tables = [
        (line, page.arranged(PairTable(list(pairs), _("Line %(line)s") % {"line": line}))) for line, pairs in lines
    ]
    if page.download_kind:
        return page.download(pairs_sheet(on_screen(*(table for _line, table in tables))))
    return page.render("provisional_lineup", tables=tables, lists=lists)


def of_published(view: Callable[[LineupPage, Lineup], HttpResponse]) -> Callable[..., HttpResponse]:
    @wraps(view)
    def respond(request: HttpRequest, **address: str) -> HttpResponse:
        page = LineupPage(request, address)
        if not page.published:
            raise Http404
        return view(page, page.published)

    return respond


@of_published
def by_name(page: LineupPage, published: Lineup) -> HttpResponse:
    rows = sorted(
        ((player, pair) for pair in published.seated for player in pair.players), key=lambda row: filed(row[0])
    )
    return page.render("lineup_by_name", rows=rows)


@of_published
def guide_cards(page: LineupPage, published: Lineup) -> HttpResponse:
    """Every pair's, or with `?paren=A3,B7` only those that need reprinting."""
    asked = page.request.GET.get(CHOSEN_PAIRS, "").upper().replace(",", " ").split()
    pairs = [pair for pair in published.seated if not asked or pair.label in asked]
    # An evening that was started here keeps its boards, whatever happens to the season's setting.
    live = LiveEvening.objects.filter(sheets__evening=published.evening).first()
    rules = replace(page.as_of.rules, boards_per_round=live.boards_per_round) if live else page.as_of.rules
    return page.render(
        "guide_cards",
        cards=[(pair, _card_rows(pair, rules)) for pair in pairs if pair.rounds],
        lines_without_cards=dict.fromkeys(pair.line.letter for pair in pairs if not pair.rounds),
        is_selection=bool(asked),
        unknown=sorted(set(asked) - {pair.label for pair in pairs}),
    )


def _card_rows(pair: Seated, rules: Rules) -> list[tuple[Seat | None, range | None]]:
    """For each round the seat and the boards, or neither in a sit-out."""
    per_round = boards_per_round(rules, len(pair.rounds))
    return [(seat, board_numbers(seat.boards, per_round) if seat else None) for seat in pair.rounds]


@sizes_its_text
def projector(request: HttpRequest, **address: str) -> HttpResponse:
    page = LineupPage(request, address)
    return page.render("projector", seating=seating_screen(page.published) if page.published else None)
