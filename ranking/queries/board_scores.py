"""What `score` prints. Its keys are a public interface."""

from club.formats.board_records import BoardsRecord
from club.scoring.evening import BoardMethod
from ranking.queries.exports import Export


def export_scores(record: BoardsRecord, method: BoardMethod | None, across: bool | None) -> Export:
    """From the boards alone, for each pair that played. What is not given is the file's own."""
    names = {pair.id: [*(player.name for player in pair.players), "", ""][:2] for pair in record.pairs}
    return Export(
        ["line", "direction", "number", "player1", "player2", "boards", "score"],
        [
            (pair.line, pair.direction, pair.number, *names[pair], total.boards, total.score)
            for pair, total in record.scored(method, across).totals.items()
        ],
    )
