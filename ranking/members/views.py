"""The page behind a personal link. A GET only ever looks, because mail scanners open every link."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from django.db.models import Q
from django.http import HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _

from club.formats.values import parse_whole_number
from club.models import Evening, Notice, Player
from club.services.refusal import Refusal
from club.services.transactions import write_transaction
from ranking.members.forms import AbsenceForm, NoticeForm, key_of, possible_partners, trio_buttons
from ranking.members.visit import Visit
from ranking.queries.places_awaited import places_awaited
from ranking.queries.player_history import known_in
from ranking.queries.sign_off.guests import request_in
from ranking.queries.sign_off.notice_effects import plans_not_put_back
from ranking.queries.sign_off.plans import Plan, competitions_of, evenings_to_come, regular_partners, trio_partners
from ranking.queries.sign_off.wording import describe
from ranking.services.players.privacy import hide_name
from ranking.services.sign_off import mail, signing_off, undoing

EVENINGS_SHOWN = 8
JUST_NOTED = "melding"


@dataclass(frozen=True)
class ShownNotice:
    notice: Notice
    sentence: str
    can_undo: bool


def overview(visit: Visit, evening_id: str = "") -> HttpResponse:
    request, player = visit.request, visit.player
    absence = AbsenceForm(request.POST, regular_partners(player), trio_partners(player))
    reasons: Sequence[str] = ()
    if request.method == "POST" and not absence.errors:
        try:
            return redirect(_act(visit, absence))
        except Refusal as refusal:
            reasons = refusal.reasons
    competitions = competitions_of(player)
    coming = list(evenings_to_come(player).filter(competition__in=competitions)[:EVENINGS_SHOWN])
    plans = {each: Plan(player, each) for each in coming if not each.is_cancelled}
    plan = next(iter(plans.values()), None)
    if evening_id:
        if not (chosen := evenings_to_come(player).to_play().filter(id=evening_id).first()):
            return redirect(visit.url)
        plan = plans.get(chosen) or Plan(player, chosen)
    notices = _notices(visit)
    just_noted = next((told for told in notices if str(told.notice.id) == request.GET.get(JUST_NOTED)), None)
    return visit.render(
        "overview",
        reasons=reasons,
        just_noted=just_noted,
        **(_exceptions_to(just_noted.notice) if just_noted and just_noted.notice.player == player else {}),
        notices=notices,
        plan=plan,
        guest_request=plan and request_in(plan),
        may_change=plan and (plan.is_open or visit.by),
        too_late=plan and signing_off.too_late(plan.evening),
        possible_partners=plan and possible_partners(plan),
        **(trio_buttons(plan) if plan else {}),
        seekers=plan and [(key_of(each), each, ranking) for each, ranking in plan.seekers],
        others=[(each, plans.get(each)) for each in coming if not plan or each != plan.evening],
        absence=absence,
        names_competition=len(competitions) > 1,
        places_awaited=places_awaited(player, competitions),
        profiles=[
            (each, reverse("profile", kwargs={"competition": each.slug, "one": player.id}))
            for each in competitions
            if known_in(each).filter(id=player.id).exists()
        ],
    )


def _exceptions_to(notice: Notice) -> dict[str, Any]:
    """What the confirmation has to add, because the notice or its undo could not do everything."""
    if notice.undone_at:
        return {"not_put_back": plans_not_put_back(notice)}
    return {"still_to_call": [signing_off.too_late(each) for each in notice.came_too_late_for]}


def _act(visit: Visit, absence: AbsenceForm) -> str:
    """Carry out the button that was pressed. Returns the address that shows the outcome."""
    post = visit.request.POST
    if "hide" in post:
        hide_name(visit.player, post["hide"] == "yes")
        return f"{visit.url}#name"
    try:
        with write_transaction():
            notice = _give(visit, absence)
            mail.confirm(notice)
    except signing_off.AlreadyNoted as repeated:
        notice = repeated.notice
    page = visit.evening_url(notice.evening_id) if notice.evening_id else visit.url
    return f"{page}?{JUST_NOTED}={notice.id}"


def _give(visit: Visit, absence: AbsenceForm) -> Notice:
    post, player = visit.request.POST, visit.player
    if absence.is_bound:
        said = absence.cleaned_data
        partner, second_partner = [*absence.partners.get(said["partner"], ()), None, None][:2]
        return signing_off.note_absence(player, said["first_day"], said["last_day"], partner, visit.by, second_partner)
    if "undo" in post:
        notice_id = parse_whole_number(post["undo"])
        if notice_id is None or not (own := player.notices.filter(id=notice_id).first()):
            raise Refusal(_("You can only undo what you have said yourself."))
        return undoing.undo_notice(own, visit.by)
    form = NoticeForm(post)
    evening = form.is_valid() and evenings_to_come(player).filter(id=form.cleaned_data["evening"]).first()
    if not isinstance(evening, Evening):
        raise Refusal(_("Something has just changed for this evening. Please look again, and choose anew."))
    kind = form.cleaned_data["kind"]
    company: dict[str, Any] = {name: form.cleaned_data[name] for name in ("other", "partner_too")}
    names_someone = kind in (Notice.Kind.WITH_OTHER, Notice.Kind.RESTS, Notice.Kind.BOTH_ON)
    return signing_off.give_notice(player, evening, kind, visit.by, **company if names_someone else {})


def _notices(visit: Visit) -> list[ShownNotice]:
    today = timezone.localdate()
    current = visit.player.notices_seen.filter(Q(evening__date__gte=today) | Q(last_day__gte=today))
    return [
        ShownNotice(notice, describe(notice, visit.player), _can_undo(notice, visit.player, visit.by))
        for notice in Notice.objects.filter(id__in=current).with_names()
    ]


def _can_undo(notice: Notice, player: Player, by: str) -> bool:
    try:
        undoing.require_undoable(notice, by)
    except Refusal:
        return False
    return notice.player == player
