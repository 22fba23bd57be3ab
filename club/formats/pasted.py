"""Results copied from a web page or an e-mail: a place, the names and a score, under headings."""

import re
from dataclasses import dataclass

from club.formats.columns import NAME_COLUMNS, Column, column_of
from club.formats.content import UNKNOWN_KIND
from club.formats.headings import Headings, is_note
from club.formats.limits import MAX_LINE_LENGTH
from club.formats.names import fold
from club.formats.people import STAND_INS, has_letters, require_players, split_names
from club.formats.problems import Problems, gettext_noop, unreadable
from club.formats.records import ResultRow, Unit
from club.formats.result_columns import NO_SCORE_COLUMN, UNITS, choose_score_column
from club.formats.sheets import Row, Sheet
from club.formats.values import DATE, NO_SCORE, require_score

WHICH_NUMBER = gettext_noop(
    "It is not clear which of “%(text)s” is the score. Remove the other numbers, or include the row of headers."
)
NEEDS_HEADER = gettext_noop(
    "This looks like a result, but it cannot be read here. "
    "Put it below a row of headers, such as Date, Line, Pair and Percentage."
)

_GAP = r"[\s;|]"
_PLACE = re.compile(rf"(?:[=T]?\(?\d{{1,3}}(?:[-/]\d{{1,3}})?(?:e\b|[.)=:]+|(?={_GAP}))|[-=*•](?={_GAP})){_GAP}*")
_LINE_AND_NUMBER = re.compile(rf"([A-Z])(?:[ -]?(\d{{1,3}})\.?{_GAP}|[\t;|]){_GAP}*")
_NUMBER = re.compile(r"\(?[-+−–]?\d+(?:[.,]\d+)?(?:%|imps?|vp)?\)?", re.IGNORECASE)
_SPACE_BEFORE_UNIT = re.compile(r"(?<=\d)\s(?=%|(?:imps?|vp)\b)", re.IGNORECASE)
_UNIT_SUFFIX = re.compile(r"(?:%|imps?|vp)$", re.IGNORECASE)
_SUFFIX_UNITS: dict[str, Unit] = {"%": "percentage", "imp": "imps", "imps": "imps", "vp": "vp"}
_REMARK = re.compile(r"(\d%|[.,]\d\d)\s[^\d&/]+$")  # 62,50% promotie
_CLEAR_SCORE = re.compile(r"\d[.,]\d|\d ?%")


@dataclass(frozen=True)
class _Parts:
    """A line of text, taken apart as if it were a result."""

    place: str
    line: str | None
    pair_number: int | None
    names: str
    numbers: list[str]

    @property
    def names_a_pair(self) -> bool:
        return sum(map(has_letters, split_names(self.names))) > 1


def read_pasted(sheet: Sheet, percentages: bool, problems: Problems) -> list[ResultRow]:
    headings = Headings(sheet.title)
    number_columns: list[Column | None] = []
    results: list[ResultRow] = []
    for row in sheet.rows:
        with problems.at(row.number, sheet.label):
            if len(row.text) > MAX_LINE_LENGTH:
                raise unreadable(UNKNOWN_KIND)
            if _may_be_result(row.text, among_results=bool(results)):
                results.append(_result(sheet, row, headings, number_columns, percentages))
            elif columns := _number_columns(row.text):
                if choose_score_column(columns, percentages) is None:
                    raise unreadable(NO_SCORE_COLUMN)
                number_columns = columns
            else:
                headings.read(row.text)
    return results


def has_pair_and_score(text: str) -> bool:
    if not _CLEAR_SCORE.search(text):
        return False
    text = _without_dates(text[:MAX_LINE_LENGTH])
    return bool(_CLEAR_SCORE.search(text)) and _take_apart(text).names_a_pair


