"""Saving and deleting start values."""

import datetime

from club.models import Competition, Player
from club.models.stored import stored_version
from ranking.models import StartValue
from ranking.services.write_frame.competition_change import recalculating


def save_start_value(start_value: StartValue) -> None:
    with recalculating(start_value.competition) as change:
        stored = stored_version(start_value)
        for version in filter(None, (stored, start_value)):
            change.season_of(version.date)
            change.affects(version.date)
        start_value.save()


def delete_start_value(start_value: StartValue) -> None:
    with recalculating(start_value.competition) as change:
        change.affects(start_value.date)
        start_value.delete()


def start_value_on(competition: Competition, player: Player, day: datetime.date) -> StartValue:
    """The stored one, or a new one that has no value yet."""
    when = {"competition": competition, "player": player, "date": day}
    return StartValue.objects.filter(**when).first() or StartValue(**when)
