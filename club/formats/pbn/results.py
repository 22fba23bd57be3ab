"""The rows of a PBN `ScoreTable`: what happened at each table."""

import re
from collections.abc import Iterable
from dataclasses import replace
from fractions import Fraction

from club.formats.notation import parse_card, parse_contract, parse_seat, parse_tricks
from club.formats.pair_labels import is_nobody
from club.formats.pbn.file import WRONG_WIDTH, PbnGame, TableRow
from club.formats.problems import gettext_noop, unreadable
from club.formats.remarks import remark
from club.formats.rulings import NOT_A_RESULT, require_award
from club.formats.score_words import parse_both_sides, parse_one_side, says_not_played
from club.formats.values import parse_score, parse_whole_number
from club.scoring.contracts import PASSED_OUT
from club.scoring.imps import PERCENT_FOR_AN_IMP
from club.scoring.results import AVERAGE, Artificial, Assigned, Award, PairId, Result, Ruling, Share
from club.scoring.seats import Side

READ_AS_AVERAGE = gettext_noop("The file does not say what the director awarded here. It is read as average for both.")


def has_table_results(game: PbnGame) -> bool:
    """A table without pair numbers only says how often each score occurred."""
    return any(game.rows("scoretable")) and {"pairid_ns", "pairid_ew"} <= set(game.columns("scoretable"))


def score_rows(games: Iterable[PbnGame]) -> list[TableRow]:
    """Each once, though a file with a game for each table repeats them."""
    unique: dict[tuple[str, ...], TableRow] = {}
    for game in filter(has_table_results, games):
        for row in game.rows("scoretable"):
            unique.setdefault((game["date"], game["sitting"], game["board"], row.section, *row.cells.values()), row)
    return list(unique.values())


def cell_of(row: TableRow, column: str, side: Side) -> str:
    return row[f"{column}_{side.lower()}"]


def is_sit_out(row: TableRow) -> bool:
    return row.spare_fields >= 0 and any(is_nobody(cell_of(row, "pairid", side)) for side in Side)


def check_score_row(row: TableRow) -> None:
    # Names may stand at the end without quotation marks, and then fall apart into several fields or none.
    columns = row.game.columns("scoretable")
    if row.spare_fields and not all(name.startswith("names") for name in columns[min(row.spare_fields, -1) :]):
        raise unreadable(WRONG_WIDTH)


def blank_result(row: TableRow, north_south: PairId, east_west: PairId) -> Result:
    round_number, table = parse_whole_number(row["round"]), parse_whole_number(row["table"])
    return Result(row.game.board, north_south, east_west, round=round_number, table=table)


def filled_in(blank: Result, row: TableRow) -> Result:
    contract = parse_contract(row["contract"])
    result = replace(blank, contract=contract, is_fouled=row["fouled"] == "1", is_missing=row["missing"] == "1")
    if contract != PASSED_OUT:
        declarer, tricks = parse_seat(row["declarer"].lstrip("^")), parse_tricks(row["result"].lstrip("^"), contract)
        result = replace(result, declarer=declarer, tricks=tricks, lead=parse_card(row["lead"]))
    if row["ruling_ns"] or row["ruling_ew"]:
        ruling = Ruling(*(require_award(cell_of(row, "ruling", side)) for side in Side))
        return replace(result, ruling=ruling, score=_points(row["tablescore"]))
    outcome = _from_scores(row)
    if outcome is None:
        outcome = result.score_of_contract
    if outcome is None:
        outcome = _from_other_columns(row)
    return replace(result, ruling=outcome) if isinstance(outcome, Ruling) else replace(result, score=outcome)


def _points(text: str) -> int | None:
    if parse_contract(text) == PASSED_OUT:
        return 0
    return int(text.replace("−", "-")) if re.fullmatch(r"[-+−]?[0-9]{1,6}", text) else None


def _from_scores(row: TableRow) -> int | Ruling | None:
    """Each side's column has its own score. As a rule only one is filled in."""
    texts = {side: text for side in Side if not _is_unplayed(text := cell_of(row, "score", side).lstrip("^"))}
    if not texts:
        return None
    if ruling := parse_both_sides(next(iter(texts.values()))):
        return ruling
    points = {side: side.sign * own for side, text in texts.items() if (own := _points(text)) is not None}
    # A zero beside a score only fills the column.
    if len(points) == len(texts) and len(scores := set(points.values()) - {0}) < 2:
        return scores.pop() if scores else 0
    awards = {side: _award(text, points.get(side)) for side, text in texts.items()}
    for side, award in list(awards.items()):
        if side.other not in awards and isinstance(award, Artificial):
            awards[side.other] = _earned_as_award(row, side.other) or Artificial(100 - award.percentage)
    return Ruling(*(awards[side] for side in Side))


def _award(text: str, north_south_points: int | None) -> Award:
    if north_south_points is not None:
        return Assigned((Share(north_south_points, Fraction(1)),))
    if artificial := parse_one_side(text):
        return artificial
    raise unreadable(NOT_A_RESULT, text=text)


def _is_unplayed(text: str) -> bool:
    return not text.strip("-?") or says_not_played(text)


def _from_other_columns(row: TableRow) -> Ruling | None:
    """Without a score, what the sides earned is an artificial one. Without that too, the board was not played."""
    north_south, east_west = (_earned_as_award(row, side) for side in Side)
    if north_south and east_west and (north_south.percentage or east_west.percentage):
        return Ruling(north_south, east_west)
    text = row["contract"]
    if _is_unplayed(text):
        return None
    if ruling := parse_both_sides(text):
        return ruling
    if parse_one_side(text) == AVERAGE:
        remark(READ_AS_AVERAGE, row=row.number)
        return Ruling(AVERAGE, AVERAGE)
    raise unreadable(NOT_A_RESULT, text=" ".join(filter(None, [text, row["declarer"], row["result"]])))


def _earned_as_award(row: TableRow, side: Side) -> Artificial | None:
    if (percentage := parse_score(cell_of(row, "percentage", side))) is None:
        if (imps := parse_score(cell_of(row, "imp", side))) is None:
            return None
        percentage = 50 + PERCENT_FOR_AN_IMP * imps
    return Artificial(min(max(Fraction(percentage), Fraction(0)), Fraction(100)))
