"""Signing off and on. `by` is a committee member's user name; the deadline binds only members."""

import datetime
from collections.abc import Iterable, Sequence

from django.db.models import QuerySet
from django.utils import timezone
from django.utils.formats import date_format
from django.utils.translation import gettext as _

from club.models import Evening, Holiday, Notice, Player
from club.services import attendance
from club.services.refusal import Refusal
from club.services.transactions import write_transaction
from ranking.queries.sign_off.notice_effects import (
    AttendanceRows,
    attendance_rows,
    closed_among,
    evenings_of,
    still_holds,
)
from ranking.queries.sign_off.plans import Kind, Plan, regular_partners
from ranking.services.calendar.evenings import require_to_play

# Someone may say so when they have already gone. An earlier first day is a slip in the year.
LONGEST_GONE = datetime.timedelta(days=31)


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
    In a trio, `other` is also who rests, or with which of the others the player comes after all.
    """
    require_to_play(evening)
    about_whom = {"partner" if other and kind == Kind.BOTH_ON else "other": other}
    plan = Plan(player, evening)
    # Signing off again is news if the third of a trio has become free since.
    if not (kind == Kind.BOTH_OFF and plan.free_mates):
        _refuse_repeat(player.notices.filter(evening=evening, kind=kind, **about_whom))
    if other and other == plan.partner and kind == Kind.WITH_OTHER:
        # The two have chosen each other.
        _refuse_repeat(other.notices.filter(evening=evening, kind=kind, other=player))
    if not (by or plan.is_open):
        raise too_late(evening)
    if not _is_on_offer(plan, kind, other):
        raise Refusal(_("Something has just changed for this evening. Please look again, and choose anew."))
    partners = _spoken_for(plan, kind, other, partner_too)
    before = attendance_rows([evening])
    if kind in (Kind.OFF, Kind.BOTH_OFF):
        attendance.mark(evening, [player, *partners], is_coming=False)
    elif kind in (Kind.ON, Kind.BOTH_ON):
        attendance.split_up(evening, [player])
        attendance.mark(evening, [player, *partners], is_coming=True)
    elif kind == Kind.RESTS and plan.trio and other:
        attendance.let_rest(evening, plan.trio, other)
    elif kind == Kind.WITH_OTHER:
        _come_with(plan, other)
        attendance.mark(evening, partners, is_coming=False)
    else:
        attendance.mark(evening, partners, is_coming=False)
        attendance.seek_partner(evening, player)
        if len(plan.free_mates) == 2:
            attendance.pair_up(evening, *plan.free_mates)
    notice = Notice(
        player=player, kind=kind, other=None if kind == Kind.BOTH_ON else other, evening=evening, made_by=by
    )
    notice.partner, notice.second_partner = [*partners, None, None][:2]
    concerned = [plan.partner, Plan(player, evening).partner, *(plan.trio.players if plan.trio else ())]
    return _save_notice(notice, before, [evening], filter(None, concerned))


def _is_on_offer(plan: Plan, kind: str, other: Player | None) -> bool:
    if kind == Kind.RESTS:
        return other in plan.may_be_told_to_rest
    if kind == Kind.BOTH_ON and plan.trio and other not in plan.absent_mates:
        return False
    return kind in plan.choices


def _spoken_for(plan: Plan, kind: str, other: Player | None, partner_too: bool) -> list[Player]:
    """The regular partners whom the notice signs off or on."""
    if plan.trio:
        return plan.free_mates if kind == Kind.BOTH_OFF else [other] if kind == Kind.BOTH_ON and other else []
    for_both = kind in (Kind.BOTH_OFF, Kind.BOTH_ON, Kind.SEEKING_INSTEAD) or (partner_too and plan.is_as_usual)
    return [plan.regular_partner] if for_both and plan.regular_partner else []


def _come_with(plan: Plan, other: Player | None) -> None:
    if other is None:
        raise Refusal(_("Choose whom you are coming with."))
    is_arranged = other == plan.partner and not plan.is_as_usual
    if not (is_arranged or plan.is_available(other)):
        # One sentence for every cause: a member is not to learn who is away from home.
        sentence = _("%(name)s cannot be chosen yet. Ask them to say on their own page that they seek a partner.")
        raise Refusal(sentence % {"name": other})
    if plan.trio and len(plan.trio.free) == 3:
        # The other two are told that they play, so they still do if this falls through.
        attendance.let_rest(plan.evening, plan.trio, plan.player)
    attendance.split_up(plan.evening, [plan.player])
    attendance.pair_up(plan.evening, plan.player, other)


@write_transaction()
def note_absence(
    player: Player,
    first_day: datetime.date,
    last_day: datetime.date,
    partner: Player | None,
    by: str = "",
    second_partner: Player | None = None,
) -> Notice:
    """Store a holiday for the player, and for the regular partner or the rest of a trio if given.

    An evening that is past its deadline stays as it is; the holiday holds for the other days.
    """
    partners = regular_partners(player)
    players = [each for each in (player, partner, second_partner) if each]
    if not set(players[1:]) <= set(partners) or (second_partner and partner in (None, second_partner)):
        raise Refusal(_("You can only do this for yourself and your regular partner."))
    _require_current(first_day, last_day)
    period = {"first_day": first_day, "last_day": last_day}
    notice = Notice(player=player, kind=Kind.AWAY, partner=partner, second_partner=second_partner, made_by=by, **period)
    evenings = list(evenings_of(notice))
    closed = [] if by else closed_among(evenings)
    still_open = [each for each in evenings if each not in closed]
    if not any(Plan(each, evening).is_coming for evening in still_open for each in players):
        _refuse_repeat(player.notices.filter(partner=partner, second_partner=second_partner, **period))
    stay_on = [(evening, each) for evening in closed for each in players if Plan(each, evening).is_coming]
    if stay_on and not still_open and closed[-1].date == last_day:
        raise too_late(stay_on[0][0])
    before = attendance_rows(evenings)
    holidays = [Holiday(player=each, starts_on=first_day, ends_on=last_day) for each in players]
    for holiday in holidays:
        attendance.save_holiday(holiday, except_for=closed)
    for evening, each in stay_on:
        evening.attendances.get_or_create(player=each, defaults={"is_coming": True})
    notice.holiday_ids = [holiday.id for holiday in holidays]
    return _save_notice(notice, before, evenings, partners)


def _require_current(first_day: datetime.date, last_day: datetime.date) -> None:
    if last_day < timezone.localdate():
        raise Refusal(_("These days have passed. Please check the dates."))
    if first_day < timezone.localdate() - LONGEST_GONE:
        sentence = _("The first day, %(date)s, is long past. Check the year, or choose today.")
        raise Refusal(sentence % {"date": date_format(first_day, "j F Y")})


def too_late(evening: Evening) -> Refusal:
    return Refusal(
        _("It is too late to change %(evening)s here. Please call %(whom)s.")
        % {"evening": evening, "whom": evening.competition.whom_to_call.rstrip(".") or _("the committee")}
    )


def _refuse_repeat(same: QuerySet[Notice]) -> None:
    if (latest := same.first()) and still_holds(latest):
        raise AlreadyNoted(latest)


def _save_notice(
    notice: Notice, before: AttendanceRows, evenings: Sequence[Evening], also_concerned: Iterable[Player]
) -> Notice:
    """The rows of those for whom it speaks are kept even if unchanged, so that a later word about them is noticed."""
    after = attendance_rows(evenings)
    keys = [key for key in before | after if before.get(key) != after.get(key) or key[1] in notice.speaks_for]
    notice.changed = [[*key, before.get(key), after.get(key)] for key in keys]
    notice.save()
    notice.concerns.add(notice.player, *also_concerned, *(player for _evening, player in keys))
    return notice
