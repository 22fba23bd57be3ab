"""Contracts, seats, cards and tricks as scoring programs write them. Each parser gives None for anything else."""

import re

from club.scoring.cards import RANKS, Card, Strain
from club.scoring.contracts import PASSED_OUT, TRICKS_IN_A_DEAL, Contract
from club.scoring.seats import Seat

_SUIT_SYMBOLS = str.maketrans("♠♥♦♣♤♡♢♧−×", "SHDCSHDC-X")
_PASSED_OUT = re.compile(r"P|AP|PO|PAS|(?:ALL)?PASS(?:ED)?(?:OUT|IN)?")
_CONTRACT = re.compile(r"([1-7])(NT|SA|[NSHDC])([X*]{0,2})")
_SEATS = {"N": Seat.NORTH, "E": Seat.EAST, "O": Seat.EAST, "S": Seat.SOUTH, "Z": Seat.SOUTH, "W": Seat.WEST}


def _plain(text: str) -> str:
    return "".join(text.translate(_SUIT_SYMBOLS).upper().split())


def parse_contract(text: str) -> Contract | None:
    """`3NT`, `3 N`, `4 S x`, `4♠**` or `PASS`."""
    if _PASSED_OUT.fullmatch(plain := _plain(text)):
        return PASSED_OUT
    if not (match := _CONTRACT.fullmatch(plain)):
        return None
    strain = Strain.NO_TRUMP if match[2] in ("N", "SA") else Strain(match[2])
    return Contract(int(match[1]), strain, len(match[3]))


def parse_seat(text: str) -> Seat | None:
    """`N` or `North`, and the Dutch `O` and `Z`."""
    plain = _plain(text)
    return _SEATS.get(plain) or Seat.__members__.get(plain)


def parse_card(text: str) -> Card | None:
    """`SK`, `KS`, `♠10`; or `S` and `Sx` for a lead of which only the suit was noted."""
    plain = _plain(text).replace("10", "T")
    for suit, rank in ((plain[:1], plain[1:]), (plain[-1:], plain[:-1])):
        if suit in ("S", "H", "D", "C") and rank in ("", "X", *RANKS):
            return Card(Strain(suit), rank.replace("X", ""))
    return None


def parse_tricks(text: str, contract: Contract | None) -> int | None:
    """Declarer's tricks, from their number or from `=`, `+1` or `-2`."""
    plain = _plain(text)
    if re.fullmatch(r"[0-9]{1,2}", plain):
        tricks = int(plain)
    elif contract and re.fullmatch(r"=|[+-][0-9]{1,2}", plain):
        tricks = contract.tricks_needed + (0 if plain == "=" else int(plain))
    else:
        return None
    return tricks if 0 <= tricks <= TRICKS_IN_A_DEAL else None
