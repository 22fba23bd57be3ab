"""What each kind of correction makes of a table result."""

from dataclasses import replace

from club.scoring.cards import Card
from club.scoring.contracts import PASSED_OUT, Contract
from club.scoring.results import Artificial, Result, Ruling
from club.scoring.seats import Seat


def as_not_played(result: Result) -> Result:
    return replace(
        result, contract=None, declarer=None, tricks=None, lead=None, score=None, ruling=None, is_missing=False
    )


def as_missing(result: Result) -> Result:
    return replace(as_not_played(result), is_missing=True)


def as_passed_out(result: Result) -> Result:
    return replace(as_not_played(result), contract=PASSED_OUT, score=0)


def with_bare_score(result: Result, score: int) -> Result:
    return replace(as_not_played(result), score=score)


def with_play(result: Result, contract: Contract, declarer: Seat, tricks: int, lead: Card | None) -> Result:
    played = replace(as_not_played(result), contract=contract, declarer=declarer, tricks=tricks, lead=lead)
    return replace(played, score=played.score_of_contract)


def with_ruling(result: Result, ruling: Ruling) -> Result:
    """What happened at the table stays beside it."""
    return replace(result, ruling=ruling, is_missing=False)


def with_pairs_swapped(result: Result) -> Result:
    """The cards were played from the seats that were noted, but the pairs sat the other way round."""
    ruling = result.ruling
    if ruling and isinstance(ruling.north_south, Artificial) and isinstance(ruling.east_west, Artificial):
        # An average is given to a pair, where a bridge score belongs to the cards.
        ruling = Ruling(ruling.east_west, ruling.north_south)
    return replace(result, north_south=result.east_west, east_west=result.north_south, ruling=ruling)


def with_other_side_declaring(result: Result, declarer: Seat | None) -> Result:
    """The contract is scored anew, since that side may be of another vulnerability. A bare score changes its sign."""
    moved = replace(result, declarer=declarer)
    score = moved.score_of_contract
    return replace(moved, score=score if score is not None else result.score and -result.score)
