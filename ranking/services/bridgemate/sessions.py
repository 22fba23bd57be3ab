"""Putting lines on the Bridgemates, and what the director can do about them. Nothing here uses the network."""

import datetime
from collections.abc import Collection
from typing import Any

from django.utils import timezone
from django.utils.translation import gettext as _

from club.models import BridgemateReport, BridgemateSession, LiveEvening
from club.services.refusal import Refusal
from club.services.transactions import write_transaction
from ranking.queries.bridgemate.sessions import session_in_use
from ranking.queries.hall.running import live_sheets

WATCHED_FOR = datetime.timedelta(hours=12)


@write_transaction(is_public=False)
def put_on_bridgemates(live: LiveEvening, letters: Collection[str]) -> None:
    """These lines and no others. The Bridgemates keep a line that is taken off, so putting it back wipes nothing."""
    lines = "".join(live_sheets(live).filter(line__in=list(letters)).values_list("line", flat=True))
    if lines:
        if (other := session_in_use()) and other.live_id != live.id:
            sentence = _(
                "The Bridgemates are in use for %(evening)s. Confirm that evening, or take its lines off them."
            )
            raise Refusal(sentence % {"evening": other.live.evening})
        BridgemateSession.objects.exclude(live=live).delete()
        BridgemateSession.objects.update_or_create(live=live, defaults={"watched_until": timezone.now() + WATCHED_FOR})
    LiveEvening.objects.filter(id=live.id).update(bridgemate_lines=lines)
    live.bridgemate_lines = lines


@write_transaction(is_public=False, is_logged=False)
def watch_again(live: LiveEvening) -> None:
    BridgemateSession.objects.filter(live=live).update(watched_until=timezone.now() + WATCHED_FOR)


@write_transaction(is_public=False, is_logged=False)
def load_anew(live: LiveEvening, guid: str) -> None:
    """Only for software that has lost the evening. `guid` is the one that the director saw, so it happens once."""
    lost = BridgemateSession.objects.filter(live=live, guid=guid, trouble=BridgemateSession.Trouble.UNKNOWN_EVENING)
    if session := lost.first():
        session.reports.exclude(state=BridgemateReport.State.STRAY).delete()
        fresh = BridgemateSession(id=session.id, live=live, watched_until=timezone.now() + WATCHED_FOR)
        fresh.save()


@write_transaction(is_public=False, is_logged=False)
def dismiss_stray(live: LiveEvening, report_id: int) -> None:
    stray = BridgemateReport.objects.filter(session__live=live, id=report_id, state=BridgemateReport.State.STRAY)
    stray.update(state=BridgemateReport.State.DISMISSED)


class SessionGone(Refusal):
    def __init__(self) -> None:
        super().__init__(_("This evening is not on the Bridgemates."))


@write_transaction(is_public=False, is_logged=False)
def note(session: BridgemateSession, **fields: Any) -> None:
    """Store these fields. It raises if the session was discarded or replaced while the network was being asked."""
    if not BridgemateSession.objects.filter(id=session.id, guid=session.guid).update(**fields):
        raise SessionGone
    for name, value in fields.items():
        setattr(session, name, value)
