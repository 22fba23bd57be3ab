"""The attendance step: who comes, and with whom."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from django.contrib import messages
from django.contrib.auth.decorators import permission_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils.translation import gettext as _

from club.models import Evening, Holiday, Notice, Player
from club.services.attendance import Turnout
from club.services.name_matching import Roster
from club.services.refusal import Refusal
from club.services.trio_turnout import TrioTurnout
from ranking.admin.evening_steps.desk_forms import (
    DeskForm,
    GuestForm,
    HolidayForm,
    PairingForm,
    SubstituteForm,
    button_value,
    players_in,
)
from ranking.admin.evening_steps.no_shows import takes_no_shows
from ranking.admin.evening_steps.steps import step_page, step_url
from ranking.queries.lineups.lineup import published_lineup
from ranking.queries.lineups.proposal import Proposal
from ranking.queries.lineups.repairs import LateChanges
from ranking.queries.player_list import filed
from ranking.queries.sign_off.guests import requests_for
from ranking.queries.sign_off.wording import describe
from ranking.rules.line_sizes import tables_for
from ranking.services.lineups import attendance_desk
from ranking.web.figures import together


@dataclass(frozen=True)
class PlayerState:
    player: Player
    is_coming: bool
    holiday: Holiday | None
    other_partner: Player | None
    is_resting: bool

    @property
    def can_come(self) -> bool:
        return self.is_coming or self.is_resting


@dataclass(frozen=True)
class PairRow:
    value: str
    players: list[PlayerState]
    trio: TrioTurnout | None

    @property
    def anyone_comes(self) -> bool:
        return any(each.is_coming for each in self.players)


@permission_required("club.change_attendance", raise_exception=True)
@takes_no_shows
def attendance(request: HttpRequest, evening_id: int) -> HttpResponse:
    evening = get_object_or_404(Evening, id=evening_id)
    proposal, roster = Proposal(evening), Roster.load()
    forms = [form(request.POST, proposal, roster) for form in (PairingForm, SubstituteForm, GuestForm, HolidayForm)]
    sent = next((form for form in forms if form.is_bound), None)
    reasons: Sequence[str] = ()
    if request.method == "POST" and not (sent and sent.errors):
        try:
            anchor = _submit(request, sent) if sent else _tap(request, evening)
            return redirect(f"{step_url(evening, 'attendance')}#{anchor}")
        except Refusal as refusal:
            reasons = refusal.reasons
    published = published_lineup(evening)
    regular_pairs = sorted(proposal.turnout.pairs_and_trios, key=lambda pair: filed(pair[0]))
    return step_page(
        request,
        evening,
        "attendance",
        proposal=proposal,
        reasons=reasons,
        tables=tables_for(len(proposal.entrants)),
        late=published and LateChanges(proposal, published),
        regular_pairs=[_row(proposal, pair) for pair in regular_pairs],
        one_off_pairs=[(button_value(pair), pair) for pair in proposal.turnout.one_off_pairs],
        suggested_pairs=[(button_value(pair), pair) for pair in proposal.suggested_pairs],
        resting_to_ask=[(button_value(pair), pair) for pair in proposal.resting_to_ask],
        singles=[(player, proposal.ranking(player)) for player in proposal.singles],
        guest_requests=requests_for(evening),
        notices=[(notice, describe(notice)) for notice in Notice.objects.about(evening).with_names()],
        callers=[(each.id, roster.label(each)) for each in roster.by_id.values() if not each.has_left(evening.date)],
        **{str(form.prefix): form for form in forms},
    )


def _row(proposal: Proposal, pair: Sequence[Player]) -> PairRow:
    turnout = proposal.turnout
    partner_of = {one: other for both in turnout.one_off_pairs for one, other in (both, both[::-1])}
    states = [
        PlayerState(
            player,
            player in turnout.coming,
            turnout.holidays.get(player.id),
            partner_of.get(player),
            player in turnout.resting,
        )
        for player in pair
    ]
    return PairRow(button_value(pair), states, turnout.trio_of(*pair))


def _tap(request: HttpRequest, evening: Evening) -> str:
    """Do what the button says. Returns where on the page its user was."""
    post = request.POST
    if value := post.get("absent") or post.get("coming"):
        players = players_in(value)
        before = Proposal(evening).turnout if "absent" in post else None
        attendance_desk.mark(evening, players, is_coming="coming" in post)
        for sentence in _effects_of_absence(before, players) if before else ():
            messages.success(request, sentence)
        return f"player-{players[0].id}"
    if value := post.get("rests"):
        (player,) = players_in(value, 1)
        attendance_desk.let_rest(evening, player)
        return f"player-{player.id}"
    if value := post.get("pair"):
        attendance_desk.pair_up(evening, *players_in(value, 2))
    elif value := post.get("split"):
        attendance_desk.split_up(evening, players_in(value))
    return "singles"


def _effects_of_absence(before: Turnout, absent: Sequence[Player]) -> Iterator[str]:
    """What signing these players off does to others."""
    for pair in before.one_off_pairs:
        if set(pair) & set(absent):
            yield _("%(pair)s are no longer a pair. To undo that, pair them up again.") % {"pair": together(pair)}
    for trio in before.trios:
        if trio.resting and trio.resting not in absent and set(trio.players) & set(absent):
            yield _("%(name)s was to rest and is now expected, but may not know that.") % {"name": trio.resting}


def _submit(request: HttpRequest, form: DeskForm) -> str:
    form.save()
    if isinstance(form, HolidayForm):
        # It may lie weeks ahead, and then nothing on this page shows it.
        messages.success(request, _("The holiday is noted."))
    return "singles"
