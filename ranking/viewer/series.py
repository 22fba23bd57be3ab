"""The Competities tab."""

from collections.abc import Iterator
from itertools import groupby

from django.http import Http404, HttpResponse

from club.models import Evening
from ranking.models import Series
from ranking.queries.series import SeriesStanding, series_in, standing_over, starts_unranked
from ranking.queries.series_period import SeriesPeriod
from ranking.queries.series_scores import ScoredSlam
from ranking.queries.series_wording import rule_sentence
from ranking.viewer import sheets
from ranking.viewer.page import Link, Page
from ranking.viewer.series_honours import CHOSEN
from ranking.viewer.tabs import tab
from ranking.web.series_tables import SeriesTable, series_sheet
from ranking.web.slam_links import SlamLinks


@tab
def series(page: Page) -> HttpResponse:
    newest_first = list(series_in(page.as_of.season))
    if not newest_first:
        return page.render("empty")
    shown = _chosen(page, newest_first)
    period = SeriesPeriod(shown)
    # Unless the address names an evening, a series that lies in two seasons is shown whole from either.
    contest = standing_over(period, page.as_of if page.chosen_evening else None)
    tables = [
        page.arranged(SeriesTable(contest, group, found))
        for group, rows in contest.groups.items()
        if (found := [row for row in rows if page.finds(*row.players)])
    ]
    if page.download_kind:
        return page.download(series_sheet(contest, {table.group: sheets.on_screen(table) for table in tables}))
    return page.render(
        "series",
        contest=contest,
        period=period,
        rule=rule_sentence(shown),
        tables=tables,
        slams=list(_slams_by_evening(page, contest)),
        links=[Link(_label(each, newest_first), f"?{CHOSEN}={each.id}", each == shown) for each in newest_first[::-1]],
        is_unranked=starts_unranked(shown),
    )


def _chosen(page: Page, newest_first: list[Series]) -> Series:
    if CHOSEN not in page.request.GET:
        return next((each for each in newest_first if each.starts_on <= page.as_of.day), newest_first[-1])
    by_id = {str(each.id): each for each in newest_first}
    if page.request.GET[CHOSEN] not in by_id:
        raise Http404
    return by_id[page.request.GET[CHOSEN]]


def _label(one: Series, among: list[Series]) -> str:
    """A season can hold the end of one summer's ladder and the start of the next."""
    years = {each.starts_on.year for each in among if each.name == one.name}
    return f"{one.name} {one.starts_on.year}" if len(years) > 1 else one.name


def _slams_by_evening(page: Page, contest: SeriesStanding) -> Iterator[tuple[Evening, list[tuple[ScoredSlam, str]]]]:
    """Each slam with the address of its board, if it has one."""
    found = [each for each in contest.slams if page.finds(*each.slam.players)]
    links = SlamLinks(each.slam for each in found)
    for evening, slams in groupby(found, key=lambda each: each.slam.evening):
        yield evening, [(each, links.url(each.slam)) for each in slams]
