"""Made-up Bridgemate files."""

import datetime
from string import ascii_uppercase

from club.scoring.cards import SUITS, Strain
from club.scoring.seats import Seat
from tests.club.formats.access_writer import access_database

THURSDAY = datetime.datetime(2026, 3, 5)


def bws(record, version=3):
    """The file of an evening such as `made_up_boards` gives."""
    return access_database(bridgemate_tables(record), version)


def bridgemate_tables(record):
    """Its tables, to be changed before `access_database` makes a file of them. Pairs without players sign in blank."""
    lines = sorted({pair.id.line for pair in record.pairs})
    day = datetime.datetime.combine(record.date, datetime.time()) if record.date else THURSDAY
    scoring = ["matchpoints", "butler", "cross_imps"].index(record.method) + 1
    seated = {}
    for result in record.results:
        seated.setdefault((result.line, result.round, result.table), []).append(result)
    return {
        "Session": [{"ID": 1, "Name": "Clubavond", "Date": day, "Time": datetime.datetime(1899, 12, 30, 19, 30)}],
        "Section": [
            {"ID": section_id(line), "Letter": f"{line}  ", "MissingPair": 0, "Session": 1, "ScoringType": scoring}
            for line in lines
        ],
        "RoundData": [
            {
                **place(first),
                **{"NSPair": first.north_south.number, "EWPair": first.east_west.number},
                **{"LowBoard": first.board, "HighBoard": first.board + len(others), "CustomBoards": None},
            }
            for first, *others in seated.values()
        ],
        "ReceivedData": [received(number, result, day) for number, result in enumerate(record.results, 1)],
        "PlayerNumbers": [
            row for first, *_ in seated.values() if first.round == 1 for row in signed_in(first, record.pairs)
        ],
        "HandRecord": [hand_record(line, deal) for line in lines for deal in record.deals],
    }


def section_id(line):
    return ascii_uppercase.index(line) + 1


def place(result):
    return {"Section": section_id(result.line), "Table": result.table, "Round": result.round}


def received(number, result, day):
    contract, lead = result.contract, result.lead
    overtricks = result.tricks - contract.tricks_needed
    return {
        **{"ID": number, **place(result), "Board": result.board},
        **{"PairNS": result.north_south.number, "PairEW": result.east_west.number},
        **{"Declarer": result.pair(result.declarer.side).number, "NS/EW": result.declarer.value},
        "Contract": f"{contract.level} {contract.strain} {'x' * contract.doubles}".strip(),
        "Result": f"{overtricks:+}" if overtricks else "=",
        **{"LeadCard": lead and str(lead).replace("T", "10"), "Remarks": None, "DateLog": day, "Erased": False},
    }


def signed_in(result, pairs):
    players = {pair.id: pair.players for pair in pairs}
    for seat in Seat:
        person = next(iter(players[result.pair(seat.side)][seat in (Seat.SOUTH, Seat.WEST) :]), None)
        number, name = person and str(person.federation_number or ""), person and person.name
        yield {**place(result), "Round": 0, "Direction": seat.value, "Number": number, "Name": name}


def hand_record(line, deal):
    hands = {column(seat, suit): deal.hands.ranks(seat, suit) or None for seat in Seat for suit in SUITS}
    return {"Section": section_id(line), "Board": deal.board, **hands}


def column(seat, strain):
    return seat.name.title() + ("Notrump" if strain is Strain.NO_TRUMP else strain.name.title())
