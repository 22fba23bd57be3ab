"""Saving, moving and removing an evening."""

import datetime

from django.db.models import F
from django.utils import timezone
from django.utils.translation import gettext as _

from club.models import Competition, Evening, Participation, Player, ResultImport, Scoresheet
from club.models.stored import stored_version
from club.services.calendar import require_open
from club.services.current_write import warn
from club.services.refusal import Refusal
from ranking.services.calendar.moved_in import release_members
from ranking.services.results import side_effects
from ranking.services.results.deal_changes import take_back_deals
from ranking.services.results.spent_uploads import forget_spent_uploads
from ranking.services.write_frame.competition_change import CompetitionChange, recalculating

FURTHEST_AHEAD = datetime.timedelta(days=5 * 365)


class ChangedMeanwhile(Refusal):
    def __init__(self) -> None:
        super().__init__(_("Someone else has just changed this evening, so your change was not stored."))


def require_unchanged(evening: Evening, revision_seen: int | None) -> None:
    """Refuse a form that was opened before someone else's change. The caller holds the write lock."""
    if revision_seen is None or not Evening.objects.filter(id=evening.id, revision=revision_seen).exists():
        raise ChangedMeanwhile


def require_to_play(evening: Evening) -> None:
    """Refuse to prepare an evening that is over or off. The caller holds the write lock."""
    evening.refresh_from_db()
    require_open([evening.season])
    if evening.is_played:
        raise Refusal(
            _("%(evening)s already has a result, so its line-up can no longer change.") % {"evening": evening}
        )
    if evening.is_cancelled:
        raise Refusal(_("%(evening)s has been cancelled.") % {"evening": evening})


def status_before_play(evening: Evening) -> Evening.Status:
    """The status that the evening has when it is neither played nor cancelled."""
    return Evening.Status.PUBLISHED if evening.id and evening.published_lines.exists() else Evening.Status.PLANNED


def fields_without_result(evening: Evening) -> dict[str, object]:
    return {"status": status_before_play(evening), "scoring": Evening.Scoring.PAIRS, "divisor": 1, "across": False}


def mark_changed(evening: Evening) -> None:
    """Raise the evening's revision, by which a script can tell with `require_unchanged` that it has changed."""
    Evening.objects.filter(id=evening.id).update(revision=F("revision") + 1)
    evening.refresh_from_db(fields=["revision"])


def save_evening(evening: Evening) -> None:
    """Store a new or edited evening, and recalculate if a result moves or stops counting."""
    if evening.date > timezone.localdate() + FURTHEST_AHEAD:
        raise Refusal(_("Check the year of %(date)s.") % {"date": evening.date.isoformat()})
    with recalculating(evening.competition) as change:
        stored = stored_version(evening)
        for version in filter(None, (stored, evening)):
            version.season = change.season_of(version.date)
        if stored and stored.is_played and _effect(stored) != _effect(evening):
            change.affects(min(stored.date, evening.date))
        if stored and stored.date != evening.date and stored.start_values.exists():
            taken = evening.competition.start_values.filter(date=evening.date).values("player")
            stored.start_values.exclude(player__in=taken).update(date=evening.date)
            change.affects(min(stored.date, evening.date))
        evening.save()
        if stored is None or stored.date != evening.date:
            if not evening.competition.evenings.played().filter(date__gte=evening.date).exists():
                change.backdate_members(evening.date)
            if stored:
                release_members(change, stored.date)
        mark_changed(evening)


def _effect(evening: Evening) -> tuple[object, ...]:
    return evening.date, evening.sitting, evening.counts, evening.rounds


def remove_result(evening: Evening) -> None:
    """Remove the scores and boards, and what came only with them. The evening and any draft stay."""
    with recalculating(evening.competition) as change:
        evening.refresh_from_db()
        change.season_of(evening.date)
        if evening.is_played:
            sources = list(ResultImport.objects.filter(evenings__evening=evening).order_by("-id"))
            newcomers = list(Player.objects.filter(added_by__in=sources))
            for source in sources:
                if source.evenings.count() == 1:
                    side_effects.warn_of_unnoted_numbers(source)
            evening.scores.all().delete()
            if evening.scoresheets.exclude(state=Scoresheet.State.DRAFT).delete()[0]:
                warn(_("The boards of this evening go too, with any corrections by the director."))
            for imported in evening.imports.order_by("-source"):
                take_back_deals(evening, imported.deal_changes)
            evening.imports.all().delete()
            Evening.objects.filter(id=evening.id).update(**fields_without_result(evening))
            evening.refresh_from_db()
            forget_spent_uploads(evening)
            mark_changed(evening)
            change.affects(evening.date)
            _forget_sources(change, sources, newcomers)
            if Competition.objects.filter(id=evening.competition_id, members_dated=evening.date).exists():
                warn(
                    _(
                        "The evening stays, and the imported start values and pairs keep its date. If that date is "
                        "wrong, move or delete the evening too."
                    )
                )


def _forget_sources(change: CompetitionChange, sources: list[ResultImport], newcomers: list[Player]) -> None:
    """An import that holds other evenings too stays, and loses only the players who are in none of those."""
    if gone := side_effects.remove_unused(newcomers):
        sentence = _("Players who came with this result, and are in no other, go too: %(names)s.")
        warn(sentence % {"names": side_effects.names_of(gone)})
    for source in sources:
        if not source.evenings.exists():
            if source.numbered_players or source.spellings.exists():
                warn(_("The spellings and federation numbers that came with this result are forgotten."))
            side_effects.take_back_names(source)
            side_effects.take_back_date(change, source)
            source.delete()


def delete_evening(evening: Evening) -> None:
    with recalculating(evening.competition) as change:
        change.season_of(evening.date)
        if evening.scores.exists():
            raise Refusal(_("This evening has a result; remove that first."))
        if evening.scoresheets.exists():
            raise Refusal(_("This evening has a draft of its boards; discard that first."))
        if evening.start_values.exists():
            change.affects(evening.date)
        evening.delete()
        release_members(change, evening.date)


def save_excuse(participation: Participation) -> None:
    """Store whether, and why, a score does not count for one of its players."""
    with recalculating(participation.evening.competition) as change:
        participation.save(update_fields=["excuse"])
        mark_changed(participation.evening)
        change.affects(participation.evening.date)
