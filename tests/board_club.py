"""Made-up evenings with boards."""

import random
from dataclasses import replace

from club.formats.board_records import BoardsRecord, DealRecord, PairRecord
from club.formats.records import Person
from club.scoring.cards import RANKS, SUITS, Card, Hands, Strain
from club.scoring.contracts import Contract
from club.scoring.results import PairId, Result
from club.scoring.seats import Seat


def pair(label):
    """From `A3`."""
    return PairId(label[0], int(label[1:]))


def played(board, north_south, east_west, play, **more):
    """`played(1, "A1", "A2", "3NT N 10 S2")`. The lead may be left out, and `play` may be a bare score."""
    result = Result(board, pair(north_south), pair(east_west))
    if isinstance(play, int):
        return replace(result, score=play, **more)
    contract, declarer, tricks, *lead = play.split()
    result = replace(result, contract=Contract.from_code(contract), declarer=Seat(declarer), tricks=int(tricks))
    return replace(result, **{"score": result.score_of_contract, "lead": next(map(Card.from_code, lead), None), **more})


def shuffled_hands(dice):
    cards = dice.sample([Card(suit, rank) for suit in SUITS for rank in RANKS], 52)
    return Hands(tuple(frozenset(cards[start::4]) for start in range(4)))


def made_up_boards(lines="A", pairs=6, boards_per_round=2, seed=1, **fields):
    """Everyone meets everyone in their line, and all tables play the same boards in a round.

    Pair 3 of line A is called Noorda3 & Zuida3. With an odd number of pairs each sits out once.
    """
    dice = random.Random(seed)
    seats = [*range(1, pairs + 1), *[None] * (pairs % 2)]
    results, deals = [], []
    for round_number in range(1, len(seats)):
        tables = [table for table in zip(seats[: len(seats) // 2], reversed(seats), strict=False) if all(table)]
        for board in range(len(deals) + 1, len(deals) + 1 + boards_per_round):
            hands, declarer, strain = shuffled_hands(dice), dice.choice(list(Seat)), dice.choice(list(Strain))
            deals.append(DealRecord(board, hands))
            for line in lines:
                for table, (north_south, east_west) in enumerate(tables, 1):
                    lead = dice.choice(sorted(map(str, hands.of(declarer.left))))
                    play = f"{dice.randint(2, 4)}{strain} {declarer} {dice.randint(8, 11)} {lead}"
                    where = {"round": round_number, "table": table}
                    results.append(played(board, f"{line}{north_south}", f"{line}{east_west}", play, **where))
        seats.insert(1, seats.pop())
    ids = [PairId(line, number) for line in lines for number in range(1, pairs + 1)]
    named = [
        PairRecord(each, tuple(Person(f"{seat}{str(each).lower()}") for seat in ("Noord", "Zuid"))) for each in ids
    ]
    return BoardsRecord(named, results, deals, **fields)
