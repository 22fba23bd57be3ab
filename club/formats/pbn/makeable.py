"""The three ways in which PBN files give a deal's makeable tricks."""

import re
from collections.abc import Iterator

from club.formats.notation import parse_seat, parse_tricks
from club.formats.pbn.file import PbnGame
from club.scoring.cards import SUITS, MakeableTricks, Strain
from club.scoring.contracts import BOOK, TRICKS_IN_A_DEAL
from club.scoring.seats import Seat

STRAINS = (Strain.NO_TRUMP, *SUITS)
DECLARERS = (Seat.NORTH, Seat.SOUTH, Seat.EAST, Seat.WEST)

_STRAIN_CODES = {strain.value: strain for strain in Strain} | {"N": Strain.NO_TRUMP}

_Entries = Iterator[tuple[tuple[Seat, Strain], int]]


def read_makeable(game: PbnGame) -> MakeableTricks | None:
    """What cannot be read is left out: the deal is of use without it."""
    given = dict([*_from_ability(game["ability"]), *_from_digits(game["doubledummytricks"]), *_from_table(game)])
    tricks = {contract: count for contract, count in given.items() if count <= TRICKS_IN_A_DEAL}
    # Some programs only look for contracts that make, and write 0 or 1 for all the others.
    if {count for count in tricks.values() if count <= BOOK} in ({0}, {1}):
        tricks = {contract: count for contract, count in tricks.items() if count > BOOK}
    return tricks or None


def _from_table(game: PbnGame) -> _Entries:
    for row in game.rows("optimumresulttable"):
        seat, strain = parse_seat(row["declarer"]), _STRAIN_CODES.get(row["denomination"].upper())
        if seat and strain and (tricks := parse_tricks(row["result"], None)) is not None:
            yield (seat, strain), tricks


def _from_digits(text: str) -> _Entries:
    """`DoubleDummyTricks` is twenty hexadecimal digits."""
    if re.fullmatch(r"[0-9a-fA-F]{20}", text):
        contracts = ((seat, strain) for seat in DECLARERS for strain in STRAINS)
        yield from zip(contracts, (int(digit, 16) for digit in text), strict=True)


def _from_ability(text: str) -> _Entries:
    """As `N:83983 E:4A348 S:83A83 W:4A358`."""
    for seat, digits in re.findall(r"\b([NESW]):([0-9A-F]{5})\b", text.upper()):
        yield from (((Seat(seat), strain), int(digit, 16)) for strain, digit in zip(STRAINS, digits, strict=True))
