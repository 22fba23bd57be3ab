"""Whether a table result is a slam, and whose."""

from typing import NamedTuple

from club.scoring.contracts import Contract
from club.scoring.results import Assigned, Result
from club.scoring.seats import Side

SLAM_LEVELS = (6, 7)


class SlamBid(NamedTuple):
    side: Side
    contract: Contract
    made: bool


def slam_bid(result: Result) -> SlamBid | None:
    """None too if the director took the result away, or if too little was noted to tell who bid it and how it went."""
    contract = result.contract
    if contract is None or contract.level not in SLAM_LEVELS or not result.counts:
        return None
    if result.declarer and result.tricks is not None:
        side, made = result.declarer.side, result.tricks >= contract.tricks_needed
    elif result.declarer and result.score:
        side, made = result.declarer.side, result.declarer.side.sign * result.score > 0
    elif result.tricks is not None and result.score:
        made = result.tricks >= contract.tricks_needed
        side = Side.NORTH_SOUTH if made == (result.score > 0) else Side.EAST_WEST
    else:
        return None
    return SlamBid(side, contract, made) if _stands_for(result, side) else None


def _stands_for(result: Result, side: Side) -> bool:
    """A split score can leave one side what it scored at the table."""
    if result.ruling is None:
        return True
    award = result.ruling.for_side(side)
    return isinstance(award, Assigned) and [share.score for share in award.shares] == [result.score_of_contract]
