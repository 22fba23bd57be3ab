"""A stand-in for the Bridgemate Data Connector, with the Bridgemates behind it. It keeps to the vendor's guide.

    with StandIn() as hall:
        monkeypatch.setenv("CLUBRANKING_BRIDGEMATE", hall.url)
        ...  # Start
        hall.enter("B3", 1, 9, "4SX N 9")  # table, round, board
        exchange(live)  # or `with watching():`, which does what a server does

What breaks the guide is refused, and fails the test as the block ends.
"""

import json
import threading
from collections import Counter, defaultdict
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import bridgemate_dataconnector as vendor
from bridgemate_dataconnector import dto
from bridgemate_dataconnector.dto import DataConnectorResponseData as Data
from bridgemate_dataconnector.dto import ErrorType
from bridgemate_dataconnector.dto import ScoringProgramDataConnectorCommands as Command

from ranking.services.bridgemate.watching import keep_watching

CLUB, KEY = "1234", "geheime-sleutel-9f3a"
LEVELS = {"PASS": 0, "NP": -10} | {
    f"{one}/{other}": -(3 * row + column + 1)
    for row, one in enumerate((40, 50, 60))
    for column, other in enumerate((40, 50, 60))
}
STRAINS, SEATS, RANKS = ["C", "D", "H", "S", "NT"], "NESW", "23456789TJQKA"


class Refused(Exception):
    def __init__(self, error, text):
        self.error, self.text = error, text


class Queue:
    def __init__(self):
        self.items, self.accepted, self.most_at_once = [], 0, 50

    def poll(self, reply, data_type, everything=False):
        first = 0 if everything else self.accepted
        items = self.items[first : None if everything else first + self.most_at_once]
        reply.data_type, reply.serialized_data, reply.last_queue_item_id = (
            data_type,
            json.dumps(items),
            first + len(items),
        )


