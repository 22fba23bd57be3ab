"""The Potrating tab, and what each event paid."""

import datetime
from itertools import groupby

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _

from club.formats.downloads import Cell
from club.models import Evening, Tournament
from ranking.queries.purse_list import purse_list
from ranking.rules.rounding import rounded
from ranking.viewer.page import Page
from ranking.web.addresses import evening_url
from ranking.web.tables import PurseEventTable, PurseTable


def _page(request: HttpRequest, address: dict[str, str]) -> Page:
    page = Page(request, "purse", address)
    if page.competition and not page.competition.shows_purse:
        raise Http404
    return page


def purse(request: HttpRequest, **address: str) -> HttpResponse:
    page = _page(request, address)
    if not page.season:
        return page.render("empty")
    evening = page.chosen_evening
    day = evening.date if evening else page.season.ends_on if "season" in address else datetime.date.max
    rated = purse_list(page.competition, day, evening.sitting if evening else None, min(day, timezone.localdate()))
    if not rated:
        return page.render("empty")
    if page.download_kind:
        rows: list[list[Cell]] = [[row.place, row.player.name, rounded(row.rating, 2)] for row in rated]
        return page.download(([_("Place"), _("Name"), _("Rating")], rows))
    table = PurseTable([row for row in rated if page.finds(row.player)], page.title)
    events: list[tuple[Evening | Tournament, str]] = [
        (each, evening_url("purse_evening", each))
        for each in page.season.evenings.filter(
            id__in=page.season.purse_moves.values("evening"), date__lte=day
        ).select_related("competition", "season")
    ]
    events += [
        (each, reverse("purse_tournament", args=[page.competition.slug, each.id]))
        for each in page.competition.tournaments.filter(date__range=(page.season.starts_on, day))
    ]
    events.sort(key=lambda event: event[0].date)
    return page.render("purse", table=page.arranged(table), events=events[::-1])


def evening_event(request: HttpRequest, **address: str) -> HttpResponse:
    page = _page(request, address)
    assert page.chosen_evening
    return _event(page, page.chosen_evening)


def tournament_event(request: HttpRequest, competition: str, tournament: str) -> HttpResponse:
    page = _page(request, {"competition": competition})
    return _event(page, get_object_or_404(page.competition.tournaments, id=tournament))


def _event(page: Page, event: Evening | Tournament) -> HttpResponse:
    moves = list(event.purse_moves.select_related("player").order_by("line", "-points", "player__sort_key"))
    if page.download_kind:
        header = [_("Line"), _("Name"), _("Score"), _("Paid"), _("Won"), _("Break-even"), _("Rating")]
        rows: list[list[Cell]] = [
            [m.line, m.player.name, *(rounded(each, 2) for each in (m.points, m.paid, m.won, m.break_even, m.rating))]
            for m in moves
        ]
        return page.download((header, rows), event.date)
    fields = [(line, list(group)) for line, group in groupby(moves, key=lambda move: move.line)]
    tables = [
        (line, sum(move.paid for move in field), page.arranged(PurseEventTable(field, str(event))))
        for line, field in fields
    ]
    return page.render("purse_event", event=event, tables=tables)
