"""A table of the pairs that are present on an evening."""

from club.formats.columns import Column, Header
from club.formats.headings import is_heading, is_summary
from club.formats.people import has_letters, split_names
from club.formats.problems import Problems, gettext_noop, unreadable
from club.formats.records import PairRow
from club.formats.result_columns import NO_PLAYER_COLUMN, has_players, name_cells, read_players
from club.formats.sheets import Row, Sheet, read_sheets
from club.formats.spare_rows import NOT_LISTED, SPARE_ROW, is_spare, is_zero, pass_over
from club.formats.values import refuse_errors

PAIR_OF_THREE = gettext_noop("This row names more than two players. Keep the two who will play.")
NO_PAIRS = gettext_noop("No pairs were found below the header. Put each pair on a row of its own.")


def read_pairs(data: bytes) -> list[PairRow]:
    sheets = [sheet for sheet in read_sheets(data) if any(has_players(Header(row.cells)) for row in sheet.rows)]
    if not sheets:
        raise unreadable(NO_PLAYER_COLUMN)
    problems = Problems()
    pairs = [pair for sheet in sheets for pair in _read_sheet(sheet, problems)]
    problems.raise_if_any()
    if not pairs:
        raise unreadable(NO_PAIRS)
    return pairs


def _read_sheet(sheet: Sheet, problems: Problems) -> list[PairRow]:
    header = None
    pairs = []
    for row in sheet.rows:
        with problems.at(row.number, sheet.label):
            if _is_header(candidate := Header(row.cells), header):
                header = candidate
                header.check_once(Column.PLAYER_1, Column.PLAYER_2)
            elif header and _is_spare(header, row):
                pass_over(row, sheet, SPARE_ROW)
            elif header and not _holds_pair(header, row):
                pass_over(row, sheet, NOT_LISTED)
            elif header:
                sheet.check_width(row, header)
                first, second, *others = read_players(header, row.cells)
                if others:
                    raise unreadable(PAIR_OF_THREE)
                pairs.append(PairRow(row.number, (first, second)))
    return pairs


def _is_header(candidate: Header, current: Header | None) -> bool:
    if not has_players(candidate):
        return False
    # Under another header, "Speler 1" and "Speler 2" are the names of two stand-ins.
    return not current or candidate.cells == current.cells or len(candidate) > len(current)


def _is_spare(header: Header, row: Row) -> bool:
    names = [*name_cells(header, row.cells), *header.cells_under(row.cells, Column.PAIR)]
    return any(map(is_zero, names)) and is_spare(names, [])


def _holds_pair(header: Header, row: Row) -> bool:
    refuse_errors(*name_cells(header, row.cells))
    names = [name for cell in name_cells(header, row.cells) for name in split_names(cell) if has_letters(name)]
    if len(names) < 2 and any(map(is_summary, row.cells)):
        return False
    if len(names) < 2 and sum(map(bool, row.cells)) == 1 and is_heading(row.text):
        return False
    return bool(names or header.cell(row.cells, Column.PAIR))
