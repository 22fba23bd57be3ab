"""A standing over several evenings looks just like a result. Its heading tells them apart, and it is taken out."""

import re
from dataclasses import dataclass, field, replace

from club.formats.columns import NAME_COLUMNS, column_of
from club.formats.headings import has_day, is_summary, line_in
from club.formats.limits import MAX_LINE_LENGTH
from club.formats.names import fold
from club.formats.pasted_line import has_clear_score, take_apart, without_dates
from club.formats.problems import gettext_noop
from club.formats.remarks import remark
from club.formats.result_columns import UNITS
from club.formats.season_table import has_season_header
from club.formats.sheets import Row, Sheet

STANDING = gettext_noop("“%(text)s” is taken for a standing, and is passed over up to and including row %(last)s.")
ONLY_A_STANDING = gettext_noop(
    "“%(text)s” seems to be a standing over several evenings. It is read as the result of one, since there is no other."
)

# Most files have none of these, and need no closer look.
_QUICK_SIGN = re.compile(
    r"stand|klassement|ran[gk]|ladder|lea[dg]|over|cumul|tot|gem|av[eg]|\bna |after|t/m|samen|combi|alle? |ampio",
    re.IGNORECASE,
)
_OVER_SEVERAL_EVENINGS = re.compile(
    r"\b(?:tussen|competitie|seizoens?|ladder)[ -]?(?:stand|klassement)\b|\bcumulati|\bleague table"
    r"|\b(?:\w*stand|\w*klassement|standings?|totaal|totals?|gemiddelde|average|ranking|ranglijst|\w*uitslag|results?)\b"
    r".* (?:na|after|over|t/m) (?:de |the )?(?:\w+ (?<!correctie ))?"
    r"(?:zitting|avond|speelavond|middag|we+k|session|evening|night)"
    r"|\b(?:na|after) (?:de |the )?(?:(?:\d+\w{0,3}|twee|drie|vier|vijf|zes|zeven|acht|two|three|four|five|six|\w+de) "
    r"(?:zitting|(?:speel)?(?:avond|middag)|we+k|session|evening|night)|(?:zitting|(?:speel)?avond|week|session) \d)"
)
# Clubs also put these above the result of one evening.
_PERHAPS_A_STANDING = re.compile(
    r"\W*(?:(?:de|nieuwe|huidige|algeme(?:en|ne)|totale|voorlopige|current|season|final|club"
    r"|hier(?:onder|bij|na)?|volgt|staat|dit|is|en|dan|nu|nog|ook|and|here|below|the"
    r"|[a-z][ -]lijn|lijn [a-z])\W+)*"
    r"(?:(?!(?:af|\w*be|toe|ver|bij|stil)stand)\w*(?:stand(?:en)?|klassement)|totaal ?uitslag|ranglijst"
    r"|standings?|rankings?|ladder|leaderboard|overall)\b"
    r"|.*\b(?:lijn(?:en)? samen|alle lijnen|gecombineerd|combined|all sections)\b"
)
_TOTAL = re.compile(r"\W*(?:(?:eind|seizoens?)?tota(?:al|len)(?:overzicht|score)?|totals?)(?: lijn \w| \w-lijn)?\W*")
_CHAMPIONSHIP = re.compile(r"kampioenschap|championship", re.IGNORECASE)
_DECIMAL = re.compile(r"\d+[.,]\d+%?")
_RESULT_WORD = re.compile(r"\b(?:(?:dag|avond|zittings?)?uitslag(?:en)?|results?)\b")
_RESULT_AND_STANDING = re.compile(r"(?:uitslag(?:en)?|results?) (?:en|and|&) ")


@dataclass
class _Standing:
    heading: str
    heading_row: int | None
    """None for a sheet's title."""
    is_certain: bool
    lines_above: frozenset[str] = frozenset()
    rows: list[Row] = field(default_factory=list)
    has_scores: bool = False
    has_own_lines: bool = False
    may_be_event: bool = False
    """Whether a date below the heading makes it the title of a result."""

    def ends_at(self, text: str) -> bool:
        """Whether this heading starts a result again. `Lijn B` may just as well go on with the standing."""
        line = line_in(text)
        if _RESULT_WORD.search(fold(text)) or ((self.has_scores or self.may_be_event) and has_day(text)):
            return True
        if not line or self.has_own_lines:
            return False
        if line in self.lines_above or not (self.lines_above or self.has_scores):
            self.has_own_lines = True
        return not self.has_own_lines


