"""Bringing a new guest: a member asks, and the committee answers. Only an approval changes who is expected."""

from decimal import Decimal

from django.utils.translation import gettext as _

from club.formats.people import require_name
from club.formats.placeholders import is_placeholder
from club.models import Evening, GuestRequest, Notice, Player
from club.services.name_matching import Written
from club.services.refusal import Refusal, reading
from club.services.transactions import write_transaction
from ranking.queries.sign_off.guests import request_in
from ranking.queries.sign_off.plans import Plan
from ranking.services.calendar.evenings import require_to_play
from ranking.services.lineups import attendance_desk
from ranking.services.sign_off import mail
from ranking.services.sign_off.signing_off import give_notice, too_late


@write_transaction()
def ask_to_bring(player: Player, evening: Evening, name: str, partner_stays_away: bool) -> None:
    """Store the request, in place of the member's earlier one for this evening."""
    require_to_play(evening)
    plan = Plan(player, evening)
    if not plan.is_open:
        raise too_late(evening)
    with reading(""):
        name = str(require_name(name))
    if is_placeholder(name):
        raise Refusal(_("Please give your guest's own name."))
    earlier = request_in(plan)
    GuestRequest.objects.update_or_create(
        evening=evening,
        player=player,
        defaults={
            "name": name,
            "partner_stays_away": partner_stays_away and plan.is_as_usual,
            # Sending the form again does not overrule the committee.
            "is_declined": bool(earlier and earlier.is_declined and earlier.name == name),
            "was_coming": plan.is_coming,
            "partner_then": plan.partner,
        },
    )


@write_transaction()
def withdraw(player: Player, evening: Evening) -> None:
    """Take a request back. It has changed nothing yet, so the deadline does not matter."""
    evening.guest_requests.filter(player=player).delete()


@write_transaction()
def approve(asked: GuestRequest, guest: Player | Written, start_value: Decimal | None, by: str) -> Notice:
    """Pair the member with a known player, or with a new guest, who gets the start value."""
    asked = _as_it_stands(asked)
    evening = asked.evening
    if isinstance(guest, Written):
        guest = attendance_desk.add_guest(evening, guest, None, start_value)
    else:
        Plan(asked.player, evening).proposal.require_free(guest, unless_with=asked.player)
    # The notice signs the guest on, so that undoing it takes them off again.
    evening.attendances.filter(player=guest, seeks_partner=False).delete()
    notice = give_notice(asked.player, evening, Notice.Kind.WITH_OTHER, by, guest, asked.partner_stays_away)
    asked.delete()
    mail.confirm(notice)
    return notice


@write_transaction()
def decline(asked: GuestRequest) -> None:
    """The request stays, so that the member sees the answer and the committee can still approve it."""
    asked = _as_it_stands(asked)
    asked.is_declined = True
    asked.save()


def _as_it_stands(asked: GuestRequest) -> GuestRequest:
    require_to_play(asked.evening)
    now = request_in(Plan(asked.player, asked.evening))
    if now is None or now.name != asked.name:
        raise no_longer_asked()
    return now


def no_longer_asked() -> Refusal:
    return Refusal(_("This request has been answered, changed or withdrawn in the meantime."))
