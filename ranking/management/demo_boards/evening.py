"""An evening of table results, from its line-up."""

import random
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from fractions import Fraction

from club.formats.board_records import BoardsRecord, PairRecord
from club.formats.records import Person
from club.scoring.contracts import north_south_score
from club.scoring.results import AVERAGE_MINUS, AVERAGE_PLUS, Assigned, PairId, Result, Ruling, Share
from club.scoring.seats import Side
from ranking.management.demo_boards.deals import made_up_deals
from ranking.management.demo_boards.table import Board
from ranking.queries.lineups.lineup import Line
from ranking.rules.board_numbers import board_numbers

DIRECTOR_CALLS = 2


def play_boards(
    chance: random.Random, lines: Sequence[Line], boards_per_round: int, skill: Mapping[int, float]
) -> BoardsRecord:
    """All lines play the same deals. `skill` is by player."""
    seated = {PairId(line.letter, pair.number): pair.players for line in lines for pair in line.seated}
    pair_skill = {pair: sum(skill[player.id] for player in players) for pair, players in seated.items()}
    expected = [result for line in lines for result in _expected_results(line, boards_per_round)]
    deals = made_up_deals(chance, max(result.board for result in expected))
    boards = {deal.board: Board(deal) for deal in deals}
    results = []
    for result in expected:
        play = boards[result.board].play(chance, {side: pair_skill[result.pair(side)] for side in Side})
        results.append(with_its_score(replace(result, **vars(play))))
    for index in chance.sample(range(len(results)), DIRECTOR_CALLS):
        results[index] = _after_the_director(chance, results[index])
    pairs = [PairRecord(pair, tuple(Person(player.name) for player in players)) for pair, players in seated.items()]
    return BoardsRecord(pairs, results, deals)


def with_its_score(result: Result) -> Result:
    return replace(result, score=result.score_of_contract)


def unplayed(result: Result) -> Result:
    return Result(result.board, result.north_south, result.east_west, round=result.round, table=result.table)


def _expected_results(line: Line, boards_per_round: int) -> Iterator[Result]:
    assert line.movement
    for round_number, tables in enumerate(line.movement.movement.rounds, 1):
        for table_number, table in enumerate(tables, 1):
            if table and table.north_south in line.entrants and table.east_west in line.entrants:
                pairs = PairId(line.letter, table.north_south), PairId(line.letter, table.east_west)
                for board in board_numbers(table.boards, boards_per_round):
                    yield Result(board, *pairs, round=round_number, table=table_number)


def _after_the_director(chance: random.Random, result: Result) -> Result:
    """A weighted score, or a board that could not be played: by the fault of one side, or of neither."""
    roll = chance.random()
    if roll < 0.3 and result.contract and result.declarer and result.tricks:
        taken, one_less = (
            north_south_score(result.board, result.contract, result.declarer, result.tricks - less) for less in (0, 1)
        )
        weighted = Assigned((Share(one_less, Fraction(3, 5)), Share(taken, Fraction(2, 5))))
        return replace(result, ruling=Ruling(weighted, weighted))
    if roll < 0.7:
        return replace(unplayed(result), ruling=Ruling(*chance.sample([AVERAGE_PLUS, AVERAGE_MINUS], 2)))
    return unplayed(result)
