"""The answer to the search box on the home page: someone's own page, or a choice."""

from collections import Counter

from django.http import HttpResponse
from django.shortcuts import redirect

from ranking.queries.directory import Entry, directory
from ranking.viewer.page import Page, profile_address


def answer_search(page: Page) -> HttpResponse:
    everyone = directory(page.competitions)
    names = page.looked_for.likeliest({entry.player.name for entry in everyone})
    entries = [entry for entry in everyone if entry.player.name in names]
    here_first = sorted(entries, key=lambda entry: entry.competition != page.competition)
    if len({entry.player for entry in entries}) == 1:
        return redirect(profile_address([here_first[0].player], competition=here_first[0].competition.slug))
    if pair := _only_pair(page, here_first):
        return redirect(profile_address([each.player for each in pair], competition=pair[0].competition.slug))
    return _choice(page, entries)


def list_everyone(page: Page) -> HttpResponse:
    """Plain files have no server to ask, so there the browser searches this list."""
    return _choice(page, directory(page.competitions))


def _choice(page: Page, entries: list[Entry]) -> HttpResponse:
    alike = Counter(map(_as_shown, entries))
    return page.render(
        "found",
        choices=[
            (entry, profile_address([entry.player], competition=entry.competition.slug), alike[_as_shown(entry)] > 1)
            for entry in entries
        ],
    )


def _only_pair(page: Page, entries: list[Entry]) -> tuple[Entry, Entry] | None:
    """The one pair that the search names. Where namesakes make several, it is the one that plays together."""
    if len(page.looked_for.as_partners) != 2:
        return None
    only_two = len({entry.player for entry in entries}) == 2
    pairs = [
        (one, other)
        for one in entries
        for other in entries
        if one.competition == other.competition
        and one.player != other.player
        and (only_two or one.partner == other.player)
        and page.looked_for.names_both([one.player.name, other.player.name])
    ]
    return pairs[0] if len({frozenset((one.player, other.player)) for one, other in pairs}) == 1 else None


def _as_shown(entry: Entry) -> tuple[object, ...]:
    return entry.player.name, entry.competition, entry.partner and entry.partner.name, entry.last_played
