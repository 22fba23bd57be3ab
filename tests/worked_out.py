"""An evening's figures, worked out from the published rules with none of the product's code."""

from collections import defaultdict
from dataclasses import dataclass
from decimal import ROUND_HALF_UP, Decimal
from fractions import Fraction
from statistics import mean

from endplay.types import Contract, Denom, Player, Vul


@dataclass(frozen=True)
class Play:
    level: int
    strain: str
    declarer: str
    overtricks: int

    def score(self, board):
        """For north-south."""
        declarer, denom = Player.find(self.declarer), Denom.find(self.strain)
        made = Contract(level=self.level, denom=denom, declarer=declarer, result=self.overtricks)
        return made.score(Vul.from_board(board)) * (1 if self.declarer in "NS" else -1)


def rounded(value, decimals):
    return (Decimal(value.numerator) / value.denominator).quantize(Decimal(10) ** -decimals, ROUND_HALF_UP)


def percentages(plays, averages):
    """For one line. `plays` is by board and the two pairs; `averages` has the same keys, with average plus for NS."""
    by_board = defaultdict(dict)
    for (board, *pairs), play in plays.items():
        by_board[board][tuple(pairs)] = play.score(board)
    fullest = max(len(scores) + sum(key[0] == board for key in averages) for board, scores in by_board.items())
    earned = defaultdict(list)
    for scores in by_board.values():
        for (north_south, east_west), score in scores.items():
            points = sum(2 * (score > other) + (score == other) for other in scores.values()) - 1
            by_neuberg = Fraction((points + 1) * fullest, len(scores)) - 1
            share = 100 * by_neuberg / (2 * (fullest - 1))
            earned[north_south].append(share)
            earned[east_west].append(100 - share)
    played = {pair: mean(shares) for pair, shares in earned.items()}
    for _board, north_south, east_west in averages:
        earned[north_south].append(max(Fraction(60), played[north_south]))
        earned[east_west].append(min(Fraction(40), played[east_west]))
    return {pair: rounded(mean(shares), 2) for pair, shares in earned.items()}


def first_rankings(scores, start_values):
    """For one line of pairs whose partners share a start value, after their first evening."""
    line_average = mean(Fraction(start_values[pair]) for pair in scores)
    points = {pair: rounded(line_average + (Fraction(scores[pair]) - 50) / Fraction("0.675"), 1) for pair in scores}
    return {pair: rounded(Fraction(5 * start_values[pair] + points[pair]) / 6, 2) for pair in scores}
