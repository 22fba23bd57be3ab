"""Undoing a notice. `by` is a committee member's user name; the deadline binds only members."""

from django.utils import timezone
from django.utils.translation import gettext as _

from club.models import Attendance, Holiday, Notice
from club.services.refusal import Refusal
from club.services.transactions import write_transaction
from ranking.queries.sign_off.notice_effects import (
    FIELDS,
    AttendanceRows,
    closed_among,
    evenings_of,
    later_holiday,
    rows_after_undo,
    rows_before,
    still_holds,
    undo_affects,
)
from ranking.services.calendar.evenings import require_to_play
from ranking.services.sign_off.signing_off import AlreadyNoted, too_late


def require_undoable(notice: Notice, by: str) -> None:
    if not still_holds(notice):
        raise Refusal(_("This can no longer be undone, because something has changed since. Please choose anew."))
    if notice.evening:
        require_to_play(notice.evening)
        if not by and timezone.now() >= notice.evening.deadline:
            raise too_late(notice.evening)
    elif not by:
        for evening in closed_among(evenings_of(notice)):
            if undo_affects(notice, evening):
                raise too_late(evening)


@write_transaction()
def undo_notice(notice: Notice, by: str = "") -> Notice:
    """Put the attendance and holidays back as they were, except for what has been said since."""
    notice.refresh_from_db()
    if notice.undone_at:
        raise AlreadyNoted(notice)
    require_undoable(notice, by)
    rows = rows_after_undo(notice)
    _hand_over(notice, rows)
    Holiday.objects.filter(id__in=notice.holiday_ids).delete()
    for evening, player in rows:
        Attendance.objects.filter(evening=evening, player=player).delete()
    Attendance.objects.bulk_create(
        Attendance(evening_id=evening, player_id=player, **dict(zip(FIELDS, row, strict=True)))
        for (evening, player), row in rows.items()
        if row
    )
    notice.undone_at, notice.undone_by = timezone.now(), by
    notice.save()
    return notice


def _hand_over(notice: Notice, rows: AttendanceRows) -> None:
    """An arrangement that a later holiday keeps from coming back is for that holiday's undo to bring back."""
    before = rows_before(notice)
    for evening in evenings_of(notice):
        for player in notice.speaks_for:
            arranged, holiday = before.get((evening.id, player)), later_holiday(notice, player, evening.date)
            if not (arranged and holiday and (evening.id, player) in rows):
                continue
            keys = [(evening.id, each) for each in (player, arranged[1]) if each]
            for heir in Notice.objects.about(evening).filter(undone_at=None):
                if holiday.id in heir.holiday_ids and rows_before(heir).keys().isdisjoint(keys):
                    heir.changed += [[*key, before[key], rows[key]] for key in keys]
                    heir.save()
