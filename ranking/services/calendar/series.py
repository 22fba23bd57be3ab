"""Setting up a series, and fixing its groups."""

import datetime

from django.utils.formats import date_format
from django.utils.translation import gettext as _

from club.models import Competition, Season
from club.models.stored import stored_version
from club.services.calendar import Calendar, require_open
from club.services.current_write import warn
from club.services.refusal import Refusal
from club.services.transactions import write_transaction
from ranking.models import Series, SeriesEntry
from ranking.queries.series import groups_by_ranking, starts_unranked


def fix_groups(competition: Competition) -> None:
    """Write down the groups of every series that has begun. The caller holds the write lock."""
    for series in competition.series.filter(entries=None):
        season = _season_of(competition, series.starts_on)
        if season and not season.closed and season.evenings.counting().filter(date__gte=series.starts_on).exists():
            entries = SeriesEntry.objects.bulk_create(groups_by_ranking(series, season))
            if entries:
                _warn_if_unranked(series, season)


def _warn_if_unranked(series: Series, season: Season) -> None:
    if starts_unranked(series, season):
        sentence = _(
            "%(series)s starts on %(day)s, and so far no ranking tells the pairs apart on that day. Without one, the "
            "groups follow the alphabet. Give start values, start the series later, or move pairs once it has begun."
        )
        warn(sentence % {"series": series, "day": date_format(series.starts_on)})


def _season_of(competition: Competition, day: datetime.date) -> Season | None:
    calendar = Calendar(competition)
    return calendar.seasons.get(calendar.year_of(day))


def _require_open(series: Series) -> Season:
    if not (season := _season_of(series.competition, series.starts_on)):
        raise Refusal(_("That day lies in a season that does not exist yet. Plan the season first."))
    require_open([season])
    return season


@write_transaction()
def save_series(series: Series) -> None:
    """Store a series. Its groups are made anew if the first day or the number of groups has changed."""
    stored = stored_version(series)
    if stored:
        _require_open(stored)
    season = _require_open(series)
    series.save()
    if stored and (stored.starts_on, stored.groups) != (series.starts_on, series.groups) and series.entries.exists():
        sentence = _("The groups of %(series)s are made anew, and pairs that were moved by hand lose that place.")
        warn(sentence % {"series": series})
        series.entries.all().delete()
    if not series.entries.exists():
        _warn_if_unranked(series, season)
    fix_groups(series.competition)


@write_transaction()
def delete_series(series: Series) -> None:
    require_open(filter(None, [_season_of(series.competition, series.starts_on)]))
    series.delete()


@write_transaction()
def save_entry(entry: SeriesEntry) -> None:
    """Move a pair to another group, or let one join late."""
    series, players = entry.series, [entry.player1, entry.player2]
    _require_open(series)
    if not series.entries.exists():
        raise Refusal(_("The groups can be changed once the first result of the series is in."))
    if entry.player1 == entry.player2:
        raise Refusal(_("Choose two different players."))
    if entry.group > series.groups:
        raise Refusal(_("The highest group number in this series is %(groups)s.") % {"groups": series.groups})
    if other := series.entries.exclude(id=entry.id).filter(player1__in=players, player2__in=players).first():
        raise Refusal(_("%(pair)s are in this series already.") % {"pair": other})
    entry.save()


@write_transaction()
def delete_entry(entry: SeriesEntry) -> None:
    _require_open(entry.series)
    entry.delete()