def _may_be_result(text: str, among_results: bool) -> bool:
    """Whether a line looks like a result. In doubt it does: a false alarm gives a message, a miss loses a score."""
    undated = _without_dates(text)
    parts = _take_apart(undated)
    has_score = bool(_CLEAR_SCORE.search(undated))
    has_place = bool(parts.place or parts.pair_number)
    if has_score and (has_place or parts.names_a_pair):
        return True
    if has_place and parts.names_a_pair and ("&" in text or not parts.place.isdigit()):
        return True
    if is_note(undated if has_score else text):
        return False
    if parts.names_a_pair:
        ends_in_score = any(len(number) < 4 for number in parts.numbers)
        return has_place or ends_in_score or (among_results and "&" in text)
    return has_score or (has_place and bool(parts.names or parts.numbers))


def _without_dates(text: str) -> str:
    if not DATE.search(fold(text)):
        return text
    return "\t".join(DATE.sub("", fold(cell)) for cell in text.split("\t")).strip()


def _take_apart(text: str) -> _Parts:
    place = ""
    line = pair_number = None
    while True:
        if match := _PLACE.match(text):
            place = place or match[0].strip(" \t;|")
        elif line is None and (match := _LINE_AND_NUMBER.match(text)):
            line, pair_number = match[1], int(match[2]) if match[2] else None
        else:
            break
        text = text[match.end() :]
    names, numbers = _cut_trailing_numbers(_REMARK.sub(r"\1", _SPACE_BEFORE_UNIT.sub("", text)))
    return _Parts(place, line, pair_number, names, numbers)


def _cut_trailing_numbers(text: str) -> tuple[str, list[str]]:
    words = list(re.finditer(r"[^\s;|]+", text))
    end = len(words)
    while end and _NUMBER.fullmatch(words[end - 1][0]):
        end -= 1
    if 0 < end < len(words) - 1 and words[end - 1][0].lower() in STAND_INS and words[end][0].isdigit():
        end += 1  # Gast 2
    names = text[: words[end - 1].end()] if end else ""
    return names.rstrip(" \t:,=-–"), [word[0].strip("()") for word in words[end:]]


def _number_columns(text: str) -> list[Column | None]:
    """The columns after the names, if this is a header with nothing but spaces between its words."""
    columns = [column_of(word) for word in text.split()]
    name_positions = [position for position, column in enumerate(columns) if column in NAME_COLUMNS]
    if not name_positions or sum(column is not None for column in columns) * 2 <= len(columns):
        return []
    return columns[name_positions[-1] + 1 :]


def _result(
    sheet: Sheet, row: Row, headings: Headings, number_columns: list[Column | None], percentages: bool
) -> ResultRow:
    parts = _take_apart(row.text)
    if DATE.search(fold(row.text)) or _CLEAR_SCORE.search(parts.names) or not (parts.names or parts.pair_number):
        raise unreadable(NEEDS_HEADER)
    if not parts.numbers:
        raise unreadable(NO_SCORE)
    score, unit = _pick_score(parts.numbers, number_columns, percentages)
    date, line = headings.for_result()
    return ResultRow(
        row.number,
        require_players(parts.names) if parts.names else (),
        require_score(score),
        line=parts.line or line,
        date=date,
        pair_number=None if parts.names else parts.pair_number,
        unit=unit,
        sheet=sheet.label,
    )


def _pick_score(numbers: list[str], columns: list[Column | None], percentages: bool) -> tuple[str, Unit | None]:
    with_unit = [match for number in numbers if (match := _UNIT_SUFFIX.search(number))]
    if len(with_unit) == 1:
        return with_unit[0].string[: with_unit[0].start()], _SUFFIX_UNITS[with_unit[0][0].lower()]
    column = choose_score_column(columns, percentages)
    if column and len(columns) == len(numbers) and columns.count(column) == 1:
        return _UNIT_SUFFIX.sub("", numbers[columns.index(column)]), UNITS[column]
    if len(numbers) > 1:
        raise unreadable(WHICH_NUMBER, text=" ".join(numbers))
    return numbers[0], None
