"""The tabs for results, rankings, champions, the explanation and the archive."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.http import Http404, HttpRequest, HttpResponse
from django.urls import reverse
from django.utils.translation import gettext as _

from club.models import Evening
from ranking.queries.as_of import seasons_with_results
from ranking.queries.boards.exports import lines_with_table_results
from ranking.queries.boards.public_boards import is_still_in_play, lines_with_boards
from ranking.queries.champions import ChampionshipRow, champions_of, championship
from ranking.queries.line_results import line_results
from ranking.queries.missing_lines import missing_lines
from ranking.queries.ranking_lists import RankingLists
from ranking.queries.series_winners import roll_of_honour
from ranking.viewer import sheets
from ranking.viewer.explanation import explain
from ranking.viewer.page import Page
from ranking.viewer.series_honours import honours
from ranking.viewer.sums import field_base_sum
from ranking.viewer.titles import titles
from ranking.web.addresses import first_board_url
from ranking.web.board_downloads import boards_download
from ranking.web.scorecard_links import ScorecardLinks
from ranking.web.slam_links import public_slams
from ranking.web.tables import ChampionTable, PairTable, PlayerTable, ResultTable

WHOLE_SEASON = "seizoen"
BOARDS = "spellen"


def tab(view: Callable[[Page], HttpResponse]) -> Callable[..., HttpResponse]:
    """Make a view of a function that shows a page. It is only called where there is a season to show."""

    @wraps(view)
    def respond(request: HttpRequest, **address: str) -> HttpResponse:
        page = Page(request, view.__name__, address)
        return view(page) if page.season else page.render("empty")

    return respond


@tab
def results(page: Page) -> HttpResponse:
    if not page.evening:
        return page.render("empty")
    if page.download_kind and BOARDS in page.request.GET:
        if is_still_in_play(page.evening) or not lines_with_table_results(page.evening):
            raise Http404
        return boards_download(page.evening, page.download_kind, with_federation_numbers=False)
    is_whole_season = bool(page.download_kind) and WHOLE_SEASON in page.request.GET
    evenings = page.evening.season.evenings.played() if is_whole_season else Evening.objects.filter(id=page.evening.id)
    boards = [(line, first_board_url(page.evening, line)) for line in lines_with_boards(page.evening)]
    board_links = [(line, url) for line, url in boards if page.can_link_to(url)]
    scorecards = ScorecardLinks([page.evening] if board_links else [])
    tables = [
        page.arranged(ResultTable(line, found, scorecards))
        for line in line_results(evenings)
        if (found := [pair for pair in line.pairs if page.finds(*pair.players)])
    ]
    if page.download_kind:
        shown = [(table.line, pair) for table in tables for pair in sheets.on_screen(table)]
        return page.download(sheets.results_sheet(shown), page.season if is_whole_season else None)
    return page.render(
        "results",
        tables=tables,
        missing_lines=missing_lines(page.evening),
        base_sum=field_base_sum(page.evening.season.ruleset.rules, tables[0].line) if tables else "",
        scorecards=scorecards,
        slams=[(slam, url) for slam, url in public_slams(page.evening) if page.finds(*slam.players)],
        board_links=board_links,
    )


@tab
def players(page: Page) -> HttpResponse:
    listed = RankingLists(page.as_of).players
    if not listed:
        return page.render("empty")
    found = [row for row in listed if page.finds(row.player)]
    table = page.arranged(PlayerTable([row for row in found if row.place], page.title))
    below = page.arranged(PlayerTable([row for row in found if not row.place], _("No place yet")))
    if page.download_kind:
        return page.download(sheets.players_sheet(sheets.on_screen(table, below), page.as_of.rules.window))
    has_start_values = any(row.earned < len(row.points) for row in listed)
    return page.render("players", table=table, below=below, has_start_values=has_start_values)


@tab
def pairs(page: Page) -> HttpResponse:
    lists = RankingLists(page.as_of)
    table = page.arranged(PairTable([row for row in lists.pairs if page.finds(*row.players)], page.title))
    if page.download_kind:
        return page.download(sheets.pairs_sheet(sheets.on_screen(table)))
    return page.render("pairs", table=table, lists=lists)


@tab
def champions(page: Page) -> HttpResponse:
    contest = championship(page.as_of)
    if not contest.players:
        return page.render("empty")

    def section(title: str, standings: list[ChampionshipRow]) -> dict[str, Any]:
        found = [row for row in standings if page.finds(*row.players)]
        short_caption = _("%(title)s with too few evenings") % {"title": title}
        qualified = ChampionTable([each for each in found if each.place], title)
        short = ChampionTable([each for each in found if not each.place], short_caption, exclude=["place"])
        return {"title": title, "qualified": page.arranged(qualified), "short": page.arranged(short)}

    sections = [section(_("Players"), contest.players), section(_("Pairs"), contest.pairs)]
    if page.download_kind:
        shown = (sheets.on_screen(each["qualified"], each["short"]) for each in sections)
        return page.download(sheets.champions_sheet(*shown))
    season = page.as_of.season
    is_final = season.closed and contest.evenings == sum(evening.counts for evening in page.evenings)
    leaders = champions_of([season])[season] if is_final else [row.players for row in contest.leaders]
    return page.render(
        "champions",
        contest=contest,
        is_final=is_final,
        moved_in=page.competition.start_values.filter(date__range=(season.starts_on, season.ends_on))
        .exclude(brought=[])
        .exists(),
        titles=titles(page, leaders, is_final),
        sections=sections,
    )


@tab
def explanation(page: Page) -> HttpResponse:
    return page.render("explanation", **explain(page.as_of))


@tab
def archive(page: Page) -> HttpResponse:
    if not (seasons := list(seasons_with_results(page.competition))):
        return page.render("empty")
    won = roll_of_honour(page.competition)
    cards = [
        (
            _("Season %(season)s") % {"season": season},
            reverse("results", args=[page.competition.slug, season.name]),
            titles(page, holders, season.closed, season),
            honours(page, season, won.get(season.id, [])),
        )
        for season, holders in champions_of(seasons).items()
    ]
    return page.render("archive", cards=cards)
