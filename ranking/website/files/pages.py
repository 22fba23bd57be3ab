"""The addresses of the pages that become files."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations

from django.conf import settings
from django.urls import reverse

from club.models import Competition, Evening, Participation, RegularPair, Season
from club.scoring.results import PairId
from ranking.models import Placement
from ranking.queries.boards.public_boards import is_still_in_play, lines_with_boards, public_deals
from ranking.queries.player_history import known_in
from ranking.queries.ranking_lists import inferred_pair_ids
from ranking.queries.series import series_in
from ranking.viewer.page import SEARCH
from ranking.viewer.series_honours import CHOSEN
from ranking.web.addresses import board_url, evening_url, first_board_url, scorecard_url
from ranking.website.files.inputs import TABLE_RESULTS

SEASON_TABS = ("results", "players", "pairs", "champions", "purse", "series", "explanation")


@dataclass(frozen=True)
class Page:
    address: str
    has_downloads: bool = False


def entrances(competition: Competition | None, *, is_named: bool) -> Iterator[Page]:
    """The pages without a date, which clubs link to. These alone are there in every language."""
    slug = [competition.slug] if competition and is_named else []
    tabs = _shown(competition, ("home", "lineup", "archive", "dates", *SEASON_TABS))
    addresses = [reverse(tab, args=slug) for tab in tabs]
    if slug:
        addresses += [reverse("dates_feed", args=slug), f"{reverse('home', args=slug)}?{SEARCH}="]
    for language, _name in settings.LANGUAGES:
        is_main = language == settings.LANGUAGE_CODE
        yield from (Page(address if is_main else f"/{language}{address}", is_main) for address in addresses)


def season_tabs(season: Season) -> Iterator[Page]:
    where = [season.competition.slug, season.name]
    yield from (Page(reverse(tab, args=where), True) for tab in _shown(season.competition, SEASON_TABS))
    for series in series_in(season).order_by("id"):
        yield Page(f"{reverse('series', args=where)}?{CHOSEN}={series.id}", True)


def of_recent_seasons(competition: Competition, seasons: Sequence[Season]) -> Iterator[Page]:
    """What shows the present, though its address names a season or a player."""
    for season in seasons:
        yield Page(reverse("lineup", args=[competition.slug, season.name]))
    if competition.shows_purse:
        for tournament in competition.tournaments.filter(date__gte=seasons[0].starts_on).order_by("id"):
            yield Page(reverse("purse_tournament", args=[competition.slug, tournament.id]))
    for players in sorted(_with_a_page(competition, seasons)):
        yield Page(reverse("profile", kwargs=_profile_address(competition, players)))


def _profile_address(competition: Competition, players: Sequence[int]) -> dict[str, object]:
    return {"competition": competition.slug, **dict(zip(("one", "other", "third"), players, strict=False))}


def _with_a_page(competition: Competition, seasons: Sequence[Season]) -> set[tuple[int, ...]]:
    """Every player, and the pairs and trios of these seasons. Chance pairs of twenty years would be thousands."""
    halves = Participation.objects.filter(evening__season__in=seasons, position=1, score__participations__position=2)
    regular = RegularPair.objects.during(seasons[0].starts_on, None).filter(competition=competition)
    together: list[Sequence[int]] = [
        *known_in(competition).values_list("id"),
        *halves.values_list("player", "score__participations__player"),
        *Placement.objects.filter(line__evening__season__in=seasons).values_list("player1", "player2"),
        *(pair.player_ids for pair in regular),
        *(two for pair in regular for two in combinations(pair.player_ids, 2)),
        *(pair for season in seasons for pair in inferred_pair_ids(season)),
    ]
    return {tuple(sorted(players)) for players in together}


def evening_tabs(evening: Evening) -> Iterator[Page]:
    """All but the pair list, which can change with later evenings."""
    yield Page(evening_url("lineup", evening), evening.is_published)
    if evening.is_published:
        yield from (Page(evening_url(printout, evening)) for printout in ("by_name", "guide_cards"))
    if evening.is_played:
        yield Page(evening_url("results", evening), True)
        tabs = _shown(evening.competition, ("players", "champions", "purse", "purse_evening"))
        yield from (Page(evening_url(tab, evening)) for tab in tabs)


def boards(evening: Evening) -> Iterator[Page]:
    """A board has one page for each line. With one for each pair, an evening would be a thousand files."""
    if is_still_in_play(evening):
        return
    results = TABLE_RESULTS.filter(sheet__evening=evening)
    pairs = {
        PairId(*pair)
        for side in ("north_south", "east_west")
        for pair in results.values_list(f"{side}__sheet__line", f"{side}__number", f"{side}__direction").distinct()
    }
    yield from (Page(scorecard_url(evening, pair)) for pair in sorted(pairs))
    for line in lines_with_boards(evening):
        played = set(results.filter(sheet__line=line).values_list("board", flat=True))
        yield Page(first_board_url(evening, line))
        yield from (Page(board_url(evening, board, line)) for board in sorted(played or public_deals(evening, line)))


def _shown(competition: Competition | None, tabs: Sequence[str]) -> list[str]:
    return [tab for tab in tabs if not tab.startswith("purse") or not competition or competition.shows_purse]
