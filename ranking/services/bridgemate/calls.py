"""Calls for the director from a Bridgemate, and telling it that they were dealt with."""

from bridgemate_dataconnector.dto import ScoringProgramDataConnectorCommands as Command
from bridgemate_dataconnector.dto import TdCallDTO

from club.formats.bridgemate.reports import line_of, whole_number
from club.models import BridgemateSession
from club.services.transactions import write_transaction
from ranking.services.bridgemate.connector import Connector, allowing_refusal
from ranking.services.bridgemate.sessions import note
from ranking.services.hall.calls import call_director, end_call

WAITING = (TdCallDTO.TdCallStatus_Launched, TdCallDTO.TdCallStatus_Deferred)
NUMBERS = ("table_number", "round_number", "hour", "minute", "status")


def exchange_calls(session: BridgemateSession, connector: Connector) -> None:
    # Older software knows no calls, and the results do not depend on them.
    with allowing_refusal():
        calls, last_id = connector.calls(session.guid)
        for call in {(each.section_letters, each.table_number): each for each in map(_tidied, calls)}.values():
            _take(session, call)
        connector.accept(Command.AcceptTdCallQueueItems, session.guid, last_id)
        _report_answered(session, connector)


def _tidied(call: TdCallDTO) -> TdCallDTO:
    tidy = TdCallDTO(section_letters=line_of(call.section_letters))
    for name in NUMBERS:
        setattr(tidy, name, whole_number(getattr(call, name)))
    return tidy


@write_transaction(is_public=False, is_logged=False)
def _take(session: BridgemateSession, call: TdCallDTO) -> None:
    """A repeat does not bring back a call that the director has dealt with."""
    line = call.section_letters or ""
    table, is_waiting = f"{line}{call.table_number}", call.status in WAITING
    if session.calls.get(table, {}).get("call") != call.to_dict():
        note(session, calls=session.calls | {table: {"call": call.to_dict(), "is_waiting": is_waiting}})
        (call_director if is_waiting else end_call)(session.live, line, call.table_number)


def _report_answered(session: BridgemateSession, connector: Connector) -> None:
    if not (waiting := [table for table, latest in session.calls.items() if latest["is_waiting"]]):
        return
    answered = set(waiting) & {str(table) for table in session.live.tables.filter(called_at=None)}
    calls = [TdCallDTO.from_dict(session.calls[table]["call"]) for table in sorted(answered)]
    for call in calls:
        call.session_guid, call.status = session.guid, TdCallDTO.TdCallStatus_Resolved
    if calls:
        # It is a courtesy, and is tried once.
        note(session, calls=session.calls | {table: session.calls[table] | {"is_waiting": False} for table in answered})
        connector.ask(lambda client: client.send_td_calls(session.guid, calls))