def without_standings(sheets: list[Sheet]) -> list[Sheet]:
    """The sheets without their standings. If no scores would be left, the least certain are results after all."""
    found = [_standings_in(sheet) for sheet in sheets]
    if not any(found):
        return sheets
    for dropped in (found, [[each for each in standings if each.is_certain] for standings in found]):
        remaining = list(map(_without, sheets, dropped))
        if any(_has_scores(row) and take_apart(row.text).numbers for sheet in remaining for row in sheet.rows):
            for sheet, standings in zip(sheets, dropped, strict=True):
                for each in standings:
                    last = each.rows[-1].number
                    remark(STANDING, row=each.heading_row, sheet=sheet.label, text=each.heading, last=last)
            return remaining
    for sheet, standings in zip(sheets, dropped, strict=True):
        for each in standings:
            remark(ONLY_A_STANDING, row=each.heading_row, sheet=sheet.label, text=each.heading)
    return sheets


def _without(sheet: Sheet, standings: list[_Standing]) -> Sheet:
    numbers = {row.number for standing in standings for row in standing.rows}
    return replace(sheet, rows=[row for row in sheet.rows if row.number not in numbers])


def _standings_in(sheet: Sheet) -> list[_Standing]:
    found: list[_Standing] = []
    if not any(_QUICK_SIGN.search(text) for text in [sheet.title, *(row.text for row in sheet.rows)]):
        return found
    current = _opened_by_title(sheet)
    lines_with_results: set[str] = set()
    line, has_results, is_championship = None, False, False
    for row in sheet.rows:
        has_scores = _has_scores(row)
        opened = None if has_scores else _opened_by(row.text, row.number) or _opened_by_header(row, has_results)
        if not (opened or has_scores) and _CHAMPIONSHIP.search(row.text):
            # Above the first result it is the name of the event, and may then come back above each line.
            is_championship |= not has_results
            opened = None if is_championship else _opened_by_championship(row, lines_with_results)
        if opened and current and not current.has_scores:  # A heading of several rows.
            current.is_certain |= opened.is_certain
        elif opened:
            found += [current] if current else []
            current = replace(opened, lines_above=frozenset(lines_with_results))
        elif current and not has_scores and current.ends_at(row.text):
            # `Ranking 2026` at the top, with one date after another below it, is the title of them all.
            is_title = not (has_results or current.is_certain) and has_day(row.text)
            found += [] if is_title else [current]
            current = None
        if current:
            current.rows.append(row)
            current.has_scores |= has_scores
        elif has_scores:
            has_results = True
            lines_with_results |= {line} if line else set()
        else:
            lines_with_results = set() if has_day(row.text) and not line_in(row.text) else lines_with_results
            line = line_in(row.text) or line
    return [each for each in [*found, current] if each and each.has_scores]


def _opened_by_title(sheet: Sheet) -> _Standing | None:
    """A sheet `Totaal` or `Clubkampioenschap` may also hold evenings. Then it has their dates."""
    if _TOTAL.fullmatch(fold(sheet.title)) and has_season_header(sheet):
        return None
    if _CHAMPIONSHIP.search(sheet.title) and not any(map(has_day, [sheet.title, *(row.text for row in sheet.rows)])):
        return _Standing(sheet.title, None, is_certain=False)
    return _opened_by(sheet.title, None)


def _opened_by_championship(row: Row, lines_with_results: set[str]) -> _Standing | None:
    line = line_in(row.text)
    if has_day(row.text) or _RESULT_WORD.search(fold(row.text)) or (line and line not in lines_with_results):
        return None
    return _Standing(row.text.replace("\t", " "), row.number, is_certain=False, may_be_event=True)


def _opened_by(text: str, row: int | None) -> _Standing | None:
    folded = fold(text[:MAX_LINE_LENGTH])
    is_certain = bool(_OVER_SEVERAL_EVENINGS.search(folded))
    is_possible = _PERHAPS_A_STANDING.match(folded) or _TOTAL.fullmatch(folded)
    if not (is_certain or is_possible) or _RESULT_AND_STANDING.search(folded):
        return None
    # `Stand` may also head the column of places.
    columns = set(map(column_of, text.split()))
    is_header = columns & NAME_COLUMNS and columns & UNITS.keys()
    return None if is_header and not is_certain else _Standing(text.replace("\t", " "), row, is_certain)


def _opened_by_header(row: Row, is_below_results: bool) -> _Standing | None:
    """A second table that has an average or a total, and no score."""
    words = row.cells if len(row.cells) > 1 else row.text.split()
    columns = set(map(column_of, words))
    if is_below_results and columns & NAME_COLUMNS and not columns & UNITS.keys() and any(map(is_summary, words)):
        return None if has_day(row.text) else _Standing(row.text.replace("\t", " "), row.number, is_certain=True)
    return None


def _has_scores(row: Row) -> bool:
    """Whether the row is one of a list, and so no heading."""
    text = row.text[:MAX_LINE_LENGTH]
    if any(map(_DECIMAL.fullmatch, row.cells)) or has_clear_score(text):
        return True
    parts = take_apart(without_dates(text))
    return any(len(number) < 4 for number in parts.numbers) and (parts.names_a_pair or not parts.names)