class StandIn:
    def __init__(self):
        self.key, self.wipes, self.lost_results = KEY, 0, 0
        self.requests, self.faults = [], []
        self.is_reachable = True
        # How many of the next requests of each command get this fate.
        self.lose_request, self.lose_reply, self.ignore = Counter(), Counter(), Counter()
        self.errors = {}
        """By command, the error that it gets for as long as it stands here."""
        self.drops_every = 0
        """With 3, every third request is carried out and gets no reply."""
        self.lock = threading.RLock()
        self.forget()

    def forget(self):
        self.guid, self.results, self.calls = None, Queue(), Queue()
        self.rounds, self.groups, self.players, self.seats, self.deals, self.answered = {}, {}, {}, {}, {}, []

    def __enter__(self):
        self.server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
        self.server.hall = self
        self.address = f"http://127.0.0.1:{self.server.server_port}"
        self.url = f"http://{CLUB}:{KEY}@127.0.0.1:{self.server.server_port}"
        threading.Thread(target=self.server.serve_forever, args=[0.01], daemon=True).start()
        return self

    def __exit__(self, *raised):
        self.server.shutdown()
        self.server.server_close()
        assert not self.faults

    # At the tables

    def seating(self, table, round_number):
        """North-south, east-west, and the first and last board."""
        return self.rounds[table[0]][int(table[1:]), round_number]

    def boards(self, line, rounds=range(1, 100)):
        """Each board that this line's Bridgemates ask for, as table, round, board, north-south and east-west."""
        return [
            (f"{line}{table}", number, board, north_south, east_west)
            for (table, number), (north_south, east_west, first, last) in sorted(self.rounds[line].items())
            if first and number in rounds
            for board in range(first, last + 1)
        ]

    def names(self, table):
        """In the first round, by seat."""
        return {seat: self.players[number] for (at, seat), number in self.seats.items() if at == table}

    def enter(self, table, round_number, board, text, turned=False, **fields):
        """`text` is like `3NT N 10`, `4SX W 8 HA`, `PASS`, `NP` or `60/40`. `turned` pairs sat the other way round."""
        north_south, east_west, first, last = self.seating(table, round_number)
        assert first <= board <= last, "a Bridgemate takes only the boards of its round"
        result = {"pair_north_south": north_south, "pair_east_west": east_west, "declaring_pair": north_south}
        if text in LEVELS:
            result["level"] = LEVELS[text]
        else:
            contract, declarer, tricks, *lead = text.split()
            result |= {
                "level": int(contract[0]),
                "denomination": STRAINS.index(contract[1:].rstrip("X")) + 1,
                "stake": contract.count("X"),
                "declarer_direction": SEATS.index(declarer) + 1,
                "declaring_pair": north_south if (declarer in "NS") != turned else east_west,
                "total_tricks": int(tricks),
            }
            if lead:
                result |= {
                    "lead_card_suit": STRAINS.index(lead[0][0]) + 1,
                    "lead_card_rank": RANKS.index(lead[0][1]) + 2,
                }
        self.report(table, round_number, board, **({"scoring_direction": 3} | result | fields))

    def erase(self, table, round_number, board):
        self.report(table, round_number, board, is_deleted=True)

    def report(self, table, round_number, board, **fields):
        """Queue any result, also one that no Bridgemate would send."""
        result = dto.ResultDTO(**(self._where(table, round_number) | {"board_number": board} | fields))
        with self.lock:
            self.results.items.append(result.to_dict())

    def call(self, table, round_number=1, status=1, minute=0):
        call = dto.TdCallDTO(**self._where(table, round_number), hour=20, minute=minute, status=status)
        with self.lock:
            self.calls.items.append(call.to_dict())

    def _where(self, table, round_number):
        place = {"section_letters": table[0], "table_number": int(table[1:]), "round_number": round_number}
        return {"session_guid": self.guid, **place}

    # The Data Connector

    def answer(self, request):
        """None if the reply is lost."""
        command = Command(request["Command"])
        if not self.is_reachable or _use_one(self.lose_request, command):
            return None
        self.requests.append(command)
        reply = dto.ScoringProgramResponse(command, Data.OK, session_guid=request["SessionGuid"])
        try:
            if (request["ClubId"], request["LicenceKey"]) != (CLUB, self.key):
                raise Refused(ErrorType.Validation, f"Not accepted: {request['ClubId']} {request['LicenceKey']}")
            if command in self.errors:
                raise Refused(self.errors[command], f"Could not handle {command.name} with {request['LicenceKey']}")
            if not _use_one(self.ignore, command):
                self._carry_out(command, request, reply)
        except Refused as refused:
            reply.data_type, reply.error_type = Data.Error, refused.error
            reply.serialized_data = json.dumps(refused.text)
        is_dropped = self.drops_every and len(self.requests) % self.drops_every == 0
        return None if _use_one(self.lose_reply, command) or is_dropped else reply.to_dict()

    def _carry_out(self, command, request, reply):
        guid, data = request["SessionGuid"], json.loads(request["SerializedData"] or "null")
        if command in (Command.Ping, Command.InitializeEvent, Command.ContinueEvent):
            self._require(not guid, "this request names no session")
        elif guid != self.guid:
            raise Refused(ErrorType.EntryUnknown, "Unknown session")
        match command:
            case Command.Ping:
                reply.serialized_data = request["SerializedData"]
            case Command.InitializeEvent:
                self._initialize(self._valid(dto.InitDTO, data, vendor.validate_init_dto))
            case Command.ContinueEvent:
                event = self._valid(dto.ContinueDTO, data, vendor.validate_continue_dto)
                self._require(event.commands == 5 and event.club_id == CLUB, "continuing must clear nothing")
                if event.event_guid != self.guid:
                    raise Refused(ErrorType.EntryUnknown, "Unknown event")
            case Command.UpdateMovement:
                self._update(self._valid(dto.SectionUpdateDTO, data, vendor.validate_section_update_dto))
                reply.data_type = Data.Movement
            case Command.UpdateScoringGroups:
                for each in data:
                    group = self._valid(dto.ScoringGroupDTO, each, vendor.validate_scoring_group_dto)
                    for section in group.sections:
                        self._require(section.letters in self.rounds, "unknown section")
                        self.groups[section.letters] = (group.scoring_group_number, group.scoring_method)
            case Command.PutPlayerData:
                self._name([self._valid(dto.PlayerDataDTO, each, vendor.validate_player_data_dto) for each in data])
            case Command.PutParticipations:
                self._seat(
                    [self._valid(dto.ParticipationDTO, each, vendor.validate_participation_dto) for each in data]
                )
            case Command.PutHandrecords:
                self._deal([self._valid(dto.HandrecordDTO, each, vendor.validate_handrecord_dto) for each in data])
            case Command.PutTdCalls:
                self.answered += [self._valid(dto.TdCallDTO, each, vendor.validate_td_call_dto) for each in data]
            case Command.GetAllMovements:
                reply.data_type, reply.serialized_data = (
                    Data.Sessions,
                    json.dumps([{"Letters": each} for each in self.rounds]),
                )
            case Command.PollQueueForNewResults | Command.PollQueueForAllResults:
                self.results.poll(reply, Data.Results, everything=command is Command.PollQueueForAllResults)
            case Command.PollQueueForNewTdCalls:
                self.calls.poll(reply, Data.TdCalls)
            case Command.AcceptResultQueueItems:
                self.results.accepted = max(self.results.accepted, data)
            case Command.AcceptTdCallQueueItems:
                self.calls.accepted = max(self.calls.accepted, data)
            case _:
                raise Refused(ErrorType.NotImplemented, command.name)

    def _initialize(self, event):
        self._require(event.commands & 3 == 3 and event.club_id == CLUB, "loading must start and reset")
        self.forget()
        self.wipes += 1
        (session,) = event.sessions
        self.guid = session.session_guid
        for group in session.scoring_groups:
            for section in group.sections:
                self.groups[section.letters] = (group.scoring_group_number, group.scoring_method)
                self.rounds[section.letters] = self._rounds_of(section)
        self._name(event.player_data or [])
        self._seat(event.participations or [])
        self._deal(event.handrecords or [])

    def _update(self, section):
        letter = section.letters
        if section.is_deleted:
            if not self.rounds.pop(letter, None):
                raise Refused(ErrorType.Movement, "Unknown section")
            return
        method = dict(self.groups.values()).get(section.scoring_group_number, section.scoring_group_scoring_method)
        self._require(method == section.scoring_group_scoring_method, "the method must be that of the group")
        before, after = self.rounds.get(letter, {}), self._rounds_of(section)
        if before == after:
            raise Refused(ErrorType.NoUpdates, "Nothing has changed")
        self.rounds[letter], self.groups[letter] = after, (section.scoring_group_number, method)
        # A table loses its results from the first round that changes.
        changed = [place for place in before if before[place] != after.get(place)]
        latest = {
            (each["TableNumber"], each["RoundNumber"], each["BoardNumber"]): each
            for each in self.results.items
            if each["SectionLetters"] == letter
        }
        for (table, number, board), result in latest.items():
            if not result["IsDeleted"] and any(table == at and number >= first for at, first in changed):
                self.lost_results += 1
                self.erase(f"{letter}{table}", number, board)
        self._name(section.added_players or [])
        self._seat(section.participations or [])

    def _rounds_of(self, section):
        rounds, playing = {}, defaultdict(list)
        for each in (one for table in section.tables for one in table.rounds):
            seating = (each.pair_ns, each.pair_ew, each.low_board_number, each.high_board_number)
            rounds[each.table_number, each.round_number] = seating
            playing[each.round_number] += filter(None, seating[:2])
            self._require(not all(seating[:2]) or 0 < seating[2] <= seating[3], "two pairs need boards")
        self._require(all(len(pairs) == len(set(pairs)) for pairs in playing.values()), "a pair sits twice")
        return rounds

    def _name(self, players):
        self.players |= {each.player_number: f"{each.first_name} {each.last_name}".strip() for each in players}

    def _seat(self, participations):
        for each in participations:
            table, seat = f"{each.section_letters}{each.table_number}", SEATS[each.direction - 1]
            self._require(each.player_number in self.players, "a player must be sent before being seated")
            self._require(each.round_number <= 1 and self.seating(table, 1)[seat in "EW"], "no pair sits there")
            self.seats[table, seat] = each.player_number

    def _deal(self, deals):
        for each in deals:
            self._require(self.groups[each.section_letters][0] == each.scoring_group_number, "wrong scoring group")
            self.deals[each.scoring_group_number, each.board_number] = each

    def _valid(self, kind, data, validate):
        message = kind.from_dict(data)
        self._require(validate(message), message.validation_messages)
        return message

    def _require(self, condition, fault):
        if not condition:
            self.faults.append(fault)
            raise Refused(ErrorType.Validation, str(fault))


def _use_one(counter, command):
    if counter[command] <= 0:
        return False
    counter[command] -= 1
    return True


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self._reply("Bridgemate dataconnector service version 0 (stand-in)")

    def do_POST(self):
        hall, request = self.server.hall, json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        if self.path != "/dc-scoringprogram":
            self.send_error(404)
            return
        with hall.lock:
            try:
                reply = hall.answer(request)
            except Exception as error:
                hall.faults.append(repr(error))
                raise
        if reply:
            self._reply(json.dumps(reply))

    def _reply(self, text):
        self.send_response(200)
        self.send_header("Content-Length", str(len(text.encode())))
        self.end_headers()
        self.wfile.write(text.encode())

    def log_message(self, *what):
        pass


@contextmanager
def watching(seconds_between_looks=0.05):
    """The thread that a server has. It needs a test whose writes are committed."""
    stop = threading.Event()
    thread = threading.Thread(target=keep_watching, args=[stop, seconds_between_looks])
    thread.start()
    try:
        yield
    finally:
        stop.set()
        thread.join()
