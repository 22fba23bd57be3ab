"""Short ways to write a board and to read what it earns."""

from fractions import Fraction

from club.scoring.evening import BoardMethod, score_evening
from club.scoring.results import Assigned, PairId, Result, Ruling, Share
from club.scoring.seats import Side


def board(number, *outcomes, line="A", fouled=()):
    """An outcome is a score, a ruling, or None. At table 1 pair 1 meets pair 101, and so on."""
    return [
        Result(
            number,
            PairId(line, table),
            PairId(line, 100 + table),
            is_fouled=table in fouled,
            **{"ruling" if isinstance(outcome, Ruling) else "score": outcome},
        )
        for table, outcome in enumerate(outcomes, 1)
    ]


def assigned(*scores_and_weights):
    return Assigned(tuple(Share(score, Fraction(weight)) for score, weight in scores_and_weights))


def both(award):
    return Ruling(award, award)


def values(results, method=BoardMethod.MATCHPOINTS, *, side=Side.NORTH_SOUTH, number=1, **options):
    """What one side earns at each table of one board."""
    scored = score_evening(results, method, **options)
    earned = [scored.earned(result, side) for result in results if result.board == number]
    return [each and each.value for each in earned]
