"""What a table typed into its Bridgemate for one board."""

from dataclasses import replace

from club.formats.bridgemate.access import Row
from club.formats.notation import parse_card, parse_contract, parse_seat, parse_tricks
from club.formats.problems import gettext_noop
from club.formats.remarks import remark
from club.formats.score_words import parse_both_sides, says_not_played
from club.scoring.contracts import PASSED_OUT, north_south_score
from club.scoring.results import Result
from club.scoring.seats import Seat

NOT_UNDERSTOOD = gettext_noop(
    "Board %(board)s of %(north_south)s against %(east_west)s has “%(text)s”, which cannot be read as a result. "
    "It is marked as missing."
)
LEFT_TO_THE_DIRECTOR = gettext_noop(
    "Board %(board)s of %(north_south)s against %(east_west)s waits for the director's ruling. It is marked as missing."
)
WRONG_DIRECTION = gettext_noop(
    "Board %(board)s of %(north_south)s against %(east_west)s was played in the wrong direction, says the Bridgemate. "
    "The pairs have been swapped."
)
OTHER_REMARK = gettext_noop(
    "Board %(board)s of %(north_south)s against %(east_west)s has the remark “%(text)s”. Its contract counts."
)

# A Bridgemate can be set to ask only for the declaring side. Either seat of it gives the same score.
_SEAT_OF_SIDE = {"NS": Seat.NORTH, "NZ": Seat.NORTH, "EW": Seat.EAST, "OW": Seat.EAST}


def filled_in(blank: Result, row: Row) -> Result:
    """`blank` has the board and the pairs. What cannot be understood is missing, for the director to fill in."""
    note = row.get("remarks", "")
    if says_not_played(note):
        return blank
    played = _played(blank, row)
    if ruling := parse_both_sides(note):
        return replace(played or blank, ruling=ruling)
    if note.lower() == "arbitral score":
        remark_on(blank, LEFT_TO_THE_DIRECTOR)
        return replace(blank, is_missing=True)
    if played is None:
        typed = " ".join(filter(None, (row.get(column) for column in ("contract", "result", "ns/ew", "remarks"))))
        remark_on(blank, NOT_UNDERSTOOD, typed)
        return replace(blank, is_missing=True)
    if note.lower() == "wrong direction":
        remark_on(blank, WRONG_DIRECTION)
        return replace(played, north_south=blank.east_west, east_west=blank.north_south)
    if note:
        remark_on(blank, OTHER_REMARK, note)
    return played


def remark_on(result: Result, message: str, text: str = "") -> None:
    remark(message, board=result.board, north_south=str(result.north_south), east_west=str(result.east_west), text=text)


def _played(blank: Result, row: Row) -> Result | None:
    contract = parse_contract(row.get("contract", ""))
    if contract == PASSED_OUT:
        return replace(blank, contract=contract, score=0)
    # The column `Declarer` has a pair number, which does not always agree with the seat.
    declarer = parse_seat(row.get("ns/ew", ""))
    seat = declarer or _SEAT_OF_SIDE.get(row.get("ns/ew", "").upper())
    tricks = parse_tricks(row.get("result", ""), contract)
    if contract is None or seat is None or tricks is None:
        return None
    score = north_south_score(blank.board, contract, seat, tricks)
    lead = parse_card(row.get("leadcard", ""))
    return replace(blank, contract=contract, declarer=declarer, tricks=tricks, lead=lead, score=score)
