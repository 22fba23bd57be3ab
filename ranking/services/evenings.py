"""Planning, moving and removing evenings."""

import datetime

from django.db.models import F
from django.utils import timezone
from django.utils.translation import gettext as _

from club.models import Competition, Evening, Participation
from club.services.refusal import Refusal
from ranking.services.change import changing


def last_playing_day(competition: Competition) -> datetime.date:
    """The latest playing day up to today, which is the one that a result is most likely for."""
    today = timezone.localdate()
    if competition.weekday is None:
        return today
    return today - datetime.timedelta(days=(today.weekday() - competition.weekday) % 7)


def require_unchanged(evening: Evening, revision_seen: int) -> None:
    """Refuse a form that was opened before someone else's change. The caller holds the write lock."""
    if not Evening.objects.filter(id=evening.id, revision=revision_seen).exists():
        raise Refusal(_("Someone else has just changed this evening. Open it again to see what they did."))


def mark_changed(evening: Evening) -> None:
    Evening.objects.filter(id=evening.id).update(revision=F("revision") + 1)
    evening.refresh_from_db(fields=["revision"])


def save_evening(evening: Evening) -> None:
    with changing(evening.competition) as change:
        stored = Evening.objects.filter(id=evening.id or 0).first()
        for version in filter(None, (stored, evening)):
            version.season = change.season_of(version.date)
        if stored and stored.is_played and _effect(stored) != _effect(evening):
            change.affects(min(stored.date, evening.date))
        evening.save()
        mark_changed(evening)


def _effect(evening: Evening) -> tuple[object, ...]:
    return evening.date, evening.sitting, evening.counts


def remove_result(evening: Evening) -> None:
    """Remove the scores. The evening itself stays, ready for another result."""
    with changing(evening.competition) as change:
        evening.refresh_from_db()
        change.season_of(evening.date)
        if evening.is_played:
            evening.scores.all().delete()
            evening.status, evening.scoring, evening.divisor = Evening.Status.PLANNED, Evening.Scoring.PAIRS, 1
            evening.save()
            mark_changed(evening)
            change.affects(evening.date)


def delete_evening(evening: Evening) -> None:
    with changing(evening.competition) as change:
        change.season_of(evening.date)
        if evening.scores.exists():
            raise Refusal(_("This evening has a result; remove that first."))
        evening.delete()


def save_excuse(participation: Participation) -> None:
    """Store whether, and why, a score does not count for one of its players."""
    with changing(participation.evening.competition) as change:
        participation.save(update_fields=["excuse"])
        mark_changed(participation.evening)
        change.affects(participation.evening.date)
