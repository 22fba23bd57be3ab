"""Results copied from a web page or an e-mail: a place, the names and a score, under headings."""

import re

from club.formats.absence import DID_NOT_PLAY, ends_in_absence, has_absence_label, is_nobody
from club.formats.columns import NAME_COLUMNS, Column, column_of
from club.formats.content import UNKNOWN_KIND
from club.formats.headings import Headings, is_heading, is_note
from club.formats.limits import MAX_LINE_LENGTH
from club.formats.line_names import LineLetters, line_name_alone
from club.formats.names import fold
from club.formats.passed_text import PassedText
from club.formats.pasted_line import Parts, has_clear_score, take_apart, without_dates
from club.formats.pasted_scores import Columns, pick_score, read_header
from club.formats.people import NOT_A_NAME, has_letters, require_players
from club.formats.placeholders import is_placeholder
from club.formats.problems import Problems, gettext_noop, unreadable
from club.formats.records import Person, ResultRow
from club.formats.remarks import remark
from club.formats.result_columns import NO_SCORE_COLUMN, choose_score_column, read_score
from club.formats.sheets import Row, Sheet
from club.formats.spare_rows import SPARE_ROW, pass_over
from club.formats.substitutes import is_footnote, without_marks
from club.formats.values import DATE, NO_SCORE, parse_line, refuse_errors

NEEDS_HEADER = gettext_noop(
    "This looks like a result, but it cannot be read here. "
    "Put it below a row of headers, such as Date, Line, Pair and Percentage."
)
SEASON_WITHOUT_COLUMNS = gettext_noop(
    "With only spaces between the scores, it is not clear which date each belongs to. Upload the spreadsheet itself."
)
LINES_NOT_READ = gettext_noop("The column of lines is passed over. Put a heading such as “Line B” above each line.")
COMMENT_LEFT_OUT = gettext_noop("“%(text)s” after the score is passed over, and the score counts as usual.")

_ONLY_ZEROS = re.compile(r"(?:\d{1,3}\.?[\s;|]+)?0[0\s;|&.,%]*")
_USUAL_COMMENT = re.compile(r"(?<=[\d%])\s[\s(↑↓▲▼]*(?:promo\w*|degrad\w*|relegat\w*|[pd])?\)?$", re.IGNORECASE)
_FIRST_WORD = re.compile(r"[\d\W]*([^\W\d]+) ")
_LOOSE_NUMBER = re.compile(r"(?<!\S)\d+\.?(?!\S)")


def read_pasted(
    sheet: Sheet, percentages: bool, problems: Problems, letters: LineLetters | None = None
) -> list[ResultRow]:
    reader = _Reader(sheet, percentages, letters)
    for row in sheet.rows:
        with problems.at(row.number, sheet.label):
            reader.read(row)
    reader.passed_text.finish()
    return reader.results


class _Reader:
    def __init__(self, sheet: Sheet, percentages: bool, letters: LineLetters | None) -> None:
        self.sheet = sheet
        self.percentages = percentages
        self.headings = Headings(sheet.title, letters)
        self.passed_text = PassedText(sheet)
        self.header: list[Columns] = []
        self.has_line_column = False
        self.results: list[ResultRow] = []
        self.lists_absentees = False

    def read(self, row: Row) -> None:
        text = row.text
        if len(text) > MAX_LINE_LENGTH:
            raise unreadable(UNKNOWN_KIND)
        refuse_errors(*re.split(r"[\s;|]", text))
        if _ONLY_ZEROS.fullmatch(text):
            pass_over(row, self.sheet, SPARE_ROW)
        elif has_absence_label(text) and not has_letters(text.partition(":")[2]) and "\t" not in text:
            self.lists_absentees = True
        elif self._is_absent(text):
            pass_over(row, self.sheet, DID_NOT_PLAY)
        elif _may_be_result(text, among_results=bool(self.results)):
            self.lists_absentees = False
            self.results.append(self._result(row))
        elif _is_season_header(text):
            raise unreadable(SEASON_WITHOUT_COLUMNS)
        elif header := read_header(text):
            if not any(choose_score_column(columns, self.percentages) for columns in header):
                raise unreadable(NO_SCORE_COLUMN)
            self.header = header
            self.has_line_column = Column.LINE in map(column_of, text.split())
        else:
            self.lists_absentees &= not is_note(text)
            self.headings.read(text)
            self.passed_text.add(row)

    def _is_absent(self, text: str) -> bool:
        if has_absence_label(text) or is_nobody(text):
            return True
        parts = take_apart(text)
        if not parts.names_a_pair or is_heading(text):
            return False
        return ends_in_absence(text) or (self.lists_absentees and not parts.numbers and not has_clear_score(text))

    def _result(self, row: Row) -> ResultRow:
        text = _with_line_apart(row.text) if self.has_line_column else row.text
        parts = take_apart(without_marks(_USUAL_COMMENT.sub("", text), row.number, self.sheet.label))
        if DATE.search(fold(row.text)) or has_clear_score(parts.names) or not (parts.names or parts.pair_number):
            raise unreadable(NEEDS_HEADER)
        if not parts.numbers:
            raise unreadable(NO_SCORE)
        if has_letters(parts.comment):
            remark(COMMENT_LEFT_OUT, row=row.number, sheet=self.sheet.label, text=parts.comment)
        score, unit = pick_score(parts.numbers, self.header, self.percentages)
        date, line = self.headings.for_result(own_line=parts.line)
        if self.has_line_column and not line:
            remark(LINES_NOT_READ, sheet=self.sheet.label)
        result = ResultRow(
            row.number,
            _players(parts),
            read_score(score, row.number, self.sheet.label),
            line=line,
            date=date,
            pair_number=None if parts.names else parts.pair_number,
            unit=unit,
            sheet=self.sheet.label,
            boards_played=parts.boards_played,
        )
        self.passed_text.before(result, parts.place)
        return result


def _with_line_apart(text: str) -> str:
    """With only a space after it, the `A` of the line would pass for an initial."""
    word = _FIRST_WORD.match(text)
    is_line = word and (parse_line(word[1]) or line_name_alone(word[1]))
    return f"{word[0].rstrip()}\t{text[word.end() :]}" if word and is_line else text


def _may_be_result(text: str, among_results: bool) -> bool:
    """Whether a line looks like a result. In doubt it does: a false alarm gives a message, a miss loses a score."""
    undated = without_dates(text)
    parts = take_apart(undated)
    has_score = has_clear_score(text)
    has_place = bool(parts.place or parts.pair_number)
    if has_score and (has_place or parts.names_a_pair):
        return True
    if not has_score and (line_name_alone(text) or (is_footnote(text) and not parts.numbers)):
        return False
    if has_place and parts.names_a_pair and ("&" in text or not parts.place.isdigit()):
        return True
    if is_note(undated if has_score else text):
        return False
    if parts.names_a_pair:
        ends_in_score = any(len(number) < 4 or "/" in number[:4] for number in parts.numbers)
        return has_place or ends_in_score or (among_results and "&" in text)
    return has_score or (has_place and bool(parts.names or parts.numbers))


def _is_season_header(text: str) -> bool:
    return len(DATE.findall(fold(text))) > 1 and any(column_of(word) in NAME_COLUMNS for word in text.split()[:2])


def _players(parts: Parts) -> tuple[Person, ...]:
    players = require_players(parts.names) if parts.names else ()
    for player in players:
        # A column that was not recognised must not become part of a name.
        if _LOOSE_NUMBER.search(player.name) and not is_placeholder(player.name):
            raise unreadable(NOT_A_NAME, text=player.name)
    return players
