"""Made-up evenings on which everything happens that can happen to a board."""

import random
from dataclasses import replace
from decimal import Decimal
from fractions import Fraction

from club.scoring.cards import Strain
from club.scoring.contracts import CONTRACTS, PASSED_OUT
from club.scoring.results import AVERAGE, AVERAGE_MINUS, AVERAGE_PLUS, Artificial, Assigned, Ruling, Share
from club.scoring.seats import Seat
from tests.board_club import made_up_boards

NO_PLAY = {"contract": None, "declarer": None, "tricks": None, "lead": None}


def eventful_boards(seed, **options):
    """As `made_up_boards`, with rulings, fouled and unplayed boards, bare scores, penalties and makeable tricks."""
    dice, record = random.Random(seed), made_up_boards(seed=seed, **options)
    return replace(
        record,
        results=[_mishap(dice, result) for result in record.results],
        pairs=[replace(each, penalty=Decimal(dice.choice(["0", "0", "1.25", "-0.5"]))) for each in record.pairs],
        deals=[replace(each, makeable=_makeable(dice)) for each in record.deals],
    )


def _makeable(dice):
    tricks = {strain: dice.randint(2, 11) for strain in Strain}
    return {
        (seat, strain): tricks[strain] if seat in "NS" else 13 - tricks[strain] for seat in Seat for strain in Strain
    }


def _mishap(dice, result):
    unusual = replace(result, contract=dice.choice(CONTRACTS), tricks=dice.randint(0, 13))
    weight = dice.choice([Fraction(1, 3), Fraction(3, 5), Fraction(1, 7)])
    weighted = Assigned((Share(result.score, weight), Share(dice.choice([-50, 110, 650]), 1 - weight)))
    awards = [AVERAGE_PLUS, AVERAGE, AVERAGE_MINUS, Artificial(Fraction(55)), Assigned((Share(140, Fraction(1)),))]
    mishaps = [
        replace(unusual, score=unusual.score_of_contract),
        replace(result, **NO_PLAY),
        replace(result, **NO_PLAY, score=None),
        replace(result, **NO_PLAY | {"contract": PASSED_OUT}, score=0),
        replace(result, score=result.score + 30),
        replace(result, is_fouled=True),
        replace(result, ruling=Ruling(weighted, weighted)),
        replace(result, ruling=Ruling(dice.choice(awards), dice.choice([*awards, weighted]))),
    ]
    return dice.choice(mishaps) if dice.random() < 0.4 else result
