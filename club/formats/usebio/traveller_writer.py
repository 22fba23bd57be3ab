"""Writes an evening's table results as USEBIO traveller lines, with what each side earns."""

from collections import Counter
from decimal import Decimal
from fractions import Fraction
from itertools import groupby
from xml.etree.ElementTree import Element, SubElement

from club.formats.board_records import BoardsRecord
from club.formats.rulings import award_code
from club.formats.score_words import parse_artificial
from club.formats.usebio.events import POINTS_TAGS
from club.formats.usebio.extension import NO_SCORE, YES, add_extension
from club.scoring.evening import ScoredEvening
from club.scoring.results import Assigned, PairId, Result, Ruling
from club.scoring.rounding import rounded
from club.scoring.seats import Side


def add_fields(parent: Element, **fields: object) -> None:
    """An element for each field that is not None."""
    for tag, value in fields.items():
        if value is not None:
            SubElement(parent, tag).text = f"{value:f}" if isinstance(value, Decimal) else str(value)


def pair_label(pair: PairId, section: str) -> str:
    """Only a visitor from another section needs its letter."""
    return f"{'' if pair.line == section else pair.line}{pair.number}{pair.direction}"


class TravellerWriter:
    def __init__(self, record: BoardsRecord, scored: ScoredEvening) -> None:
        self._results = sorted(record.results, key=lambda result: result.board)
        self._across, self._scored = record.across, scored

    def add_boards(self, section: Element, line: str) -> None:
        compared = [result for result in self._results if result.counts and (self._across or result.line == line)]
        top = 2 * (max(Counter(result.board for result in compared).values(), default=1) - 1)
        results = (result for result in self._results if result.line == line)
        for number, of_board in groupby(results, key=lambda result: result.board):
            board = SubElement(section, "BOARD")
            add_fields(board, BOARD_NUMBER=number)
            for result in of_board:
                if result.counts:
                    self._add_line(SubElement(board, "TRAVELLER_LINE"), result, top)
                else:
                    # Other programs expect a score on every traveller line.
                    add_extension(board, **_play(result), **_circumstances(result), SCORE=NO_SCORE)

    def _add_line(self, line: Element, result: Result, top: int) -> None:
        add_fields(line, **_play(result), SCORE=_score_text(result.ruling) if result.ruling else result.score)
        for side, tag in zip(Side, POINTS_TAGS[self._scored.method], strict=True):
            if earned := self._scored.earned(result, side):
                points = earned.value if self._scored.method.gives_imps else earned.value * top / 100
                add_fields(line, **{tag: rounded(points, 2).normalize()})
        add_extension(line, **_circumstances(result), **_exact_ruling(result))


def _play(result: Result) -> dict[str, object]:
    return {
        "NS_PAIR_NUMBER": pair_label(result.north_south, result.line),
        "EW_PAIR_NUMBER": pair_label(result.east_west, result.line),
        "CONTRACT": result.contract,
        "PLAYED_BY": result.declarer,
        "LEAD": result.lead,
        "TRICKS": result.tricks,
    }


def _circumstances(result: Result) -> dict[str, object]:
    return {
        "ROUND_NUMBER": result.round,
        "TABLE_NUMBER": result.table,
        "FOULED": YES if result.is_fouled else None,
        "MISSING": YES if result.is_missing else None,
    }


def _score_text(ruling: Ruling) -> str:
    """The nearest that the standard can say: an assigned score's likeliest outcome, or whole percentages."""
    percentages: list[Fraction] = []
    for award in (ruling.north_south, ruling.east_west):
        if isinstance(award, Assigned):
            return str(max(award.shares, key=lambda share: share.weight).score)
        percentages.append(award.percentage)
    return "A" + "".join(f"{rounded(percentage, 0):02}" for percentage in percentages)


def _exact_ruling(result: Result) -> dict[str, object]:
    ruling = result.ruling
    if ruling is None or (result.score is None and parse_artificial(_score_text(ruling)) == ruling):
        return {}
    awards = {f"{side}_AWARD": award_code(ruling.for_side(side)) for side in Side}
    return {**awards, "SCORE": NO_SCORE if result.score is None else result.score}
