import datetime
from argparse import ArgumentParser
from typing import Any

from django.db.models import QuerySet
from django.utils.formats import date_format
from django.utils.translation import gettext as _

from club.models import Competition, Evening, Season
from club.models.evening import MAX_SITTING
from club.services.calendar import Calendar, season_year
from club.services.refusal import Refusal
from club.services.transactions import snapshot
from ranking.management.base import ClubCommand, add_competition_option, add_date_options
from ranking.management.output import add_format_option, formatted, in_pieces
from ranking.queries.as_of import AsOf, as_of_day, as_of_latest, latest_ranked_season, latest_season
from ranking.queries.boards.evening_files import WRITERS, evening_file, no_boards
from ranking.queries.boards.exports import export_boards, lines_with_table_results, lines_without_boards
from ranking.queries.exports import (
    export_champions,
    export_forecasts,
    export_lineup,
    export_pairs,
    export_players,
    export_purse,
    export_results,
)
from ranking.queries.lineups.lineup import Lineup, published_lineup
from ranking.queries.purse_list import purse_list
from ranking.services.calendar.competitions import find_competition
from ranking.web.slam_export import export_slams

LISTS = {"players": export_players, "pairs": export_pairs, "champions": export_champions}


class Command(ClubCommand):
    help = (
        "Print results, boards, slams, rankings, ratings, forecasts or a line-up, or one evening as USEBIO or PBN. "
        "Rankings are those after the latest evening chosen."
    )

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "what", choices=["results", *LISTS, "lineup", "purse", "forecasts", "boards", "slams", *WRITERS]
        )
        parser.add_argument("--season", metavar="S", help="such as 2025-2026")
        add_date_options(parser, "the results of this day, or the rankings as they stood after it")
        add_format_option(parser)
        add_competition_option(parser)

    def handle(self, *, what: str, date: datetime.date | None, sitting: int | None, **options: Any) -> None:
        competition = find_competition(options["competition"])
        season = chosen_season(competition, options["season"], date)
        if what in WRITERS:
            self.print_evening(chosen_evening(competition, date, sitting), what)
            return
        if what == "boards":
            self.print_boards(chosen_evenings(competition, season, date, sitting), bool(date), options["format"])
            return
        if what == "results":
            export = export_results(chosen_evenings(competition, season, date, sitting))
        elif what == "forecasts":
            export = export_forecasts(chosen_evenings(competition, season, date, sitting))
        elif what == "slams":
            export = export_slams(chosen_evenings(competition, season, date, sitting))
        elif what == "purse":
            export = export_purse(
                purse_list(competition, date or (season.ends_on if season else datetime.date.max), sitting)
            )
        elif what == "lineup":
            export = export_lineup(chosen_lineup(competition, season, date, sitting))
        else:
            if what in ("players", "pairs"):
                season = season or latest_ranked_season(competition)
            export = LISTS[what](chosen_as_of(competition, season, date, sitting))
        self.stdout.write(formatted(export, options["format"]))

    @snapshot()
    def print_boards(self, evenings: QuerySet[Evening], is_one_day: bool, output_format: str) -> None:
        if is_one_day and not any(map(lines_with_table_results, evenings)):
            raise no_boards(evenings[0])
        for piece in in_pieces(export_boards(evenings), output_format):
            self.stdout.write(piece, ending="")
        if output_format == "json":
            self.stdout.write()

    @snapshot()
    def print_evening(self, evening: Evening, kind: str) -> None:
        content = evening_file(evening, kind, with_federation_numbers=True)
        if binary := getattr(self.stdout, "buffer", None):
            # As text, Windows would double the line ends of PBN.
            binary.write(content)
        else:
            self.stdout.write(content.decode(), ending="")
        if left_out := lines_without_boards(evening):
            sentence = _("The file has no results of the lines without boards: %(lines)s.")
            self.stderr.write(sentence % {"lines": ", ".join(left_out)}, style_func=self.style.WARNING)


def chosen_season(competition: Competition, name: str | None, day: datetime.date | None) -> Season | None:
    calendar = Calendar(competition)
    year = season_year(name) if name else calendar.year_of(day) if day else None
    if year is None:
        return None
    if day and calendar.year_of(day) != year:
        raise Refusal(_("%(date)s is not in season %(season)s.") % {"date": date_format(day), "season": name})
    if year not in calendar.seasons:
        raise Refusal(_("There is no season %(season)s.") % {"season": Season(year=year)})
    return calendar.seasons[year]


def chosen_evenings(
    competition: Competition, season: Season | None, day: datetime.date | None, sitting: int | None
) -> QuerySet[Evening]:
    evenings = competition.evenings.played().filter(**given(season=season, date=day, sitting=sitting))
    if day and not evenings.exists():
        raise Refusal(_("There is no result for %(evening)s.") % {"evening": Evening(date=day, sitting=sitting or 1)})
    return evenings


def chosen_evening(competition: Competition, day: datetime.date | None, sitting: int | None) -> Evening:
    if not day:
        raise Refusal(_("Such a file holds one evening. Choose it with --date."))
    if not (evening := competition.evenings.filter(date=day, sitting=sitting or 1).first()):
        raise Refusal(_("There is no result for %(evening)s.") % {"evening": Evening(date=day, sitting=sitting or 1)})
    return evening


def chosen_lineup(
    competition: Competition, season: Season | None, day: datetime.date | None, sitting: int | None
) -> Lineup | None:
    evenings = competition.evenings.exclude(published_lines=None).exclude(status=Evening.Status.CANCELLED)
    evening = evenings.filter(**given(season=season, date=day, sitting=sitting or (1 if day else None))).last()
    if day and not evening:
        sentence = _("There is no published line-up for %(evening)s.")
        raise Refusal(sentence % {"evening": Evening(date=day, sitting=sitting or 1)})
    return published_lineup(evening) if evening else None


def given(**options: object) -> dict[str, object]:
    return {name: value for name, value in options.items() if value}


def chosen_as_of(
    competition: Competition, season: Season | None, day: datetime.date | None, sitting: int | None
) -> AsOf | None:
    season = season or latest_season(competition)
    if season is None:
        return None
    return as_of_day(season, day, sitting or MAX_SITTING) if day else as_of_latest(season)
