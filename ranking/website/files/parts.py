"""The site in parts: groups of pages that are made again together, when what they show has changed."""

import datetime
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from django.conf import settings
from django.utils import timezone, translation

from club.models import Competition, Evening, Season
from club.services.transactions import current_revision
from club.services.web_space.login import published_address
from ranking.queries.as_of import latest_season
from ranking.queries.ranking_lists import inferred_pair_ids
from ranking.queries.schedule import next_evening
from ranking.queries.series import series_in
from ranking.queries.series_period import SeriesPeriod
from ranking.web.addresses import evening_slug, evening_url
from ranking.website.files import pages
from ranking.website.files.addresses import file_at
from ranking.website.files.inputs import TABLE_RESULTS, ClubInputs, Inputs, digest
from ranking.website.files.pages import Page
from ranking.website.files.program import program_version

# Until a new season has had this many evenings, the one before keeps the pages of each evening.
EVENINGS_TO_SETTLE = 4
# With its scorecards and boards, a table result takes about 4 kB. Nothing else comes near that.
MOST_TABLE_RESULTS = 3000
DAY = datetime.timedelta(days=1)


@dataclass(frozen=True)
class Part:
    name: str
    pages: Sequence[Page]
    inputs: str
    """A digest of everything that the pages are made from."""
    is_archived: bool = False
    """An old season, without its boards. It links to no pair, since those pages come and go."""
    ends_at_next_evening: bool = False

    @cached_property
    def files(self) -> dict[str, Page]:
        return {file_at(page.address): page for page in self.pages}


def present_moment() -> str:
    """While this stays the same, no page can have changed."""
    return digest(program_version(), current_revision(), timezone.localdate(), published_address())


def site_parts() -> list[Part]:
    """The present comes last, so that it leads to nothing that has yet to be written."""
    with translation.override(settings.LANGUAGE_CODE):
        club, moment, competitions = ClubInputs(), present_moment(), list(Competition.objects.all())
        parts: list[Part] = []
        now = list(pages.entrances(next(iter(competitions), None), is_named=False))
        for competition in competitions:
            now += pages.entrances(competition, is_named=True)
            if latest := latest_season(competition):
                plan = CompetitionPlan(club, competition, latest, moment)
                parts += plan.past()
                now += plan.present()
        return [*parts, Part("now", now, moment)]


class CompetitionPlan:
    def __init__(self, club: ClubInputs, competition: Competition, latest: Season, moment: str) -> None:
        self.club, self.competition, self.latest, self.moment = club, competition, latest, moment
        self.seasons = list(competition.seasons.order_by("year"))
        is_settled = latest.evenings.played().count() >= EVENINGS_TO_SETTLE
        self.recent = [each for each in self.seasons if each.year >= latest.year - (not is_settled)]
        self.with_boards = self._latest_with_boards()
        self.inputs = Inputs(club, competition, self.with_boards)

    def _latest_with_boards(self) -> list[Evening]:
        """As many as fit, but never fewer than a member who has been away would look for."""
        chosen: list[Evening] = []
        total = 0
        for evening in self.competition.evenings.played().filter(season__in=self.recent).reverse():
            if size := TABLE_RESULTS.filter(sheet__evening=evening).count() or evening.deals.count():
                if (total := total + size) > MOST_TABLE_RESULTS and len(chosen) >= EVENINGS_TO_SETTLE:
                    break
                chosen.append(evening)
        return chosen

    def present(self) -> Iterator[Page]:
        for season in self.recent:
            if season.year >= self.latest.year:
                yield from pages.season_tabs(season)
        yield from pages.of_recent_seasons(self.competition, self.recent)

    def past(self) -> Iterator[Part]:
        for season in self.seasons:
            evenings = list(season.evenings.select_related("competition"))
            played = [evening for evening in evenings if evening.is_played]
            is_over, is_recent = season.year < self.latest.year, season in self.recent
            as_it_stands = self._final_inputs(season) if is_over else self.moment
            if is_recent:
                yield from self._evenings(season, played if is_over else evenings, as_it_stands)
            if is_over and played:
                results = [] if is_recent else [Page(evening_url("results", evening)) for evening in played]
                yield self._part(
                    season.name, [*pages.season_tabs(season), *results], as_it_stands, archived=not is_recent
                )

    def _final_inputs(self, season: Season) -> str:
        """A series can run on into the next season, and is shown whole from either."""
        last_day = max([season.ends_on, *(SeriesPeriod(series).last_day for series in series_in(season))])
        # The season's own tab shows its last result, with the downloads of those boards.
        boards = [self.inputs.of_boards(each) for each in self.with_boards if each.season_id == season.id][:1]
        return digest(self._up_to(last_day), self.inputs.of_season(season), season.ends_on, boards)

    def _up_to(self, day: datetime.date) -> str:
        """Until that day has passed, today's date matters too."""
        return digest(self.inputs.up_to(day), min(timezone.localdate(), day + DAY))

    def _evenings(self, season: Season, evenings: Sequence[Evening], as_it_stands: str) -> Iterator[Part]:
        has_series = series_in(season).exists()
        brought_in = self.competition.start_values.filter(date__range=(season.starts_on, season.ends_on))
        of_season = has_series, brought_in.exclude(brought=[]).exists()
        inferred, upcoming = sorted(inferred_pair_ids(season)), next_evening(self.competition)
        # A member may still have the address of a line-up that was cancelled.
        with_lineup = set(season.evenings.exclude(published_lines=None))
        for index, evening in enumerate(evenings):
            if not evening.is_played:
                if evening in with_lineup or evening == upcoming:
                    yield self._part(evening_slug(evening), pages.evening_tabs(evening), self.moment)
                continue
            # An evening's pages lead to the next one, and settle once that has counted.
            following = next((each for each in evenings[index + 1 :] if each.is_played and each.counts), None)
            shown = digest(self._up_to(following.date), of_season) if following else as_it_stands
            slug, boards = evening_slug(evening), self.inputs.of_boards(evening)
            if evening in self.with_boards and (board_pages := list(pages.boards(evening))):
                yield self._part(f"{slug} boards", board_pages, digest(boards, has_series, season.name))
            yield self._part(slug, pages.evening_tabs(evening), digest(shown, boards), dated=True)
            has_declared = self.competition.pairs.during(season.starts_on, evening.date).exists()
            pair_list = digest(shown, has_declared or inferred)
            yield self._part(f"{slug} pairs", [Page(evening_url("pairs", evening))], pair_list, dated=True)

    def _part(self, name: str, of: Iterable[Page], inputs: str, *, archived: bool = False, dated: bool = False) -> Part:
        listed = list(of)
        inputs = digest(self.club.on_every_page, inputs, listed, archived)
        return Part(f"{self.competition.id} {name}", listed, inputs, archived, ends_at_next_evening=dated)
