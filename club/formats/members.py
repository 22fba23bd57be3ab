"""A club's members: a table, the list of the NBB-Rekenprogramma, or the ranking of a Ranking Viewer."""

import datetime
import re
from dataclasses import replace
from decimal import Decimal

from club.formats.columns import Column, Header, cell_at, column_of
from club.formats.content import check_kind, decode, is_workbook
from club.formats.garbled import refuse_if_garbled
from club.formats.headings import is_heading, is_summary
from club.formats.names import Name, name_from_parts
from club.formats.people import has_letters, require_name, require_people, require_person
from club.formats.placeholders import is_placeholder, is_pseudonym
from club.formats.problems import Problems, gettext_noop, unreadable
from club.formats.ranking_list import read_pasted_ranking, read_points
from club.formats.records import MemberRow, Person
from club.formats.remarks import remark
from club.formats.sheets import Row, Sheet, delimited_sheet, text_sheet, workbook_sheets
from club.formats.spare_rows import NO_HEADER, NOT_LISTED, SPARE_ROW, is_spare, is_zero, pass_over
from club.formats.values import parse_date, refuse_errors, require_score, require_whole_number

NO_MEMBERS = gettext_noop(
    "No members were found. Put the header Name above the names, or the headers First name, Infix and Surname."
)
ZERO_START = gettext_noop("The start value 0 is read as none: it is what a formula shows for an empty cell.")
FRACTIONS = gettext_noop("Start values up to 2 are read as percentages: 0,55 is a start value of 55.")
NOT_A_MEMBER = gettext_noop("“%(text)s” is not the name of one particular person, and is passed over.")
TOO_MANY_PARTNERS = gettext_noop("“%(text)s” are too many partners. Give one, or for a trio the other two.")
NOT_AN_ADDRESS = gettext_noop("“%(text)s” is not an e-mail address, and is passed over.")

_NBB_LIST = re.compile(r"^\W*Import ?= ?Speler\b", re.IGNORECASE | re.MULTILINE)
_NBB_SETTING = re.compile(r"\w+ ?=")
_NBB_HEADER = Header(["NBB-nummer", "Geslacht", "Voornaam", "Voorletters", "Tussenvoegsel", "Achternaam"])
_LEFT_OPEN = re.compile(r"[-–?]*|n\.?v\.?t\.?|n/a|geen|none|onbekend", re.IGNORECASE)
_SINGLE_COLUMNS = (Column.NAME, Column.SURNAME, Column.PARTNER, Column.START_VALUE, Column.RANKING)
_NAME_PARTS = (Column.NAME, Column.FIRST_NAME, Column.INITIALS, Column.INFIX, Column.SURNAME)
_DETAILS = (Column.FEDERATION_NUMBER, Column.PARTNER, Column.START_VALUE, Column.RANKING, Column.EMAIL)
# Without its format, a cell of 55% shows 0.55, and the highest start value, 200, as 2.
_HIGHEST_FRACTION = 2


def read_members(data: bytes) -> list[MemberRow]:
    check_kind(data)
    problems = Problems()
    if is_workbook(data):
        members = _read_sheets(workbook_sheets(data), problems)
    elif _NBB_LIST.search((text := decode(data))[:1000]):
        members = _without_placeholders(_read_nbb_list(delimited_sheet(text, ";"), problems), None)
    else:
        members = _read_sheets([text_sheet(text)], problems)
    problems.raise_if_any()
    if not members:
        raise unreadable(NO_MEMBERS)
    return members


def _read_sheets(sheets: list[Sheet], problems: Problems) -> list[MemberRow]:
    tables = [sheet for sheet in sheets if any(_names_members(Header(row.cells)) for row in sheet.rows)]
    if tables:
        for sheet in sheets:
            if sheet.rows and sheet not in tables:
                remark(NO_HEADER, sheet=sheet.label)
        return [
            member for sheet in tables for member in _without_placeholders(_read_table(sheet, problems), sheet.label)
        ]
    return [
        member
        for sheet in sheets
        for member in _without_placeholders(read_pasted_ranking(sheet, problems), sheet.label)
    ]


def _without_placeholders(members: list[MemberRow], sheet: str | None) -> list[MemberRow]:
    """`Gast 2` is somebody else each week, and so neither a member nor a regular partner."""
    kept = []
    for member in members:
        if _is_anybody(str(member.name)):
            remark(NOT_A_MEMBER, row=member.row, sheet=sheet, text=str(member.name))
            continue
        for partner in member.partners:
            if _is_anybody(partner.name):
                remark(NOT_A_MEMBER, row=member.row, sheet=sheet, text=partner.name)
        kept.append(_with_partners(member, [each for each in member.partners if not _is_anybody(each.name)]))
    return kept


def _with_partners(member: MemberRow, partners: list[Person]) -> MemberRow:
    partner, second_partner = [*partners, None, None][:2]
    return replace(member, partner=partner, second_partner=second_partner)


def _is_anybody(name: str) -> bool:
    return is_placeholder(name) and not is_pseudonym(name)


def _names_members(header: Header) -> bool:
    return Column.NAME in header or Column.SURNAME in header


def _read_nbb_list(sheet: Sheet, problems: Problems) -> list[MemberRow]:
    members = []
    for row in sheet.rows:
        is_closing_record = not row.text.strip("0\t")
        if not is_closing_record and not _NBB_SETTING.match(row.text):
            with problems.at(row.number):
                email = next((cell for cell in row.cells if "@" in cell), "")
                members.append(replace(_member(_NBB_HEADER, row, sheet), email=email))
    return members


