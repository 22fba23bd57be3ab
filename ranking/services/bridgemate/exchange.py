"""One exchange with the Bridgemates: take in what they have, and send what they lack."""

from django.utils import timezone

from club.models import BridgemateSession, LiveEvening
from club.services.bridgemate_access import current_access
from club.services.turns import taking_turns
from ranking.queries.bridgemate.sessions import session_of
from ranking.services.bridgemate.calls import exchange_calls
from ranking.services.bridgemate.connector import Connector, ConnectorTrouble, Trouble
from ranking.services.bridgemate.results import fetch_accepted_results, fetch_results
from ranking.services.bridgemate.sending import load, send_changes
from ranking.services.bridgemate.sessions import SessionGone, note


def exchange(live: LiveEvening, after_restart: bool = False) -> int:
    """Returns how many results were news. Trouble is noted for the Play step, and raised.

    It waits for the network, so never call it inside a write.
    """
    # A server and a command could otherwise both load the evening, or store an older result over a newer one.
    with taking_turns("bridgemate"):
        if not (session := session_of(live)):
            raise SessionGone
        try:
            count = _exchange(session, Connector(current_access()), after_restart)
        except ConnectorTrouble as trouble:
            _note_trouble(session, trouble.kind, trouble.detail)
            raise
        _note_trouble(session, "", "")
        return count


def _exchange(session: BridgemateSession, connector: Connector, after_restart: bool) -> int:
    count, is_known = 0, True
    if session.loading != BridgemateSession.Loading.DONE:
        load(session, connector)
    # The other computer may have been restarted while there was no connection.
    elif after_restart or session.trouble not in ("", Trouble.REFUSED):
        is_known = connector.carry_on(session.guid)
        count += fetch_accepted_results(session, connector)
    try:
        # Results come before changes, since they decide which rounds may still change.
        count += fetch_results(session, connector)
    except ConnectorTrouble as trouble:
        if trouble.kind is not Trouble.REFUSED or connector.carry_on(session.guid):
            raise
        is_known = False
    if not is_known:
        raise ConnectorTrouble(Trouble.UNKNOWN_EVENING)
    exchange_calls(session, connector)
    send_changes(session, connector)
    return count


def _note_trouble(session: BridgemateSession, kind: str, detail: str) -> None:
    if session.trouble != kind:
        note(session, trouble=kind, trouble_detail=detail, trouble_since=timezone.now() if kind else None)
