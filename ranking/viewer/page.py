"""The competition, season and evening that a public page is about, and its links to other pages."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, TypeVar

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils.html import format_html
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from club.models import Club, Competition, Evening, Player, Season
from club.models.evening import up_to
from ranking.queries.as_of import AsOf, as_of_day, as_of_latest, latest_ranked_season, latest_season
from ranking.queries.series import series_in
from ranking.viewer.plain_file import plain_file_of
from ranking.viewer.search import Search
from ranking.web.addresses import evening_slug
from ranking.web.downloads import Sheet, download
from ranking.web.language import other_language
from ranking.web.tables import Table

AnyTable = TypeVar("AnyTable", bound=Table)

TAB_NAMES = {
    "home": pgettext_lazy("tab", "Home"),
    "results": _("Results"),
    "lineup": _("Line-up"),
    "players": _("Player rankings"),
    "pairs": _("Pair rankings"),
    "series": pgettext_lazy("tab", "Series"),
    "champions": _("Club champions"),
    "purse": _("Purse rating"),
    "explanation": _("Explanation"),
}
# What members come for every week. A phone shows these tabs, and the others in its menu.
MAIN_TABS = ("results", "lineup", "players")
SEARCH = "zoek"
# On a pair's page, the evening whose sums stand open.
OPEN_EVENING = "avond"


@dataclass(frozen=True)
class Link:
    label: str
    url: str
    is_current: bool
    is_main: bool = False


def profile_address(players: Sequence[Player], **address: str) -> str:
    ids = zip(("one", "other", "third"), sorted(player.id for player in players), strict=False)
    return reverse("profile", kwargs={**address, **dict(ids)})


class Page:
    """`address` holds what the URL names: a competition, then a season, then an evening. The rest is the latest."""

    def __init__(self, request: HttpRequest, tab: str, address: dict[str, str]) -> None:
        self.request, self.tab, self.address = request, tab, address
        self.plain_file = plain_file_of(request)
        self.club = Club.get()
        self.competitions = list(Competition.objects.all())
        self.competition = self._chosen("competition", {each.slug: each for each in self.competitions})
        self.competition = self.competition or next(iter(self.competitions), None)
        self.season: Season | None = None
        if self.competition and "season" in address:
            seasons = self.competition.seasons.select_related("ruleset")
            self.season = self._chosen("season", {each.name: each for each in seasons})
        elif self.competition:
            self.season = self.default_season()
        self.evenings = self.evenings_of(self.season) if self.season else []
        self.chosen_evening: Evening | None = self._chosen(
            "evening", {evening_slug(each): each for each in self.evenings}
        )
        self.search = request.GET.get(SEARCH, "").strip()
        self.looked_for = Search(self.search)
        self.download_kind = request.GET.get("download")

    def default_season(self) -> Season | None:
        if self.tab in ("players", "pairs"):
            return latest_ranked_season(self.competition)
        return latest_season(self.competition)

    def evenings_of(self, season: Season) -> list[Evening]:
        return list(season.evenings.played())

    def _chosen(self, part: str, options: dict[str, Any]) -> Any:
        if part in self.address and self.address[part] not in options:
            raise Http404
        return options.get(self.address.get(part, ""))

    @cached_property
    def as_of(self) -> AsOf:
        assert self.season
        chosen = self.chosen_evening
        return as_of_day(self.season, chosen.date, chosen.sitting) if chosen else as_of_latest(self.season)

    @cached_property
    def evening(self) -> Evening | None:
        """The evening in the picker. Unless one was chosen, a ranking skips the evenings that do not count."""
        if self.chosen_evening or not self.evenings:
            return self.chosen_evening
        return self.evenings[-1] if self.tab == "results" else self.as_of.evening

    @cached_property
    def looks_back(self) -> bool:
        """Whether the address names an evening or a season after which more has been played."""
        if not self.season or "season" not in self.address:
            return False
        played, evening = self.competition.evenings.played(), self.chosen_evening
        if evening:
            return bool(played.exclude(up_to(evening.date, evening.sitting)).exists())
        return bool(played.filter(date__gt=self.season.ends_on).exists())

    @cached_property
    def carried_address(self) -> dict[str, str]:
        """What a link to a name or to another tab keeps of this address. Only a played evening has rankings."""
        if self.chosen_evening and not self.chosen_evening.is_played:
            return self._only("competition", "season") if self.looks_back else self._only("competition")
        return self.address

    def _only(self, *parts: str) -> dict[str, str]:
        return {part: value for part, value in self.address.items() if part in parts}

    def finds(self, *players: Player) -> bool:
        """Whether the row of this player or pair is among those that the search asks for."""
        return self.looked_for.is_empty or self.looked_for.finds([player.name for player in players])

    def arranged(self, table: AnyTable) -> AnyTable:
        """Sorted as the visitor asks, with a link on every name."""
        if (order := self.request.GET.get("sort", "")).removeprefix("-") in table.columns.names():
            table.order_by = order
        table.link, table.sorts_in_browser = self.link, bool(self.plain_file)
        return table

    def can_link_to(self, url: str) -> bool:
        """As plain files, the viewer leaves some pages out."""
        return not self.plain_file or self.plain_file.is_written(url)

    @property
    def has_downloads(self) -> bool:
        return not self.plain_file or self.plain_file.has_downloads

    def link(self, players: Sequence[Player], label: str) -> str:
        return format_html('<a href="{}">{}</a>', self.profile_url(players), label)

    def profile_url(self, players: Sequence[Player], season: Season | None = None) -> str:
        address = {"season": season.name} if season else self.carried_address if self.looks_back else {}
        return profile_address(players, **{**address, "competition": self.competition.slug})

    @property
    def present_url(self) -> str:
        """This page, without its date."""
        named = self.request.resolver_match.kwargs if self.request.resolver_match else {}
        undated = ("competition", "one", "other", "third")
        return reverse(self.tab, kwargs={part: named[part] for part in undated if part in named})

    @cached_property
    def home_url(self) -> str:
        return reverse("home", args=[self.competition.slug])

    def render(self, template: str, **context: Any) -> HttpResponse:
        return render(self.request, f"viewer/{template}.html", {"page": self, "club": self.club, **context})

    def download(self, sheet: Sheet, when: object = None) -> HttpResponse:
        when = when or (evening_slug(self.evening) if self.evening else self.season)
        return download(self.download_kind or "", f"{self.title} {when}", *sheet)

    @property
    def title(self) -> str:
        return str(TAB_NAMES.get(self.tab, _("Archive")))

    @cached_property
    def tabs(self) -> list[Link]:
        hidden = {
            "purse": not (self.competition and self.competition.shows_purse),
            "series": not (self.season and series_in(self.season).exists()),
        }
        return [
            Link(str(name), reverse(tab, kwargs=self._address_for(tab)), tab == self.tab, tab in MAIN_TABS)
            for tab, name in TAB_NAMES.items()
            if not hidden.get(tab)
        ]

    def _address_for(self, tab: str) -> dict[str, str]:
        # From the latest result, "Indeling" means the next evening's.
        if tab == "home" or ("lineup" in (tab, self.tab) and not self.looks_back):
            return self._only("competition")
        return self.carried_address

    @cached_property
    def competition_links(self) -> list[Link]:
        tab = "home" if self.tab == "profile" else self.tab
        return [
            Link(each.name, reverse(tab, args=[each.slug]), each == self.competition)
            for each in self.competitions
            if self.tab != "purse" or each.shows_purse
        ]

    @property
    def archive_url(self) -> str:
        return reverse("archive", args=[self.competition.slug] if self.address else [])

    @cached_property
    def evening_links(self) -> list[Link]:
        if not self.season:
            return []
        season = [self.competition.slug, self.season.name]
        links: list[Link] = []
        for each in self.evenings:
            url = reverse(self.tab, args=[*season, evening_slug(each)])
            if self.can_link_to(url):
                links.append(Link(each.label("j N Y"), url, each == self.evening))
                if self.plain_file and self.plain_file.ends_at_next_evening and links[1:] and links[-2].is_current:
                    return [*links, Link(str(_("Later evenings")), f"{reverse(self.tab, args=season)}#evenings", False)]
        return links

    @property
    def neighbours(self) -> tuple[Link | None, Link | None]:
        """The evenings before and after this one."""
        links = [None, *self.evening_links, None]
        index = next((index for index, link in enumerate(links) if link and link.is_current), 0)
        return links[index - 1], links[index + 1]

    @property
    def other_language(self) -> dict[str, str] | None:
        other = other_language(self.request)
        return other if self.can_link_to(other["url"]) else None