def _read_table(sheet: Sheet, problems: Problems) -> list[MemberRow]:
    header = None
    members = []
    for row in sheet.rows:
        with problems.at(row.number, sheet.label):
            if _names_members(candidate := Header(row.cells)) and (not header or len(candidate) >= len(header)):
                header = candidate
                header.check_once(*_SINGLE_COLUMNS)
            elif header and _holds_member(header, row, sheet):
                # On a web page one header spans all the columns of points.
                if Column.RANKING not in header or sheet.delimiter == ",":
                    sheet.check_width(row, header)
                members.append(_member(header, row, sheet))
    return members


def _holds_member(header: Header, row: Row, sheet: Sheet) -> bool:
    names, details = header.cells_under(row.cells, *_NAME_PARTS), header.cells_under(row.cells, *_DETAILS)
    refuse_errors(*names)
    first_cell, _, other_cells = row.text.partition("\t")
    if is_summary(first_cell) or (not other_cells and is_heading(first_cell)):
        pass_over(row, sheet, NOT_LISTED)
        return False
    # Without a name, any word elsewhere in the row may belong to somebody whose name was forgotten.
    words = [cell for cell in row.cells if has_letters(cell)]
    if is_spare(names, details if any(names) else details + words):
        pass_over(row, sheet, SPARE_ROW)
        return False
    refuse_errors(*details)
    return True


def _member(header: Header, row: Row, sheet: Sheet) -> MemberRow:
    number, _partner, start_value, ranking, email = (
        "" if _LEFT_OPEN.fullmatch(cell := header.cell(row.cells, column)) else cell for column in _DETAILS
    )
    if is_zero(start_value):
        remark(ZERO_START, row=row.number, sheet=sheet.label)
        start_value = ""
    if email and "@" not in email and not is_zero(email):
        remark(NOT_AN_ADDRESS, row=row.number, sheet=sheet.label, text=email)
    start = require_score(start_value or ranking) if start_value or ranking else None
    points = _recent_points(header, row, start) if ranking else ()
    if start and 0 < start <= _HIGHEST_FRACTION and not (start_value or ranking).endswith("%"):
        remark(FRACTIONS, sheet=sheet.label)
        start, points = _as_percentage(start), tuple(map(_as_percentage, points))
    member = MemberRow(
        row.number,
        _name(header, row),
        federation_number=(require_whole_number(number) or None) if number else None,
        start_value=start,
        recent_points=points,
        email=email if "@" in email else "",
    )
    return _with_partners(member, _partners(header, row))


def _partners(header: Header, row: Row) -> list[Person]:
    """The other two of a trio share a cell, or have a column each."""
    numbered = [position for column in (Column.PLAYER_1, Column.PLAYER_2) for position in header.positions(column)]
    cells = [
        *header.cells_under(row.cells, Column.PARTNER),
        *(cell_at(row.cells, position) for position in numbered if "partner" in header.cells[position].lower()),
        *header.cells_under(row.cells, Column.SECOND_PARTNER, Column.PLAYER_3),
    ]
    refuse_errors(*cells)
    filled = [cell for cell in cells if not (_LEFT_OPEN.fullmatch(cell) or is_zero(cell))]
    partners = [person for cell in filled for person in require_people(cell)]
    if len(partners) > 2:
        raise unreadable(TOO_MANY_PARTNERS, text=" & ".join(person.name for person in partners))
    return partners


def _as_percentage(value: Decimal) -> Decimal:
    return Decimal(f"{value.scaleb(2):f}") if abs(value) <= _HIGHEST_FRACTION else value


def _name(header: Header, row: Row) -> Name:
    whole, first_name, initials, infix, surname = (
        "" if is_zero(cell := header.cell(row.cells, column)) else cell for column in _NAME_PARTS
    )
    given = first_name or initials
    if Column.SURNAME not in header:
        # Beside a column of first names, `Naam` usually holds the surname alone.
        if not given or "," in whole or whole.startswith(given + " "):
            return require_name(whole)
        surname = whole
    elif whole and not given:
        return require_name(whole)
    require_person(surname)
    refuse_if_garbled(str(Name(given, infix, surname)))  # Tidying its capitals would hide the signs.
    name = name_from_parts(given, infix, surname)
    require_name(str(name))
    return name


def _recent_points(header: Header, row: Row, ranking: Decimal | None) -> tuple[Decimal, ...]:
    after_ranking = range(header.positions(Column.RANKING)[0] + 1, max(len(row.cells), len(header.cells)))
    labels = {position: cell_at(header.cells, position) for position in after_ranking}
    positions = [position for position, label in labels.items() if _is_points_label(label)]
    if positions and all(parse_date(labels[position]) for position in positions):
        positions.sort(key=lambda position: parse_date(labels[position]) or datetime.date.min, reverse=True)
    words = [word for position in positions for word in re.split(r",? ", cell_at(row.cells, position)) if word]
    return read_points(words, ranking, may_start_with_change=Column.CHANGE not in header)


def _is_points_label(label: str) -> bool:
    """Points stand under their own header, under a number or a date, or under nothing."""
    return not label or column_of(label) is Column.POINTS or bool(re.fullmatch(r"\D{0,8}\d[\d./-]*e?", label))
