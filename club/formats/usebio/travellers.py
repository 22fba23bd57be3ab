"""The table results in a USEBIO file's traveller lines."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import replace
from fractions import Fraction
from functools import cache
from xml.etree.ElementTree import Element

from club.formats.notation import parse_card, parse_contract, parse_seat, parse_tricks
from club.formats.odd_rows import OddRows, as_missing
from club.formats.problems import gettext_noop, unreadable
from club.formats.remarks import remark
from club.formats.rulings import require_award
from club.formats.score_words import parse_artificial, says_adjusted, says_not_played
from club.formats.usebio.events import POINTS_TAGS
from club.formats.usebio.extension import YES, fields_of
from club.formats.usebio.layout import Part, traveller_lines
from club.formats.usebio.numbers import Numbering
from club.formats.values import parse_score, parse_whole_number
from club.formats.xml_tree import text_of
from club.scoring.contracts import PASSED_OUT
from club.scoring.evening import BoardMethod
from club.scoring.imps import PERCENT_FOR_AN_IMP
from club.scoring.results import Artificial, Result, Ruling
from club.scoring.rounding import rounded
from club.scoring.seats import Side

BAD_BOARD_NUMBER = gettext_noop("“%(text)s” cannot be read as the number of a board.")
BAD_TABLE_SCORE = gettext_noop("Pair %(pair)s has “%(text)s” on board %(board)s, which cannot be read as a score.")
BAD_CONTRACT = gettext_noop("“%(text)s” on board %(board)s is not a contract, and is left out. Its score counts.")
RULING_FROM_POINTS = gettext_noop(
    "The adjusted score of pair %(pair)s on board %(board)s is read as an artificial one, worth the points in the file."
)

_FROM_THE_MATCH = ("ROUND_NUMBER", "NS_PAIR_NUMBER", "EW_PAIR_NUMBER")


def read_travellers(travellers: list[Part], numbering: Numbering, odd_rows: OddRows) -> list[Result]:
    results: list[Result] = []
    match_fields = cache(_match_fields)
    for board in travellers:
        results += _traveller(board, match_fields(board.match), numbering, odd_rows)
    return results


def require_board_number(board: Element) -> int:
    if (number := parse_whole_number(text := text_of(board, "BOARD_NUMBER"))) is None:
        raise unreadable(BAD_BOARD_NUMBER, text=text)
    return number


def _match_fields(match: Element | None) -> dict[str, str]:
    return {} if match is None else {tag: text_of(match, tag) for tag in _FROM_THE_MATCH}


def _traveller(board: Part, from_match: Mapping[str, str], numbering: Numbering, odd_rows: OddRows) -> Iterator[Result]:
    number, method = require_board_number(board.element), board.event.method
    lines = [{**from_match, **fields_of(line)} for line in traveller_lines(board.element)]
    top = _top(lines)
    for fields in lines:
        result = None
        with odd_rows.at(None):
            pairs = (numbering.find(fields.get(f"{side}_PAIR_NUMBER", ""), board.line, side) for side in Side)
            played = _with_play(Result(number, next(pairs), next(pairs)), fields)
            result = as_missing(played)
            result = _with_outcome(played, fields, _published_percentages(fields, method, top))
        if result:
            yield result


def _with_play(result: Result, fields: Mapping[str, str]) -> Result:
    contract = parse_contract(fields.get("CONTRACT", ""))
    if PASSED_OUT in (contract, parse_contract(fields.get("SCORE", ""))):
        result = replace(result, contract=PASSED_OUT)
    else:
        declarer = parse_seat(fields.get("PLAYED_BY", ""))
        # Where nothing was played, some programs fill in no tricks.
        tricks = parse_tricks(fields.get("TRICKS", ""), contract) if contract or declarer else None
        lead = parse_card(fields.get("LEAD", ""))
        result = replace(result, contract=contract, declarer=declarer, tricks=tricks, lead=lead)
    return replace(
        result,
        round=parse_whole_number(fields.get("ROUND_NUMBER") or fields.get("ROUND", "")),
        table=parse_whole_number(fields.get("TABLE_NUMBER") or fields.get("TABLE", "")),
        is_fouled=fields.get("FOULED") == YES,
        is_missing=fields.get("MISSING") == YES,
    )


def _with_outcome(result: Result, fields: Mapping[str, str], published: list[Fraction] | None) -> Result:
    """`published` is what the program gave each side, as a percentage."""
    text, contract_text = (fields.get(tag, "") for tag in ("SCORE", "CONTRACT"))
    text = text if text.strip("-") else ""
    score = _whole_score(text)
    if "NS_AWARD" in fields:
        awards = (require_award(fields.get(f"{side}_AWARD", "")) for side in Side)
        return replace(result, score=score, ruling=Ruling(*awards))
    # Beside a word in place of the contract, 0 is only a filler.
    words = [text] if score or result.contract else [text, contract_text]
    if ruling := next(filter(None, map(parse_artificial, words)), None):
        return replace(result, ruling=ruling)
    earned_nothing = published is not None and not any(published)
    if any(map(says_not_played, words)) or (earned_nothing and not score and not result.contract):
        return result
    if score is None and (not text or result.contract == PASSED_OUT):
        score = result.score_of_contract
    is_adjusted = any(map(says_adjusted, words)) or (not text and score is None)
    if is_adjusted and published and all(0 <= each <= 100 for each in published):
        remark(RULING_FROM_POINTS, pair=str(result.north_south), board=result.board)
        return replace(result, ruling=Ruling(*map(Artificial, published)))
    if score is None and text:
        raise unreadable(BAD_TABLE_SCORE, pair=str(result.north_south), board=result.board, text=text)
    if score is not None and contract_text.strip("-") and not result.contract:
        remark(BAD_CONTRACT, text=contract_text, board=result.board)
    # Something was entered, but too little to give a score.
    is_incomplete = score is None and bool(contract_text.strip("-"))
    return replace(result, score=score, is_missing=result.is_missing or is_incomplete)


def _whole_score(text: str) -> int | None:
    number = None if "%" in text else parse_score(text)
    return int(number) if number is not None and number == int(number) else None


def _points(fields: Mapping[str, str], method: BoardMethod) -> list[Fraction] | None:
    points = [Fraction(each) for tag in POINTS_TAGS[method] if (each := parse_score(fields.get(tag, ""))) is not None]
    return points if len(points) == len(Side) else None


def _top(lines: list[dict[str, str]]) -> Fraction:
    """In the program's own matchpoints, which may be halves or count other sections too."""
    sums = Counter(sum(points) for fields in lines if any(points := _points(fields, BoardMethod.MATCHPOINTS) or []))
    return Fraction(max(sums, key=sums.__getitem__, default=0))


def _published_percentages(fields: Mapping[str, str], method: BoardMethod, top: Fraction) -> list[Fraction] | None:
    if not (points := _points(fields, method)):
        return None
    if method.gives_imps:
        # No IMPs to either side may as well mean that the board was not played.
        is_telling = any(points) or fields.get("SCORE")
        return [50 + PERCENT_FOR_AN_IMP * each for each in points] if is_telling else None
    return [Fraction(rounded(100 * each / top, 2)) for each in points] if top > 0 else None
