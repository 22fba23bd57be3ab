"""The start values in a member list: from when they hold, and which must leave a ranking alone."""

import datetime
from decimal import Decimal

from django.utils import timezone
from django.utils.translation import gettext as _

from club.formats.records import MemberRow
from club.models import Competition, Player
from club.services.calendar import Calendar
from club.services.refusal import Refusal
from ranking.rules.rounding import rounded
from ranking.rules.settings import MAX_WINDOW
from ranking.services.players.member_import_report import MemberImportReport
from ranking.services.players.start_values import start_value_on
from ranking.services.write_frame.competition_change import CompetitionChange


def provisional_day(competition: Competition) -> datetime.date | None:
    """The date that start values bear until the next result, if the latest result is of no help in dating them."""
    latest, today = competition.evenings.played().last(), timezone.localdate()
    if competition.members_dated:
        return competition.members_dated
    if latest is None:
        return min([today, *competition.evenings.values_list("date", flat=True)])
    # A season that is over shows its final standings, so a value dated in it would not be seen.
    calendar = Calendar(competition)
    return calendar.start_of(calendar.year_of(today)) if today > latest.season.ends_on else None


class StartValueImporter:
    def __init__(self, change: CompetitionChange, report: MemberImportReport, is_day_given: bool) -> None:
        self.change, self.competition, self.report = change, change.competition, report
        self.day, self.is_day_given = report.day, is_day_given

    def take(self, player: Player, row: MemberRow) -> None:
        if row.start_value is None:
            return
        value, brought = rounded(row.start_value, 2), list(map(str, row.recent_points[:MAX_WINDOW]))
        if not -100 <= value <= 200:
            raise Refusal(_("A start value lies between −100 and 200."))
        theirs = list(self.competition.start_values.filter(player=player))
        same = next((each for each in theirs if (each.value, each.brought) == (value, brought)), None)
        was_imported = self._note(player, value, brought)
        # With another date, the same list corrects the date.
        if same and (same.date == self.day or not self.is_day_given):
            return
        has_played = player.participations.filter(evening__competition=self.competition).exists()
        is_outdated = was_imported and has_played and not same
        # Points from the club's former program were played for, and a bare start value is an estimate.
        if is_outdated or (not brought and any(each.brought for each in theirs)):
            self.report.passed_over.append(player)
            return
        if same:
            self.change.affects(same.date)
            same.delete()
        start_value = start_value_on(self.competition, player, self.day)
        start_value.value, start_value.brought = value, brought
        self.change.season_of(self.day)
        self.change.affects(self.day)
        start_value.save()
        self.report.start_values += 1
        if player.standings.filter(season__competition=self.competition).exists():
            self.report.restarted.append((player, value))

    def _note(self, player: Player, value: Decimal, brought: list[str]) -> bool:
        """Remember this value. Returns whether a list has given it before."""
        figures = " ".join([str(value), *brought])
        if player.imported_start_values.filter(competition=self.competition, figures=figures).exists():
            return True
        player.imported_start_values.create(competition=self.competition, figures=figures)
        return False
