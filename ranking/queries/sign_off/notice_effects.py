"""What a notice did to the attendance, and what undoing it would do."""

import datetime
from collections.abc import Iterable
from typing import Any

from django.db.models import Q
from django.utils import timezone

from club.models import Attendance, Evening, Holiday, Notice
from club.models.evening import Evenings
from ranking.queries.lineups.proposal import Proposal
from ranking.queries.sign_off.plans import Plan

FIELDS = ["is_coming", "partner_id", "seeks_partner"]
AttendanceRows = dict[tuple[int, int], list[Any] | None]
"""The `FIELDS` by evening and player. None where nothing has been said."""


def attendance_rows(evenings: Iterable[Evening | int]) -> AttendanceRows:
    rows = Attendance.objects.filter(evening__in=evenings).values_list("evening", "player", *FIELDS)
    return {(evening, player): values for evening, player, *values in rows}


def rows_before(notice: Notice) -> AttendanceRows:
    return {(evening, player): before for evening, player, before, _after in notice.changed}


def evenings_of(notice: Notice) -> Evenings:
    """The evenings that the notice is about, as far as they are still to be played."""
    days = Q(date__range=(notice.first_day, notice.last_day))
    return Evening.objects.to_play().filter(Q(id=notice.evening_id) if notice.evening_id else days)


def closed_among(evenings: Iterable[Evening]) -> list[Evening]:
    """Those past their deadline. An earlier day's evening matters only if it has a line-up."""
    late = [each for each in evenings if timezone.now() >= each.deadline]
    return [each for each in late if each.is_published or each.date >= timezone.localdate()]


def evenings_changed_since(notice: Notice) -> set[int]:
    now = attendance_rows({row[0] for row in notice.changed})
    return {evening for evening, player, _before, after in notice.changed if now.get((evening, player)) != after}


def still_holds(notice: Notice) -> bool:
    """Whether its holidays, or the attendance at its evening, are as the notice left them."""
    if notice.undone_at:
        return False
    if notice.evening_id:
        return bool(notice.changed) and not evenings_changed_since(notice)
    periods = list(Holiday.objects.filter(id__in=notice.holiday_ids).values_list("starts_on", "ends_on"))
    return bool(periods) and periods == [(notice.first_day, notice.last_day)] * len(notice.holiday_ids)


def later_holiday(notice: Notice, player_id: int, day: datetime.date) -> Holiday | None:
    """The first holiday given after this one that keeps the player away on that day."""
    if not notice.holiday_ids:
        return None
    later = Holiday.objects.filter(player=player_id, id__gt=max(notice.holiday_ids))
    return later.filter(starts_on__lte=day, ends_on__gte=day).order_by("id").first()


def rows_after_undo(notice: Notice) -> AttendanceRows:
    """The rows that undoing puts back. What has been said since about an evening stays, a later holiday included."""
    days = dict(evenings_of(notice).exclude(id__in=evenings_changed_since(notice)).values_list("id", "date"))
    rows = {key: row for key, row in rows_before(notice).items() if key[0] in days}
    own = [(evening, player) for evening, player in rows if player in notice.speaks_for]
    still_away = {(evening, player) for evening, player in own if later_holiday(notice, player, days[evening])}
    for (evening, player), row in rows.items():
        if (evening, player) in still_away:
            rows[evening, player] = None
        elif row and (evening, row[1]) in still_away:
            rows[evening, player] = [row[0], None, row[2]]
    return rows


def undo_affects(notice: Notice, evening: Evening) -> bool:
    """Whether undoing would change who comes to this evening, or with whom."""
    regulars = {player.id for player in Proposal(evening).turnout.regulars}
    holidays = Holiday.objects.filter(starts_on__lte=evening.date, ends_on__gte=evening.date)

    def coming(rows: AttendanceRows, away: Iterable[Holiday]) -> dict[int, int | None]:
        said = {player: row for (where, player), row in rows.items() if row and where == evening.id}
        expected = regulars - {holiday.player_id for holiday in away} - set(said)
        return dict.fromkeys(expected) | {player: row[1] for player, row in said.items() if row[0]}

    now = attendance_rows([evening])
    return coming(now, holidays) != coming(now | rows_after_undo(notice), holidays.exclude(id__in=notice.holiday_ids))


def plans_not_put_back(notice: Notice) -> list[Plan]:
    """The evenings on which the author of an undone notice is not back with what they had arranged, or as usual."""
    before = rows_before(notice)

    def is_back(plan: Plan) -> bool:
        is_regular = plan.player in plan.turnout.regulars
        was_coming, partner_id, _seeking = before.get((plan.evening.id, plan.player.id)) or (is_regular, None, False)
        can_come = plan.is_coming or plan.is_resting
        if not (was_coming and can_come):
            return bool(was_coming == can_come)
        if partner_id:
            return plan.partner is not None and plan.partner.id == partner_id
        if plan.trio:
            return plan.is_resting or plan.player in (plan.trio.pair or ())
        return plan.partner == plan.regular_partner

    plans = (Plan(notice.player, each) for each in evenings_of(notice).filter(date__gte=timezone.localdate()))
    return [plan for plan in plans if not is_back(plan)]
