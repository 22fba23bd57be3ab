"""Talking to the Data Connector. The vendor's client hides most failures; here each raises `ConnectorTrouble`."""

import json
import re
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from http.client import HTTPException
from typing import Any

from bridgemate_dataconnector import DataConnectorClient, TransportException, UrllibTransport
from bridgemate_dataconnector.dto import (
    ContinueDTO,
    ErrorType,
    InitDTO,
    ResultDTO,
    ScoringProgramRequest,
    ScoringProgramResponse,
    TdCallDTO,
)
from bridgemate_dataconnector.dto import DataConnectorResponseData as DataType
from bridgemate_dataconnector.dto import ScoringProgramDataConnectorCommands as Command
from django.utils.translation import gettext_lazy as _

from club.models import BridgemateSession
from club.services.bridgemate_access import Access
from club.services.refusal import Refusal

Trouble = BridgemateSession.Trouble

SECONDS_FOR_A_REPLY = 4
# Loading may have to start Bridgemate Control Software first.
SECONDS_FOR_LOADING = 60
TRIES_WHILE_BUSY, SECONDS_WHILE_BUSY = 5, 0.3

SENTENCES = {
    Trouble.NOT_SET_UP: _("The address, club id and licence key of the Bridgemates have not been set."),
    Trouble.NO_CONNECTION: _("No connection with the Bridgemates."),
    Trouble.KEY_REFUSED: _("The Bridgemates refuse the club id or the licence key."),
    Trouble.UNKNOWN_EVENING: _("Bridgemate Control Software does not know this evening."),
    Trouble.REFUSED: _("Bridgemate Control Software has refused what was sent."),
}
_UNANSWERED = {ErrorType.NoConnection, ErrorType.EmptyResponse, ErrorType.TimeOut, ErrorType.Busy}
_NOTHING_THERE = {ErrorType.NoData, ErrorType.EntryUnknown, ErrorType.Movement}


class ConnectorTrouble(Refusal):
    def __init__(self, kind: Trouble, detail: str = "", error: ErrorType = ErrorType.None_) -> None:
        super().__init__(f"{SENTENCES[kind]} ({detail})" if detail else str(SENTENCES[kind]))
        self.kind, self.detail, self.error = kind, detail, error

    @property
    def is_a_plain_no(self) -> bool:
        """Whether it is certain that the request was not carried out."""
        is_refused = self.kind in (Trouble.REFUSED, Trouble.KEY_REFUSED)
        return self.error is ErrorType.Busy or (is_refused and self.error is not ErrorType.Exception)


@contextmanager
def allowing_refusal() -> Iterator[None]:
    """Around a request that the evening can do without. A lost connection still raises."""
    try:
        yield
    except ConnectorTrouble as trouble:
        if trouble.kind is not Trouble.REFUSED:
            raise


class _Transport(UrllibTransport):
    """The client repeats a request that raises `TransportException`, and lets any other error through."""

    def __init__(self, seconds: float, may_repeat: bool) -> None:
        super().__init__(seconds)
        self.may_repeat = may_repeat

    def post(self, url: str, json_body: str) -> str:
        try:
            reply = super().post(url, json_body)
            json.loads(reply)
        except (TransportException, OSError, HTTPException, ValueError) as error:
            if getattr(error, "status_code", None) in (401, 403):
                raise ConnectorTrouble(Trouble.KEY_REFUSED) from None
            # What came back in place of a reply could quote the request, and with it the key.
            cause = str(error) if isinstance(error, TransportException | OSError) else type(error).__name__
            if self.may_repeat:
                raise TransportException(cause) from None
            raise ConnectorTrouble(Trouble.NO_CONNECTION, cause) from None
        return reply


