"""Signing off and on, and undoing that. `by` is a committee member's user name; the deadline binds only members."""

import datetime
from collections.abc import Iterable, Sequence
from typing import Any

from django.db.models import QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from club.models import Attendance, Evening, Holiday, Notice, Player
from club.services import attendance
from club.services.refusal import Refusal
from club.services.transactions import write_transaction
from ranking.queries.sign_off.plans import Kind, Plan, regular_partners
from ranking.services.calendar.evenings import require_to_play

FIELDS = ["is_coming", "partner_id", "seeks_partner"]
AttendanceRows = dict[tuple[int, int], list[Any]]
"""By evening and player."""


class AlreadyNoted(Exception):
    """The same notice has been stored already, as when a button is tapped twice."""

    def __init__(self, notice: Notice) -> None:
        self.notice = notice


@write_transaction()
def give_notice(
    player: Player, evening: Evening, kind: str, by: str = "", other: Player | None = None, partner_too: bool = False
) -> Notice:
    """Store what a player says about one evening, and change the attendance to match.

    `other` is whom the player comes with; `partner_too` then says that the regular partner stays away.
    """
    require_to_play(evening)
    _refuse_repeat(player.notices.filter(evening=evening, kind=kind, other=other))
    plan = Plan(player, evening)
    if not (by or plan.is_open):
        raise too_late(evening)
    if kind not in plan.choices:
        raise Refusal(_("Something has just changed for this evening. Please look again, and choose anew."))
    for_both = kind in (Kind.BOTH_OFF, Kind.BOTH_ON, Kind.SEEKING_INSTEAD) or (partner_too and plan.is_as_usual)
    partner = plan.regular_partner if for_both else None
    partners = [partner] if partner else []
    before = _attendance_rows([evening])
    if kind in (Kind.OFF, Kind.BOTH_OFF):
        attendance.mark(evening, [player, *partners], is_coming=False)
    elif kind in (Kind.ON, Kind.BOTH_ON):
        attendance.split_up(evening, [player])
        attendance.mark(evening, [player, *partners], is_coming=True)
    elif kind == Kind.WITH_OTHER:
        _come_with(plan, other)
        attendance.mark(evening, partners, is_coming=False)
    else:
        attendance.mark(evening, partners, is_coming=False)
        attendance.seek_partner(evening, player)
    notice = Notice(player=player, kind=kind, partner=partner, other=other, evening=evening, made_by=by)
    partners_then_and_now = [plan.partner, Plan(player, evening).partner]
    return _save_notice(
        notice, before, _attendance_rows([evening]), [each.id for each in partners_then_and_now if each]
    )


def _come_with(plan: Plan, other: Player | None) -> None:
    if other is None:
        raise Refusal(_("Choose whom you are coming with."))
    if not plan.is_available(other):
        # One sentence for every cause: a member is not to learn who is away from home.
        sentence = _("%(name)s cannot be chosen yet. Ask them to say on their own page that they seek a partner.")
        raise Refusal(sentence % {"name": other})
    attendance.split_up(plan.evening, [plan.player])
    attendance.pair_up(plan.evening, plan.player, other)


@write_transaction()
def note_absence(
    player: Player, first_day: datetime.date, last_day: datetime.date, partner: Player | None, by: str = ""
) -> Notice:
    """Store a holiday for the player, and for the regular partner if given."""
    period = {"first_day": first_day, "last_day": last_day}
    _refuse_repeat(player.notices.filter(partner=partner, **period))
    partners = regular_partners(player)
    if partner and partner not in partners:
        raise Refusal(_("You can only do this for yourself and your regular partner."))
    if last_day < timezone.localdate():
        raise Refusal(_("These days have passed. Please check the dates."))
    players = [player, partner] if partner else [player]
    evenings = list(_evenings_in(first_day, last_day))
    if not by:
        _require_in_time(evenings, players, if_coming=True)
    before = _attendance_rows(evenings)
    holidays = [Holiday(player=each, starts_on=first_day, ends_on=last_day) for each in players]
    for holiday in holidays:
        attendance.save_holiday(holiday)
    notice = Notice(player=player, kind=Kind.AWAY, partner=partner, made_by=by, **period)
    notice.holiday_ids = [holiday.id for holiday in holidays]
    return _save_notice(notice, before, _attendance_rows(evenings), [each.id for each in partners])


