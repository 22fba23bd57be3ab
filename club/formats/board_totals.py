"""From the boards in a file to the rows of a result."""

from club.formats.board_records import BoardsRecord
from club.formats.records import ResultRow


def rows_from_boards(record: BoardsRecord) -> list[ResultRow]:
    """A row for each pair that played, with the scoring program's own total if it has one, and else ours."""
    totals = record.scored().totals
    return [
        ResultRow(
            position,
            pair.players,
            totals[pair.id].score if pair.total is None else pair.total,
            line=pair.id.line,
            date=record.date,
            sitting=record.sitting,
            pair_number=pair.id.number,
            direction=pair.id.direction,
            unit="imps" if record.method.gives_imps else "percentage",
            boards=totals[pair.id].boards if record.method.gives_imps and pair.id in totals else None,
        )
        for position, pair in enumerate(record.pairs, 1)
        if pair.id in totals or pair.total is not None
    ]


def rows_of_participants(record: BoardsRecord) -> list[ResultRow]:
    """Without a pair that has neither names nor a total in a line with totals: the program has left it out."""
    with_totals = {pair.id.line for pair in record.pairs if pair.total is not None}
    unlisted = {pair.id for pair in record.pairs if not pair.players and pair.total is None}
    return [
        row
        for row in rows_from_boards(record)
        if row.line not in with_totals or (row.line, row.pair_number, row.direction) not in unlisted
    ]