class Connector:
    def __init__(self, access: Access | None) -> None:
        if not access:
            raise ConnectorTrouble(Trouble.NOT_SET_UP)
        self.access = access
        self.client = self._client(SECONDS_FOR_A_REPLY, may_repeat=True)

    def _client(self, seconds: float, may_repeat: bool) -> DataConnectorClient:
        access = self.access
        return DataConnectorClient(access.club_id, access.key, access.address, _Transport(seconds, may_repeat))

    def ping(self) -> None:
        self.ask(_ping)

    def load(self, event: InitDTO) -> None:
        """This wipes the Bridgemates, so it is the one request that is not repeated when its reply is lost."""
        self.ask(lambda _usual: self._client(SECONDS_FOR_LOADING, may_repeat=False).initialize(event))

    def carry_on(self, guid: str) -> bool:
        """Have the software open this evening again, if it was closed. False if it does not know the evening."""
        commands = InitDTO.StartBCS + InitDTO.Command_StartReading
        event = ContinueDTO(event_guid=guid, club_id=self.access.club_id, commands=commands)
        try:
            self.ask(lambda client: client.continue_event(event))
        except ConnectorTrouble as trouble:
            if trouble.kind is not Trouble.REFUSED or not trouble.is_a_plain_no:
                raise
            return trouble.error is ErrorType.NotImplemented
        return True

    def knows(self, guid: str) -> bool:
        """Whether a load has arrived. In doubt it has, since the alternative is to wipe the Bridgemates."""
        try:
            reply = self.ask(lambda client: client.send_request(_request(Command.GetAllMovements, guid)))
            if isinstance(sections := _data(reply), list):
                return bool(sections)
        except ConnectorTrouble as trouble:
            if trouble.kind is not Trouble.REFUSED:
                raise
            if trouble.error in _NOTHING_THERE:
                return False
        return self.carry_on(guid)

    def results(self, guid: str, also_accepted: bool = False) -> tuple[list[ResultDTO], int]:
        """With the id to accept them by."""
        command = Command.PollQueueForAllResults if also_accepted else Command.PollQueueForNewResults
        items, last_id = self._poll(command, guid)
        return [ResultDTO.from_dict(item) for item in items], last_id

    def calls(self, guid: str) -> tuple[list[TdCallDTO], int]:
        items, last_id = self._poll(Command.PollQueueForNewTdCalls, guid)
        return [TdCallDTO.from_dict(item) for item in items], last_id

    def _poll(self, command: Command, guid: str) -> tuple[list[dict[str, Any]], int]:
        try:
            reply = self.ask(lambda client: client.send_request(_request(command, guid)))
        except ConnectorTrouble as trouble:
            if trouble.error is ErrorType.NoData:
                return [], 0
            raise
        items = data if isinstance(data := _data(reply), list) else []
        ours = [
            each for each in items if isinstance(each, dict) and str(each.get("SessionGuid") or guid).upper() == guid
        ]
        return ours, int(reply.last_queue_item_id) if items else 0

    def accept(self, command: Command, guid: str, last_id: int) -> None:
        """What is not accepted comes again, and is then recognised."""
        if last_id:
            with allowing_refusal():
                self.ask(lambda client: client.send_request(_request(command, guid, json.dumps(last_id))))

    def ask(self, request: Callable[[DataConnectorClient], ScoringProgramResponse]) -> ScoringProgramResponse:
        """A change that turns out to be there already has succeeded: its first reply was lost."""
        for _try in range(TRIES_WHILE_BUSY):
            reply = request(self.client)
            if reply.data_type is not DataType.Error or reply.error_type is ErrorType.NoUpdates:
                return reply
            if reply.error_type is not ErrorType.Busy:
                break
            time.sleep(SECONDS_WHILE_BUSY)
        raise self._trouble(reply)

    def _trouble(self, reply: ScoringProgramResponse) -> ConnectorTrouble:
        error, text = reply.error_type, str(_data(reply) or reply.error_type.name)
        if error is ErrorType.Validation and self._is_about_the_key(text):
            return ConnectorTrouble(Trouble.KEY_REFUSED)
        detail = " ".join(filter(str.isprintable, text.replace(self.access.key, "…").split()))[:300]
        return ConnectorTrouble(Trouble.NO_CONNECTION if error in _UNANSWERED else Trouble.REFUSED, detail, error)

    def _is_about_the_key(self, text: str) -> bool:
        """A wrong key has no error of its own. A ping holds nothing else that could be wrong."""
        is_named = re.search("licen[cs]e|credential", text, re.IGNORECASE)
        return bool(is_named) or _ping(self.client).error_type is ErrorType.Validation


def _ping(client: DataConnectorClient) -> ScoringProgramResponse:
    """The client's own ping hides why it failed."""
    return client.send_request(_request(Command.Ping, "", json.dumps("Clubranking")))


def _request(command: Command, guid: str, data: str = "") -> ScoringProgramRequest:
    return ScoringProgramRequest(command=command, session_guid=guid, serialized_data=data)


def _data(reply: ScoringProgramResponse) -> object:
    with suppress(TypeError, ValueError):
        return json.loads(reply.serialized_data or "null")
    return reply.serialized_data
