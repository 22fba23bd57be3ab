"""The Potrating tab, and what each event paid."""

import datetime
from collections.abc import Sequence
from itertools import groupby
from typing import Any

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.urls import reverse

from club.models import Evening, Player, Tournament
from ranking.queries.purse_list import PurseStanding, purse_standing
from ranking.viewer import sheets
from ranking.viewer.page import Page
from ranking.viewer.plain_file import once
from ranking.web.addresses import evening_url
from ranking.web.tables import PurseEventTable, PurseTable


def _page(request: HttpRequest, address: dict[str, str]) -> Page:
    page = Page(request, "purse", address)
    if page.competition and not page.competition.shows_purse:
        raise Http404
    return page


def _last_day(page: Page) -> datetime.date:
    """Without a season in the address, a tournament after the latest season with a result counts too."""
    assert page.season
    if page.chosen_evening:
        return page.chosen_evening.date
    return page.season.ends_on if "season" in page.address else datetime.date.max


def _standing(page: Page) -> PurseStanding | None:
    """Members are those of the page's other lists, so whoever finished a season stays in it."""
    sitting = page.chosen_evening.sitting if page.chosen_evening else None
    return once(page.request, purse_standing, page.competition, _last_day(page), sitting, page.as_of.day)


def purse_card(page: Page, players: Sequence[Player]) -> dict[str, Any] | None:
    """What `profile_purse.html` shows: these players' ratings, as the tab has them."""
    standing = _standing(page) if page.competition.shows_purse else None
    if not standing or not (rated := [player for player in players if player in standing.ratings]):
        return None
    places = {row.player: row.place for row in standing.listed}
    address = {"competition": page.competition.slug}
    address |= {part: page.address[part] for part in ("season", "evening") if part in page.address}
    return {
        "event": standing.event,
        "rows": [(player, standing.ratings[player], places.get(player)) for player in rated],
        "url": reverse("purse", kwargs=address),
    }


def purse(request: HttpRequest, **address: str) -> HttpResponse:
    page = _page(request, address)
    if not page.season or not (standing := _standing(page)) or not standing.listed:
        return page.render("empty")
    table = page.arranged(PurseTable([row for row in standing.listed if page.finds(row.player)], page.title))
    if page.download_kind:
        when = standing.event.date if isinstance(standing.event, Tournament) else None
        return page.download(sheets.purse_sheet(sheets.on_screen(table)), when)
    day = _last_day(page)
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
    events = sorted((event for event in events if page.can_link_to(event[1])), key=lambda event: event[0].date)
    return page.render("purse", table=table, event=standing.event, events=events[::-1])


def evening_event(request: HttpRequest, **address: str) -> HttpResponse:
    page = _page(request, address)
    assert page.chosen_evening
    return _event(page, page.chosen_evening)


def tournament_event(request: HttpRequest, competition: str, tournament: str) -> HttpResponse:
    page = _page(request, {"competition": competition})
    return _event(page, get_object_or_404(page.competition.tournaments, id=tournament))


def _event(page: Page, event: Evening | Tournament) -> HttpResponse:
    moves = list(event.purse_moves.select_related("player").order_by("line", "-points", "player__sort_key"))
    fields = [(line, list(group)) for line, group in groupby(moves, key=lambda move: move.line)]
    tables = [
        (line, sum(move.paid for move in field), page.arranged(PurseEventTable(field, str(event))))
        for line, field in fields
    ]
    if page.download_kind:
        shown = sheets.on_screen(*(table for _line, _purse, table in tables))
        return page.download(sheets.purse_event_sheet(shown), event.date)
    return page.render("purse_event", event=event, tables=tables)