def _evenings_in(first_day: datetime.date, last_day: datetime.date) -> QuerySet[Evening]:
    return Evening.objects.to_play().filter(date__range=(max(first_day, timezone.localdate()), last_day))


def _require_in_time(evenings: Iterable[Evening], players: Sequence[Player], if_coming: bool) -> None:
    """Refuse if an evening is past its deadline and the change would affect one of these players there."""
    for evening in evenings:
        if timezone.now() >= evening.deadline:
            plans = [Plan(player, evening) for player in players]
            if any(plan.is_coming if if_coming else plan.regular_partner for plan in plans):
                raise too_late(evening)


def too_late(evening: Evening) -> Refusal:
    return Refusal(
        _("It is too late to change %(evening)s here. Please call %(whom)s.")
        % {"evening": evening, "whom": evening.competition.whom_to_call.rstrip(".") or _("the committee")}
    )


def _refuse_repeat(same: QuerySet[Notice]) -> None:
    if (latest := same.first()) and still_holds(latest):
        raise AlreadyNoted(latest)


def _attendance_rows(evenings: Iterable[Evening | int]) -> AttendanceRows:
    rows = Attendance.objects.filter(evening__in=evenings).values_list("evening", "player", *FIELDS)
    return {(evening, player): values for evening, player, *values in rows}


def _save_notice(
    notice: Notice, before: AttendanceRows, after: AttendanceRows, also_concerned: Sequence[int]
) -> Notice:
    keys = [key for key in before | after if before.get(key) != after.get(key)]
    notice.changed = [[*key, before.get(key), after.get(key)] for key in keys]
    notice.save()
    notice.concerns.set({notice.player_id, *also_concerned, *(player for _evening, player in keys)})
    return notice


def still_holds(notice: Notice) -> bool:
    """Whether the attendance and holidays are still as this notice left them, so that it can be undone safely."""
    if notice.undone_at or not (notice.changed or notice.holiday_ids):
        return False
    periods = Holiday.objects.filter(id__in=notice.holiday_ids).values_list("starts_on", "ends_on")
    if list(periods) != [(notice.first_day, notice.last_day)] * len(notice.holiday_ids):
        return False
    now = _attendance_rows({row[0] for row in notice.changed})
    return all(now.get((evening, player)) == after for evening, player, _before, after in notice.changed)


def require_undoable(notice: Notice, by: str) -> None:
    if not still_holds(notice):
        raise Refusal(_("This can no longer be undone, because something has changed since. Please choose anew."))
    if notice.evening:
        require_to_play(notice.evening)
        if not by and timezone.now() >= notice.evening.deadline:
            raise too_late(notice.evening)
    elif not by and notice.first_day and notice.last_day:
        players = [each for each in (notice.player, notice.partner) if each]
        _require_in_time(_evenings_in(notice.first_day, notice.last_day), players, if_coming=False)


@write_transaction()
def undo_notice(notice: Notice, by: str = "") -> Notice:
    """Put the attendance and holidays back as they were before the notice."""
    notice.refresh_from_db()
    if notice.undone_at:
        raise AlreadyNoted(notice)
    require_undoable(notice, by)
    Holiday.objects.filter(id__in=notice.holiday_ids).delete()
    to_play = set(Evening.objects.to_play().values_list("id", flat=True))
    rows = [row for row in notice.changed if row[0] in to_play]
    for evening, player, _before, _after in rows:
        Attendance.objects.filter(evening=evening, player=player).delete()
    Attendance.objects.bulk_create(
        Attendance(evening_id=evening, player_id=player, **dict(zip(FIELDS, before, strict=True)))
        for evening, player, before, _after in rows
        if before
    )
    notice.undone_at, notice.undone_by = timezone.now(), by
    notice.save()
    return notice
