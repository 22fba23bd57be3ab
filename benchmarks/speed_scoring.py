"""Scoring an evening, with ten times the tables."""

import random
from dataclasses import replace
from fractions import Fraction
from functools import partial

from benchmarks.speed import GROWTH, report
from benchmarks.speed_timing import medians
from club.scoring.evening import BoardMethod, score_evening
from club.scoring.results import AVERAGE_MINUS, AVERAGE_PLUS, Assigned, PairId, Result, Ruling, Share
from club.scoring.seats import Side
from ranking.management.demo_boards.deals import made_up_deals
from ranking.management.demo_boards.evening import with_its_score
from ranking.management.demo_boards.table import Board

BOARDS = 24
TABLES = (6, 60)
WEIGHTED = Assigned((Share(420, Fraction(2, 3)), Share(-50, Fraction(1, 3))))
RULINGS = (Ruling(AVERAGE_PLUS, AVERAGE_MINUS), Ruling(WEIGHTED, WEIGHTED))


def measure() -> None:
    for tables in TABLES:
        small, large = one_field(tables), one_field(GROWTH * tables)
        for method in BoardMethod:
            least, taken = medians(partial(score, small, method), partial(score, large, method), rounds=7)
            detail = f"{1000 * taken:.1f} ms and {1000 * least:.1f} ms"
            report(f"{method}, {GROWTH * tables} tables against {tables}", taken / least, detail, at_most=12)


def one_field(tables: int) -> list[Result]:
    """All tables are compared with each other, which is the hard case. One result in a hundred has a ruling."""
    chance, results = random.Random(1), []
    for deal in made_up_deals(chance, BOARDS):
        board = Board(deal)
        for table in range(1, tables + 1):
            play = board.play(chance, dict.fromkeys(Side, 0))
            result = with_its_score(Result(deal.board, PairId("A", table), PairId("A", tables + table), **vars(play)))
            results.append(replace(result, ruling=chance.choice(RULINGS)) if chance.random() < 0.01 else result)
    return results


def score(results: list[Result], method: BoardMethod) -> list[object]:
    return [total.score for total in score_evening(results, method).totals.values()]
