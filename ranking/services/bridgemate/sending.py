"""Sending the Bridgemates what they lack: the whole evening once, and after that only what has changed."""

from dataclasses import asdict, replace

from club.models import BridgemateSession
from club.services.transactions import snapshot
from ranking.queries.bridgemate.sections import Section, SentSection, sent_sections, wanted_sections
from ranking.queries.lineups.lineup import published_lineup
from ranking.services.bridgemate.connector import Connector, ConnectorTrouble, allowing_refusal
from ranking.services.bridgemate.messages import Messages
from ranking.services.bridgemate.sessions import SessionGone, note

Loading = BridgemateSession.Loading


def load(session: BridgemateSession, connector: Connector) -> None:
    """After a lost reply it asks whether the evening has arrived, and sends it again only if it has not."""
    connector.ping()
    if session.loading == Loading.NOT_SENT:
        try:
            _send_evening(session, connector)
        except ConnectorTrouble as trouble:
            if trouble.is_a_plain_no:
                raise
    if session.loading == Loading.UNANSWERED:
        if connector.knows(session.guid):
            note(session, loading=Loading.DONE)
        else:
            _send_evening(session, connector)


def _send_evening(session: BridgemateSession, connector: Connector) -> None:
    note(session, loading=Loading.NOT_SENT, sent={})
    sections, _letters = _wanted(session)
    if not sections:
        raise SessionGone
    event = Messages(session.guid, connector.access.club_id).event(session.live.evening, sections)
    # Noted first, in case this process does not live to see the reply.
    note(session, loading=Loading.UNANSWERED, sent={each.letter: asdict(each.as_sent) for each in sections})
    try:
        connector.load(event)
    except ConnectorTrouble as trouble:
        if trouble.is_a_plain_no:
            note(session, loading=Loading.NOT_SENT)
        raise
    note(session, loading=Loading.DONE)


def _wanted(session: BridgemateSession) -> tuple[list[Section], set[str]]:
    """With the letters of all lines that are being played."""
    with snapshot():
        if not (lineup := published_lineup(session.live.evening)):
            return [], set(session.sent)
        return wanted_sections(session, lineup), {line.letter for line in lineup.lines if line.movement}


def send_changes(session: BridgemateSession, connector: Connector) -> None:
    messages = Messages(session.guid, connector.access.club_id)
    sections, letters = _wanted(session)
    for letter in session.sent.keys() - letters:
        _remove(session, connector, messages, letter)
    _send_scoring(session, connector, messages, sections)
    for section in sections:
        _send_seating(session, connector, messages, section)
    for section in sections:
        _send_deals(session, connector, messages, section)


def _remove(session: BridgemateSession, connector: Connector, messages: Messages, letter: str) -> None:
    # A removal whose reply was lost is refused the second time.
    with allowing_refusal():
        connector.ask(lambda client: client.update_movement(messages.removal(letter)))
    note(session, sent={other: fields for other, fields in session.sent.items() if other != letter})


def _send_scoring(
    session: BridgemateSession, connector: Connector, messages: Messages, sections: list[Section]
) -> None:
    sent = sent_sections(session)
    known = [each for each in sections if each.letter in sent]
    if any((sent[each.letter].group, sent[each.letter].method) != (each.group, each.method) for each in known):
        connector.ask(lambda client: client.update_scoring_groups(messages.groups(known)))
        for each in known:
            _remember(session, each.letter, replace(sent[each.letter], group=each.group, method=each.method))


def _send_seating(session: BridgemateSession, connector: Connector, messages: Messages, section: Section) -> None:
    wanted = section.as_sent
    sent = sent_sections(session).get(section.letter) or replace(wanted, tables=[], deals="")
    if sent.tables != wanted.tables or not sent.is_answered:
        _remember(session, section.letter, replace(sent, is_answered=False))
        connector.ask(lambda client: client.update_movement(messages.update(section)))
    elif sent.players == wanted.players:
        return
    # An update that changes no round may leave the names as they were.
    if section.players and sent.players != wanted.players:
        connector.ask(lambda client: client.send_player_data(session.guid, messages.players(section)))
        connector.ask(lambda client: client.send_participations(session.guid, messages.seats(section)))
    _remember(session, section.letter, replace(wanted, deals=sent.deals))


def _send_deals(session: BridgemateSession, connector: Connector, messages: Messages, section: Section) -> None:
    sent, deals = sent_sections(session)[section.letter], section.as_sent.deals
    if section.deals and sent.deals != deals:
        connector.ask(lambda client: client.send_handrecords(session.guid, messages.deals(section)))
        _remember(session, section.letter, replace(sent, deals=deals))


def _remember(session: BridgemateSession, letter: str, sent: SentSection) -> None:
    note(session, sent=session.sent | {letter: asdict(sent)})
