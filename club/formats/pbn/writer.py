"""An evening as PBN 2.1, in its export format."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

from club.formats.board_records import BoardsRecord, DealRecord
from club.formats.pbn.deals import VULNERABLE
from club.formats.pbn.file import APPLICATION
from club.formats.pbn.text import tag
from club.formats.pbn.written_tables import optimum_result_table, score_table, total_score_table
from club.scoring.evening import BoardMethod
from club.scoring.results import Result
from club.scoring.seats import dealer, vulnerable_sides

# PBN's own character set lacks the letters of many a name.
_HEADER = ("% PBN 2.1", "% EXPORT", "%Content-type: text/x-pbn; charset=UTF-8")
_SCORING = {BoardMethod.MATCHPOINTS: "MP", BoardMethod.BUTLER: "IMP;Butler;Mean", BoardMethod.CROSS_IMPS: "IMP;Cross2"}
_VULNERABLE_NAMES = {sides: name for name, sides in VULNERABLE.items()}
_UNKNOWN_HANDS = "N:- - - -"


@dataclass(frozen=True)
class _Game:
    board: int
    line: str
    """Empty if it is that of all lines."""
    deal: DealRecord | None
    results: list[Result]


def write_pbn(record: BoardsRecord, *, club: str = "", event: str = "") -> bytes:
    """A game for each board, and another for each line that had its own deal. The first game has the totals."""
    scored = record.scored()
    names_lines = any(pair.id.line != "A" for pair in record.pairs)
    games = list(_games(record))
    has_sections = any(game.line for game in games)
    rows = list(_HEADER)
    for game in games:
        rows += [tag("Event", event), tag("Site", club), *_mandatory_tags(record, game)]
        rows += [tag("Application", APPLICATION), tag("Competition", "Pairs")]
        if record.across is not None:
            rows.append(tag("ScoredAcross", "Yes" if record.across else "No"))
        if record.is_marked_across:
            rows.append(tag("MarkedAcross", "Yes"))
        if has_sections:
            rows.append(tag("Section", game.line))
        if record.sitting:
            rows.append(tag("Sitting", record.sitting))
        if game.deal and game.deal.makeable:
            rows += optimum_result_table(game.deal.makeable)
        rows += score_table(game.results, scored, names_lines)
        if game is games[0]:
            rows += total_score_table(record, scored, names_lines or has_sections)
        rows.append("")
    return "".join(f"{row}\r\n" for row in rows).encode()


def _games(record: BoardsRecord) -> Iterator[_Game]:
    deals = {(deal.board, deal.line): deal for deal in record.deals}
    results: defaultdict[tuple[int, str], list[Result]] = defaultdict(list)
    for result in record.results:
        results[result.board, result.line if (result.board, result.line) in deals else ""].append(result)
    for board, line in sorted(deals.keys() | results.keys()):
        yield _Game(board, line, deals.get((board, line)), results[board, line])


def _mandatory_tags(record: BoardsRecord, game: _Game) -> list[str]:
    """Those after the event and the site, in their fixed order. A game is many tables, so it has no one contract."""
    return [
        tag("Date", f"{record.date:%Y.%m.%d}" if record.date else "????.??.??"),
        tag("Board", game.board),
        *(tag(seat, None) for seat in ("West", "North", "East", "South")),
        tag("Dealer", dealer(game.board)),
        tag("Vulnerable", _VULNERABLE_NAMES[vulnerable_sides(game.board)]),
        tag("Deal", game.deal.hands if game.deal else _UNKNOWN_HANDS),
        tag("Scoring", _SCORING[record.method]),
        *(tag(name, None) for name in ("Declarer", "Contract", "Result")),
    ]
