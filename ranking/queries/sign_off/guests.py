"""The requests to bring a guest that still stand."""

from club.models import Evening, GuestRequest, Player
from club.services.name_matching import Roster, Written, very_alike
from club.services.name_questions import SUGGESTIONS
from ranking.queries.sign_off.plans import Plan


def request_in(plan: Plan) -> GuestRequest | None:
    """The member's request, unless they have signed off or found another partner since."""
    asked = plan.evening.guest_requests.filter(player=plan.player).first()
    if asked is None or plan.player.has_left(plan.evening.date):
        return None
    has_signed_off = asked.was_coming and not (plan.is_coming or plan.is_resting)
    has_found_another = plan.partner not in (None, asked.partner_then, *plan.free_mates)
    return None if has_signed_off or has_found_another else asked


def requests_for(evening: Evening) -> list[GuestRequest]:
    if evening.is_played or evening.is_cancelled:
        return []
    found = (request_in(Plan(each.player, evening)) for each in evening.guest_requests.select_related("player"))
    return list(filter(None, found))


def waiting_for(evening: Evening) -> list[GuestRequest]:
    return [each for each in requests_for(evening) if not each.is_declined]


def may_mean(asked: GuestRequest, roster: Roster) -> list[Player]:
    """The known players who bear the guest's name, or one very like it."""
    alike = [*roster.candidates(Written(asked.name)), *very_alike(asked.name, roster.by_id.values())]
    return [each for each in dict.fromkeys(alike) if each != asked.player][:SUGGESTIONS]
