"""A USEBIO file as the rows of a result."""

from collections.abc import Iterator
from dataclasses import replace
from xml.etree.ElementTree import Element

from club.formats.board_checks import check_result_count
from club.formats.board_records import BoardsRecord
from club.formats.board_totals import rows_of_participants
from club.formats.pair_labels import FIRST_LINE
from club.formats.people import NO_NAME
from club.formats.problems import Problems, UnreadableFile, gettext_noop, unreadable
from club.formats.records import ResultRow
from club.formats.remarks import remark
from club.formats.usebio.boards import results_of
from club.formats.usebio.deals import read_deals
from club.formats.usebio.events import NOTHING_TO_SCORE
from club.formats.usebio.layout import Part, remark_not_scored
from club.formats.usebio.numbers import Numbering
from club.formats.usebio.pairs import players_of
from club.formats.usebio.sittings import Sitting, sittings_in
from club.formats.values import parse_whole_number, require_score
from club.formats.xml_tree import text_of
from club.scoring.results import PairId

UNCHECKED_IMPS = gettext_noop(
    "The scores are taken as each pair's total IMPs. Without boards this cannot be checked, and some programs give "
    "IMPs a board, or add up cross-IMPs instead of averaging them."
)


def read_usebio(root: Element) -> list[ResultRow]:
    """A pair has the program's own total, or else the one that the boards give."""
    problems, sittings = Problems(), sittings_in(root)
    results_in_file = sum(sitting.count_results() for sitting in sittings)
    rows = [row for sitting in sittings for row in _rows(sitting, results_in_file, problems)]
    problems.raise_if_any()
    return rows


def _rows(sitting: Sitting, results_in_file: int, problems: Problems) -> list[ResultRow]:
    has_totals = any(pair.total for pair in sitting.pairs)
    try:
        check_result_count(results_in_file)
        if sitting.travellers and (record := results_of(sitting, numbering := Numbering(sitting))):
            if not has_totals:
                # Such a file stands or falls with its boards, so a faulty deal is a refusal too.
                read_deals(sitting.deals, record.lines, skip_faulty=False)
            return list(_rows_with_boards(sitting, numbering.listed, record, problems))
    except UnreadableFile:
        # Totals do not depend on the boards. Whoever reads those hears what is wrong with them.
        if not has_totals:
            raise
    if not has_totals:
        raise unreadable(NOTHING_TO_SCORE[sitting.event.method])
    return list(_rows_of_totals(sitting, sitting.pairs, problems))


def _rows_with_boards(
    sitting: Sitting, ids: list[PairId], record: BoardsRecord, problems: Problems
) -> Iterator[ResultRow]:
    listed, lines = dict(zip(ids, sitting.pairs, strict=True)), record.lines
    has_lines = any(sitting.lines) or {pair.line for pair in ids}.union(lines) != {FIRST_LINE}
    for row in rows_of_participants(record):
        pair = listed.get(PairId(row.line or FIRST_LINE, row.pair_number or 0, row.direction))
        position = pair.position if pair else row.row
        with problems.at(position):
            if pair and len(players_of(pair)) == 1:
                raise unreadable(NO_NAME)
            yield replace(row, row=position, line=row.line if has_lines else None)
    without_boards = [
        replace(pair, line=pair_id.line)
        for pair_id, pair in zip(ids, sitting.pairs, strict=True)
        if pair_id.line not in lines
    ]
    yield from _rows_of_totals(sitting, without_boards, problems)


def _rows_of_totals(sitting: Sitting, pairs: list[Part], problems: Problems) -> Iterator[ResultRow]:
    with_totals = {pair.section for pair in pairs if pair.total}
    remark_not_scored([pair for pair in pairs if pair.section not in with_totals])
    for pair in pairs:
        if pair.section in with_totals:
            with problems.at(pair.position):
                yield replace(_row_of_total(pair), date=sitting.date, sitting=sitting.number)


def _row_of_total(pair: Part) -> ResultRow:
    if len(players := players_of(pair)) < 2:
        raise unreadable(NO_NAME)
    number = parse_whole_number(text_of(pair.element, "PAIR_NUMBER"))
    boards = parse_whole_number(text_of(pair.element, "BOARDS_PLAYED")) or pair.event.boards_played or None
    row = ResultRow(
        pair.position, players, require_score(pair.total), pair.line, pair_number=number, boards_played=boards
    )
    if not pair.event.method.gives_imps:
        return replace(row, unit="percentage")
    remark(UNCHECKED_IMPS)
    return replace(row, unit="imps", boards=boards)
