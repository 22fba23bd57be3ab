"""Starting, configuring, closing and reopening seasons."""

from django.utils.translation import gettext as _

from club.models import Competition, GuestRequest, Season
from club.services.calendar import Calendar, require_open
from club.services.refusal import Refusal
from club.services.transactions import write_transaction
from ranking.models import Ruleset, Title
from ranking.queries.champions import title_winners
from ranking.queries.series import series_in
from ranking.services.write_frame.competition_change import CompetitionChange, recalculating


def start_season(competition: Competition, year: int) -> Season:
    """That year's season. A new one copies the settings of the season before it."""
    with recalculating(competition) as change:
        return change.season(year)


def save_ruleset(ruleset: Ruleset) -> None:
    """Store a season's settings and recalculate from its start, or store a competition's defaults."""
    season = ruleset.season
    competition = season.competition if season else ruleset.competition
    assert competition
    with recalculating(competition) as change:
        if season:
            change.affects(change.season(season.year).starts_on)
        ruleset.save()


def move_season_start(season: Season) -> None:
    """Store a new first day. Evenings and start values that now lie across the border change season."""
    if season.starts_on.year != season.year:
        raise Refusal(_("Season %(season)s has to start in %(year)s.") % {"season": season, "year": season.year})
    with recalculating(season.competition) as change:
        change.season(season.year)
        season.save(update_fields=["starts_on"])
        change.affects(season.starts_on)
        _refile(change)


def delete_season(season: Season) -> None:
    with recalculating(season.competition) as change:
        season = change.season(season.year)
        days = (season.starts_on, season.ends_on)
        dated = (season.competition.start_values, season.competition.tournaments)
        if season.evenings.exists() or any(facts.filter(date__range=days).exists() for facts in dated):
            raise Refusal(_("Season %(season)s still has evenings, tournaments or start values.") % {"season": season})
        if series := series_in(season).filter(starts_on__gte=season.starts_on).first():
            raise Refusal(_("Season %(season)s still has the series %(name)s.") % {"season": season, "name": series})
        change.affects(season.starts_on)
        Season.objects.filter(id=season.id).delete()
        _refile(change)


def _refile(change: CompetitionChange) -> None:
    """Move evenings to the season that their date now falls in, and note what must be recalculated."""
    before, change.calendar = change.calendar, Calendar(change.competition)
    evenings = change.competition.evenings.all()
    dated = (evenings, change.competition.start_values, change.competition.tournaments)
    days = {day for facts in dated for day in facts.values_list("date", flat=True)}
    for day in sorted(days):
        if before.year_of(day) != change.calendar.year_of(day):
            old, new = change.season(before.year_of(day)), change.season_of(day)
            evenings.filter(date=day).update(season=new)
            change.affects(min(old.starts_on, new.starts_on))


@write_transaction()
def close_season(season: Season) -> None:
    """Freeze the season, and write down its champions."""
    season.refresh_from_db()
    require_open([season])
    for players in title_winners(season):
        Title.objects.create(season=season, **dict(zip(("player", "partner", "third"), players, strict=False)))
    # These name people who never came to the club.
    GuestRequest.objects.filter(evening__season=season).delete()
    season.closed = True
    season.save(update_fields=["closed"])


@write_transaction()
def reopen_season(season: Season) -> None:
    """Allow changes to the season again. Its titles are removed until it is closed again."""
    season.titles.all().delete()
    season.closed = False
    season.save(update_fields=["closed"])
