"""The Competities tab."""

from django.http import Http404, HttpResponse
from django.utils.translation import gettext as _

from club.formats.downloads import Cell
from ranking.queries.series import series_in, standing
from ranking.viewer.page import Link, Page
from ranking.viewer.tabs import tab
from ranking.web.figures import together
from ranking.web.tables import ChampionTable

CHOSEN = "reeks"


@tab
def series(page: Page) -> HttpResponse:
    newest_first = list(series_in(page.as_of.season))
    if not newest_first:
        return page.render("empty")
    shown = next((each for each in newest_first if each.starts_on <= page.as_of.day), newest_first[-1])
    if CHOSEN in page.request.GET:
        by_id = {str(each.id): each for each in newest_first}
        if page.request.GET[CHOSEN] not in by_id:
            raise Http404
        shown = by_id[page.request.GET[CHOSEN]]
    contest = standing(shown, page.as_of)
    if page.download_kind:
        rows: list[list[Cell]] = [
            [shown.name, group, each.place, together(each.players), each.evenings, each.average]
            for group, standings in contest.groups.items()
            for each in standings
        ]
        return page.download(([_("Series"), _("Group"), _("Place"), _("Pair"), _("Evenings"), _("Mean points")], rows))
    tables = [
        page.arranged(ChampionTable(found, _("Group %(number)s") % {"number": group}))
        for group, standings in contest.groups.items()
        if (found := [each for each in standings if page.finds(*each.players)])
    ]
    links = [Link(each.name, f"?{CHOSEN}={each.id}", each == shown) for each in reversed(newest_first)]
    return page.render("series", contest=contest, tables=tables, links=links)
