"""Setting up a series, and fixing its groups."""

import datetime
import re

from django.utils.formats import date_format
from django.utils.translation import gettext as _

from club.models import Competition
from club.models.stored import stored_version
from club.services.calendar import Calendar, require_open
from club.services.current_write import warn
from club.services.refusal import Refusal
from club.services.transactions import write_transaction
from ranking.models import Series, SeriesEntry
from ranking.queries.series import starts_unranked
from ranking.queries.series_entrants import entries_by_ranking
from ranking.queries.series_period import SeriesPeriod
from ranking.queries.trios import Trios
from ranking.rules.series import Measure, Period

LONGEST = datetime.timedelta(days=400)


def fix_groups(competition: Competition) -> None:
    """Write down the groups of every series that has begun. The caller holds the write lock."""
    if waiting := [series for series in competition.series.filter(entries=None) if series.has_entries]:
        calendar = Calendar(competition)
        for period in (SeriesPeriod(series, calendar) for series in waiting):
            if not period.frozen_by and period.evenings and SeriesEntry.objects.bulk_create(entries_by_ranking(period)):
                _warn_if_unranked(period.series)


def _warn_if_unranked(series: Series) -> None:
    if starts_unranked(series):
        sentence = _(
            "%(series)s starts on %(day)s, and so far no ranking tells the pairs apart on that day. Without one, the "
            "groups follow the alphabet. Give start values, start the series later, or move pairs once it has begun."
        )
        warn(sentence % {"series": series, "day": date_format(series.starts_on)})


def _require_open(series: Series) -> None:
    """A series that lies in two seasons can change until the second is closed."""
    require_open(filter(None, [SeriesPeriod(series).frozen_by]))


@write_transaction()
def save_series(series: Series) -> None:
    """Store a series. Its groups are made anew if the first day or the number of groups has changed."""
    stored = stored_version(series)
    if stored:
        _require_open(stored)
    _settle_days(series, stored)
    _settle_what_counts(series)
    if not SeriesPeriod(series).seasons:
        raise Refusal(_("That day lies in a season that does not exist yet. Plan the season first."))
    _require_open(series)
    if not stored and series.competition.series.filter(name=series.name, starts_on=series.starts_on).exists():
        warn(_("There is a series with this name and first day already. This adds a second one."))
    series.save()
    if stored and _grouping(stored) != _grouping(series) and series.entries.exists():
        sentence = _("The groups of %(series)s are made anew, and pairs that were moved by hand lose that place.")
        warn(sentence % {"series": series})
        series.entries.all().delete()
    if not series.entries.exists():
        _warn_if_unranked(series)
    fix_groups(series.competition)


def _grouping(series: Series) -> tuple[object, ...]:
    return series.has_entries, SeriesPeriod(series).first_day, series.groups


def _settle_days(series: Series, stored: Series | None) -> None:
    """Any day in a season or a calendar year becomes its first."""
    calendar = Calendar(series.competition)
    year = calendar.year_of(series.starts_on)
    if series.period == Period.SEASON:
        # The season's first day may have moved since, and left this day in the season before.
        is_unchanged = stored and (stored.period, stored.starts_on) == (series.period, series.starts_on)
        series.starts_on = calendar.start_of(series.starts_on.year if is_unchanged else year)
    elif series.period == Period.YEAR:
        series.starts_on = series.starts_on.replace(month=1, day=1)
    if series.period != Period.DATES:
        series.ends_on = None
    elif not series.ends_on or not series.starts_on <= series.ends_on <= series.starts_on + LONGEST:
        raise Refusal(_("Choose a last day within a year after the first."))


def _settle_what_counts(series: Series) -> None:
    # Stored letters have nothing between them. In a list, a word such as "and" must not be taken for three lines.
    if not re.fullmatch(r"[A-Za-z]*|[A-Za-z]([ ,]+[A-Za-z])*", series.lines):
        raise Refusal(_("Write the lines as letters, for instance: A, B."))
    series.lines = "".join(sorted(set(filter(str.isalpha, series.lines.upper()))))
    if series.takes_all_evenings and series.measure == Measure.MEAN_POINTS:
        raise Refusal(
            _("An evening that does not count has no ranking points. Leave those out, or decide by percentage.")
        )
    if series.is_run and series.min_evenings > series.evenings:
        raise Refusal(_("Nobody can play more evenings than there are."))
    if not series.is_for_pairs:
        series.groups = 1


@write_transaction()
def delete_series(series: Series) -> None:
    _require_open(series)
    series.delete()


@write_transaction()
def save_entry(entry: SeriesEntry) -> None:
    """Move a pair to another group, or let one join late."""
    series = entry.series
    _require_open(series)
    if not series.has_entries:
        raise Refusal(_("%(series)s has no groups: whoever plays takes part.") % {"series": series})
    if not series.entries.exists():
        raise Refusal(_("The groups can be changed once the first result of the series is in."))
    if entry.player1 == entry.player2:
        raise Refusal(_("Choose two different players."))
    if entry.group > series.groups:
        raise Refusal(_("The highest group number in this series is %(groups)s.") % {"groups": series.groups})
    players = Trios(series.competition_id).counts_as([entry.player1_id, entry.player2_id], series.starts_on)
    if other := series.entries.exclude(id=entry.id).filter(player1__in=players, player2__in=players).first():
        raise Refusal(_("%(pair)s are in this series already.") % {"pair": other})
    entry.save()


@write_transaction()
def delete_entry(entry: SeriesEntry) -> None:
    _require_open(entry.series)
    entry.delete()
