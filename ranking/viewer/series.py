"""The Competities tab."""

from django.http import Http404, HttpResponse
from django.utils.translation import gettext as _

from ranking.queries.series import series_in, standing, starts_unranked
from ranking.viewer import sheets
from ranking.viewer.page import Link, Page
from ranking.viewer.tabs import tab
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
    tables = {
        group: page.arranged(ChampionTable(found, _("Group %(number)s") % {"number": group}))
        for group, standings in contest.groups.items()
        if (found := [each for each in standings if page.finds(*each.players)])
    }
    if page.download_kind:
        groups = {group: sheets.on_screen(table) for group, table in tables.items()}
        return page.download(sheets.series_sheet(shown, groups))
    links = [Link(each.name, f"?{CHOSEN}={each.id}", each == shown) for each in reversed(newest_first)]
    is_unranked = starts_unranked(shown, page.as_of.season)
    return page.render("series", contest=contest, tables=tables.values(), links=links, is_unranked=is_unranked)
