"""What club players make of a deal: they bid on their points and fits, and take about the makeable tricks."""

import random
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache

from club.formats.board_records import DealRecord
from club.scoring.cards import RANKS, SUITS, Card, Strain
from club.scoring.contracts import BOOK, PASSED_OUT, TRICKS_IN_A_DEAL, Contract
from club.scoring.seats import SEATS, Seat, Side

STRAINS = tuple(Strain)
GAME_LEVEL = dict(zip(STRAINS, (5, 5, 4, 4, 3), strict=True))
# In tricks: a major or no trump is worth playing even where a minor would take more.
LIKING = dict(zip(STRAINS, (0.0, 0.0, 1.4, 1.4, 1.6), strict=True))
POINTS_TO_OPEN = 12
POINTS_FOR_SLAM = 29
# Chosen so that a pair that is one point stronger than its line scores about 51%.
TRICKS_FOR_A_POINT_OF_SKILL = 0.04


@dataclass(frozen=True)
class Play:
    contract: Contract
    declarer: Seat | None = None
    tricks: int | None = None
    lead: Card | None = None


@dataclass(frozen=True)
class _Aim:
    """Where a side would like to play, and how many tricks it counts on."""

    strain: Strain
    declarer: Seat
    tricks: float

    @property
    def height(self) -> tuple[int, int]:
        """How far the side will compete."""
        return round(self.tricks) - BOOK, STRAINS.index(self.strain)


class Board:
    """A deal, looked over once for all the tables that play it."""

    def __init__(self, deal: DealRecord) -> None:
        assert deal.makeable
        self._makeable = deal.makeable
        self._ranks = {(seat, suit): deal.hands.ranks(seat, suit) for seat in SEATS for suit in SUITS}
        self._points = {seat: deal.hands.high_card_points(seat) for seat in SEATS}
        self._aims = {seat.side: self._aims_of(seat, seat.partner) for seat in (Seat.NORTH, Seat.EAST)}

    def play(self, chance: random.Random, skill: Mapping[Side, float]) -> Play:
        if max(self._points.values()) < POINTS_TO_OPEN and chance.random() < 0.4:
            return Play(PASSED_OUT)
        outbid, aim = sorted((self._judged(chance, side) for side in Side), key=lambda each: each.height)
        declarer = aim.declarer if chance.random() < 0.8 else aim.declarer.partner
        level = self._level(chance, aim, outbid)
        edge = (skill[declarer.side] - skill[declarer.side.other]) * TRICKS_FOR_A_POINT_OF_SKILL
        # Defending is the harder part, so declarers tend to take a little more than they should.
        gift = min(max(round(chance.gauss(0.1 + edge, 0.75)), -2), 2)
        tricks = min(max(self._makeable[declarer, aim.strain] + gift, 0), TRICKS_IN_A_DEAL)
        is_doubled = level >= 3 and chance.random() < (0.3 if BOOK + level - tricks >= 2 else 0.02)
        contract = Contract(level, aim.strain, int(is_doubled))
        return Play(contract, declarer, tricks, self._lead(chance, declarer.left, aim.strain))

    def _aims_of(self, *seats: Seat) -> list[_Aim]:
        points = sum(self._points[seat] for seat in seats)
        fits = {suit: sum(len(self._ranks[seat, suit]) for seat in seats) for suit in SUITS}
        strains = [suit for suit in SUITS if fits[suit] >= min(8, max(fits.values()))]
        aims = []
        for strain in [*strains, Strain.NO_TRUMP] if points >= 20 else strains:
            declarer = max(seats, key=lambda seat: self._points[seat] + 4 * len(self._ranks.get((seat, strain), "")))
            by_count = 7.2 + (points - 20) / 2.2 + 0.9 * (fits.get(strain, 7) - 7)
            aims.append(_Aim(strain, declarer, (by_count + self._makeable[declarer, strain]) / 2))
        return aims

    def _judged(self, chance: random.Random, side: Side) -> _Aim:
        aim = max(self._aims[side], key=lambda each: each.tricks + LIKING[each.strain] + chance.gauss(0, 0.5))
        return _Aim(aim.strain, aim.declarer, aim.tricks + chance.gauss(0, 0.5))

    def _level(self, chance: random.Random, aim: _Aim, outbid: _Aim) -> int:
        level, game = aim.height[0], GAME_LEVEL[aim.strain]
        points = self._points[aim.declarer] + self._points[aim.declarer.partner]
        if level >= 6 and points >= POINTS_FOR_SLAM and chance.random() < 0.6:
            return 6
        if level >= game:
            return game
        if aim.strain is Strain.NO_TRUMP:
            return 2 if level == 2 and chance.random() < 0.4 else 1
        to_outbid = outbid.height[0] + (outbid.height[1] >= aim.height[1])
        return max(min(level, max(to_outbid, chance.choice((2, 2, 3)))), 1)

    def _lead(self, chance: random.Random, leader: Seat, strain: Strain) -> Card:
        held = {suit: ranks for suit in SUITS if (ranks := self._ranks[leader, suit])}
        appeal = [
            _appeal(ranks, strain is Strain.NO_TRUMP) / (8 if suit is strain else 1) for suit, ranks in held.items()
        ]
        suit = chance.choices(list(held), appeal)[0]
        return Card(suit, _usual_lead(held[suit], strain is Strain.NO_TRUMP))


def _starts_with_a_sequence(ranks: str) -> bool:
    return len(ranks) > 1 and ranks[:2] in RANKS[:6]


@cache
def _appeal(ranks: str, is_no_trump: bool) -> float:
    if is_no_trump:
        return len(ranks) ** 5 * (3 if _starts_with_a_sequence(ranks) else 1)
    if _starts_with_a_sequence(ranks) or (len(ranks) == 1 and ranks not in "AKQ"):
        return 8
    return 0.2 if ranks[0] == "A" or (ranks[0] in "KQJ" and len(ranks) <= 2) else 1


def _usual_lead(ranks: str, is_no_trump: bool) -> str:
    """The top of a sequence or a doubleton, never from under an ace against a suit, and else the fourth best."""
    if _starts_with_a_sequence(ranks) or len(ranks) <= 2 or (ranks[0] == "A" and not is_no_trump):
        return ranks[0]
    return ranks[:4][-1]
