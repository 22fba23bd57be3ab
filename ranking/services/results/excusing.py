"""Letting a score not count for a pair, or for one of its players."""

from collections.abc import Collection

from django.utils.translation import gettext as _

from club.models import Evening, Player
from club.services.refusal import Refusal
from ranking.services.calendar.evenings import mark_changed
from ranking.services.write_frame.competition_change import recalculating


def excuse(evening: Evening, players: Collection[Player], reason: str) -> None:
    """Keep the evening out of these players' rankings. Without a reason it counts for them again."""
    with recalculating(evening.competition) as change:
        evening.refresh_from_db()
        change.season_of(evening.date)
        for player in players:
            if not evening.participations.filter(player=player).update(excuse=reason):
                raise Refusal(_("%(name)s is no longer in this result.") % {"name": player})
        mark_changed(evening)
        change.affects(evening.date)
