"""The par of a deal: where the bidding ends when all four players see every card."""

from dataclasses import dataclass

from club.scoring.cards import MakeableTricks, Strain
from club.scoring.contracts import CONTRACTS, Contract, north_south_score
from club.scoring.seats import SEATS, Seat, Side, dealer

BIDS = tuple(contract for contract in CONTRACTS if not contract.doubles)
"""From the lowest up."""


@dataclass(frozen=True)
class ParContract:
    contract: Contract
    """Doubled if it is a sacrifice."""
    declarers: tuple[Seat, ...]
    """Both partners, if they take the same number of tricks."""
    tricks: int


@dataclass(frozen=True)
class Par:
    score: int
    """For north-south."""
    contracts: tuple[ParContract, ...]
    """The lowest bid in each strain that gives the score and ends the bidding. Empty if the deal is passed out."""


def par(board: int, makeable: MakeableTricks) -> Par | None:
    """None unless the tricks of every declarer in every strain are known."""
    if any((seat, strain) not in makeable for seat in Seat for strain in Strain):
        return None
    auction = _Auction(board, makeable)
    score = auction.score()
    contracts: dict[tuple[Side, Strain], ParContract] = {}
    for rank, bid in enumerate(BIDS):
        for side in Side:
            declarers = tuple(seat for seat in SEATS if seat.side is side and auction.ends_at(score, rank, seat))
            if declarers:
                tricks = makeable[declarers[0], bid.strain]
                contracts.setdefault((side, bid.strain), ParContract(_as_played(bid, tricks), declarers, tricks))
    return Par(score, tuple(contracts.values()))


def _as_played(bid: Contract, tricks: int) -> Contract:
    """Opponents who see every card double exactly what goes down."""
    return bid if tricks >= bid.tricks_needed else Contract(bid.level, bid.strain, doubles=1)


def _best_for(seat: Seat, *scores: int) -> int:
    return max(scores) if seat.side is Side.NORTH_SOUTH else min(scores)


class _Auction:
    """Worked out backwards from 7NT, since the worth of a bid depends only on the bids above it.

    A bid's rank is its place in `BIDS`. Every score is for north-south.
    """

    def __init__(self, board: int, makeable: MakeableTricks) -> None:
        self._board, self._makeable = board, makeable
        # By rank and seat: the score if that player must bid that high or higher, and chooses well.
        self._when_bidding: dict[tuple[int, Seat], int] = {}
        for rank in reversed(range(len(BIDS))):
            for seat in SEATS:
                others = (seat.left, seat.partner, seat.partner.left)
                after_this_bid = self._after_turns(others, rank + 1, self._when_played(rank, seat))
                self._when_bidding[rank, seat] = self._after_turns((seat,), rank + 1, after_this_bid)

    def score(self) -> int:
        """The dealer speaks first, which matters where both sides can make the same contract."""
        first = dealer(self._board)
        return self._after_turns((first, first.left, first.partner, first.partner.left), 0, when_all_pass=0)

    def ends_at(self, score: int, rank: int, declarer: Seat) -> bool:
        """Whether this bid gives that score, and either opponent would lose by bidding on."""
        higher = (self._when_bidding.get((rank + 1, seat)) for seat in (declarer.left, declarer.left.partner))
        return self._when_played(rank, declarer) == score and all(
            other is None or declarer.side.sign * (other - score) > 0 for other in higher
        )

    def _when_played(self, rank: int, declarer: Seat) -> int:
        tricks = self._makeable[declarer, BIDS[rank].strain]
        return north_south_score(self._board, _as_played(BIDS[rank], tricks), declarer, tricks)

    def _after_turns(self, seats: tuple[Seat, ...], lowest_rank: int, when_all_pass: int) -> int:
        """Each of these players in turn passes, or bids if that is better."""
        score = when_all_pass
        if lowest_rank < len(BIDS):
            for seat in reversed(seats):
                score = _best_for(seat, score, self._when_bidding[lowest_rank, seat])
        return score
