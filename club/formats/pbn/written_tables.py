"""The three tables of a PBN export. Columns that PBN does not know appear only where an evening needs them."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Sequence
from decimal import Decimal

from club.formats.board_records import BoardsRecord, PairRecord
from club.formats.pbn.makeable import DECLARERS, STRAINS
from club.formats.pbn.text import Cells, quoted, table
from club.formats.people import require_players
from club.formats.problems import UnreadableFile
from club.formats.rulings import award_code
from club.scoring.cards import MakeableTricks
from club.scoring.contracts import PASSED_OUT
from club.scoring.evening import ScoredEvening
from club.scoring.results import Artificial, Result
from club.scoring.rounding import rounded
from club.scoring.seats import Side

_USUAL_COLUMNS = ("Contract", "Declarer", "Result", "Score_NS", "Score_EW")
_DIRECTIONS = {"NS": '"N-S"', "EW": '"E-W"', "": ""}
_POSITIONS = (1, 2, 3)


def optimum_result_table(makeable: MakeableTricks) -> list[str]:
    """Its header is always the same, because some readers know it only by that text."""
    contracts = [(seat, strain) for seat in DECLARERS for strain in STRAINS if (seat, strain) in makeable]
    rows = [f"{seat} {strain:>2} {makeable[seat, strain]:>2}" for seat, strain in contracts]
    return [r'[OptimumResultTable "Declarer;Denomination\2R;Result\2R"]', *rows] if rows else []


def score_table(results: Sequence[Result], scored: ScoredEvening, names_lines: bool) -> list[str]:
    return table("ScoreTable", [_score_row(result, scored, names_lines) for result in results], _USUAL_COLUMNS)


def _score_row(result: Result, scored: ScoredEvening, names_lines: bool) -> Cells:
    row: dict[str, object] = {"Section": result.line if names_lines else ""}
    row |= {"Table": result.table, "Round": result.round}
    for side in Side:
        # With two winners the column tells the direction, unless the pairs changed seats.
        pair = result.pair(side)
        row[f"PairId_{side}"] = f"{pair.number}{'' if pair.direction == side else pair.direction}"
    row |= {
        "Contract": "Pass" if result.contract == PASSED_OUT else result.contract,
        "Declarer": result.declarer,
        "Result": result.tricks,
        "Lead": result.lead,
    }
    if not result.counts:  # A contract would be scored by whoever reads it.
        row |= dict.fromkeys(["Contract", "Declarer", "Result", "Lead"])
    row |= {f"Score_{side}": quoted(_own_score(result, side)) for side in Side}
    for side in Side:
        earned = scored.earned(result, side)
        row[f"{'IMP' if scored.method.gives_imps else 'Percentage'}_{side}"] = earned and rounded(earned.value, 2)
    row |= {f"Ruling_{side}": result.ruling and quoted(award_code(result.ruling.for_side(side))) for side in Side}
    return row | {
        "TableScore": result.score if result.ruling else None,
        "Fouled": "1" if result.is_fouled else "",
        "Missing": "1" if result.is_missing else "",
        "Section_EW": "" if result.east_west.line == result.line else result.east_west.line,
    }


def _own_score(result: Result, side: Side) -> str:
    """A table's score stands with the side that won it. PBN cannot write a weighted one."""
    if result.ruling:
        award = result.ruling.for_side(side)
        if isinstance(award, Artificial):
            return f"{float(award.percentage):.4g}%"
        return str(side.sign * award.shares[0].score) if len(award.shares) == 1 else ""
    if result.score is None or (result.score >= 0) != (side is Side.NORTH_SOUTH):
        return ""
    return str(abs(result.score))


def total_score_table(record: BoardsRecord, scored: ScoredEvening, names_lines: bool) -> list[str]:
    """By line, direction and place. A scoring program's own totals stand."""
    totals = {pair: total.score for pair, total in scored.totals.items()}
    totals |= {pair.id: pair.total for pair in record.pairs if pair.total is not None}
    fields: defaultdict[tuple[str, str], list[Decimal]] = defaultdict(list)
    for pair_id, total in sorted(totals.items(), key=lambda each: each[1]):
        fields[pair_id.line, pair_id.direction].append(total)

    def place(pair: PairRecord) -> int | None:
        field = fields[pair.id.line, pair.id.direction]
        return 1 + len(field) - bisect_right(field, totals[pair.id]) if pair.id in totals else None

    total_column = "TotalScoreIMP" if record.method.gives_imps else "TotalPercentage"
    pairs = sorted(record.pairs, key=lambda pair: (pair.id.line, pair.id.direction == "EW", place(pair) or len(totals)))
    rows = [
        {
            "Rank": place(pair),
            "Section": pair.id.line if names_lines else "",
            "PairId": pair.id.number,
            "Direction": _DIRECTIONS[pair.id.direction],
            total_column: f"{totals[pair.id]:f}" if pair.id in totals else "",
            "NrBoards": scored.totals[pair.id].boards if pair.id in scored.totals else 0,
            **_name_cells(pair),
            "Penalty": f"{pair.penalty:f}" if pair.penalty else "",
            "Winners": "2" if pair.id.direction else "",
        }
        for pair in pairs
    ]
    return table("TotalScoreTable", rows, [total_column])


def _name_cells(pair: PairRecord) -> Cells:
    names = [player.name for player in pair.players]
    players = dict(zip(_POSITIONS, pair.players, strict=False))
    apart = {} if _are_told_apart(names) else players
    return {
        "Names": quoted(";".join(names)),
        **{f"MemberID{each}": players[each].federation_number if each in players else None for each in _POSITIONS},
        **{f"Name{each}": quoted(apart[each].name) if each in apart else "" for each in _POSITIONS},
    }


def _are_told_apart(names: list[str]) -> bool:
    """`Bos;Jan Mol` would be read as a couple who share a surname."""
    try:
        return [player.name for player in require_players(";".join(names))] == names
    except UnreadableFile:
        return False
