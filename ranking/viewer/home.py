"""The public home page: the latest winners, the climbers and the next line-up."""

from django.http import HttpResponse

from club.models import Evening
from ranking.queries.line_results import line_results
from ranking.queries.lineups.lineup import published_lineup
from ranking.queries.ranking_lists import RankingLists
from ranking.queries.schedule import next_evening
from ranking.viewer import tabs
from ranking.viewer.found import answer_search, list_everyone
from ranking.viewer.page import SEARCH, Page
from ranking.web.addresses import evening_url
from ranking.web.scorecard_links import ScorecardLinks
from ranking.web.tables import LineupTable

CLIMBERS = 5


@tabs.tab
def home(page: Page) -> HttpResponse:
    if page.download_kind:
        # Clubs may have linked to the latest result as a file at this address.
        return tabs.results(page.request, **page.address)
    if page.plain_file and SEARCH in page.request.GET:
        return list_everyone(page)
    if page.search:
        return answer_search(page)
    latest, upcoming = next(reversed(page.evenings), None), next_evening(page.competition)
    if not latest and not upcoming:
        return page.render("empty")
    lines = line_results(Evening.objects.filter(id=latest.id)) if latest else []
    climbers = RankingLists(page.as_of).risers if latest and latest.counts else []
    lineup = published_lineup(upcoming) if upcoming else None
    scorecards = ScorecardLinks([latest] if latest else [])
    return page.render(
        "home",
        latest=latest,
        winners=[
            (line, pair, scorecards.url(line.evening, pair.players))
            for line in lines
            for pair in line.pairs
            if pair.place == 1
        ],
        climbers=climbers[:CLIMBERS],
        upcoming=upcoming,
        lineup_url=upcoming and evening_url("lineup", upcoming),
        tables=[page.arranged(LineupTable(line, line.seated, {}, orderable=False)) for line in lineup.lines]
        if lineup
        else [],
    )
