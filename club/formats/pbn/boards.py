"""The boards in a PBN file: its table results, with the pairs and the deals."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from club.formats.board_checks import check_result_count, checked
from club.formats.board_records import BoardsRecord
from club.formats.odd_rows import OddRows, as_missing
from club.formats.own_totals import held_against_boards
from club.formats.pbn.deals import deals_in, remark_on_markings
from club.formats.pbn.file import APPLICATION, EveningKey, PbnGame, TableRow, check_is_for_pairs, read_pbn_file
from club.formats.pbn.pairs import Seating, listed_pairs
from club.formats.pbn.results import blank_result, check_score_row, filled_in, is_sit_out, score_rows
from club.formats.pbn.totals import IMP_COLUMNS, PERCENTAGE_COLUMNS, has_column, total_rows
from club.formats.sections import lines_of
from club.formats.values import YES_OR_NO, parse_score
from club.scoring.evening import BoardMethod
from club.scoring.results import Result
from club.scoring.seats import Side


@dataclass
class _Evening:
    totals: list[TableRow] = field(default_factory=list)
    results: list[TableRow] = field(default_factory=list)
    games: list[PbnGame] = field(default_factory=list)


def read_pbn_boards(text: str, *, skip_faulty_deals: bool = False) -> list[BoardsRecord]:
    """One for each evening that has table results."""
    return boards_in(read_pbn_file(text), skip_faulty_deals=skip_faulty_deals)


def boards_in(games: Sequence[PbnGame], *, skip_faulty_deals: bool) -> list[BoardsRecord]:
    if not (results := score_rows(games)):
        return []
    check_result_count(len(results))
    totals = [row for row in total_rows(games) if has_column(row, ["pairid"])]
    evenings: defaultdict[EveningKey, _Evening] = defaultdict(_Evening)
    for game in games:
        evenings[game.evening].games.append(game)
    for row in totals:
        evenings[row.game.evening].totals.append(row)
    for row in results:
        evenings[row.game.evening].results.append(row)
    # The totals alone settle their lines, as they do for a reader that passes the boards over.
    lines = lines_of(row.section for row in [*totals, *results]) | lines_of(row.section for row in totals)
    return [_record(key, evening, lines, skip_faulty_deals) for key, evening in evenings.items() if evening.results]


def _record(key: EveningKey, evening: _Evening, lines: Mapping[str, str], skip_faulty_deals: bool) -> BoardsRecord:
    games = list({row.game.number: row.game for row in evening.results}.values())
    for game in games:
        check_is_for_pairs(game, "scoretable")
    method = _method(games[0], evening)
    listed = listed_pairs(evening.totals, lines, IMP_COLUMNS if method.gives_imps else PERCENTAGE_COLUMNS)
    rows = [row for row in evening.results if not is_sit_out(row)]
    seating, odd_rows = Seating(listed, rows, lines), OddRows(len(rows))
    results = odd_rows.usable(_results(rows, seating, odd_rows))
    pairs = odd_rows.with_unlisted(listed, results) if listed else seating.pairs_in(results)
    odd_rows.settle()
    remark_on_markings(games)
    date, sitting = key
    deals = deals_in(evening.games, lines, skip_faulty_deals)
    across = YES_OR_NO.get(games[0]["scoredacross"].lower())
    is_marked = bool(YES_OR_NO.get(games[0]["markedacross"].lower()))
    record = checked(BoardsRecord(pairs, results, deals, method, across, date, sitting, is_marked_across=is_marked))
    # Our own export says all that another program's totals have to show.
    return record if games[0]["application"] == APPLICATION else held_against_boards(record)


def _results(rows: Sequence[TableRow], seating: Seating, odd_rows: OddRows) -> Iterator[Result]:
    for row in rows:
        result = None
        with odd_rows.at(row.number):
            check_score_row(row)
            blank = blank_result(row, *(seating.pair_at(row, side) for side in Side))
            result = as_missing(blank)
            result = filled_in(blank, row)
        if result:
            yield result


def _method(game: PbnGame, evening: _Evening) -> BoardMethod:
    """The columns go before the `Scoring` tag, which dealing programs fill in with a default."""
    scoring, columns = game["scoring"].lower(), game.columns("scoretable")
    if any(has_column(row, PERCENTAGE_COLUMNS) for row in evening.totals[:1]):
        return BoardMethod.MATCHPOINTS
    has_imps = "imp_ns" in columns or any(has_column(row, IMP_COLUMNS) for row in evening.totals[:1])
    if not has_imps and ("mp_ns" in columns or "percentage_ns" in columns):
        return BoardMethod.MATCHPOINTS
    if any(word in scoring for word in ("cross", "cavendish", "ximp")):
        return BoardMethod.CROSS_IMPS
    if "butler" in scoring or "butlerdatum" in columns:
        return BoardMethod.BUTLER
    if not has_imps and "imp" not in scoring:
        return BoardMethod.MATCHPOINTS
    # Against a datum, IMPs are whole.
    fractions = sum(bool((parse_score(row["imp_ns"]) or 0) % 1) for row in evening.results)
    return BoardMethod.CROSS_IMPS if 4 * fractions > len(evening.results) else BoardMethod.BUTLER
