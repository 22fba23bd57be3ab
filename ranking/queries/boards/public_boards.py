"""Which boards members may see, and whose they are."""

from collections.abc import Iterable

from django.db.models import Exists, OuterRef
from django.utils import timezone

from club.formats.board_records import DealRecord
from club.models import Evening, NumberedPair, Player, Scoresheet, TableResult
from club.scoring.results import PairId
from club.services.deals import deals_of
from club.services.scoresheets import StoredBoards
from ranking.queries.missing_lines import missing_lines


def is_still_in_play(evening: Evening) -> bool:
    """Tonight one line has its result while another may yet have to play the same boards, so none are shown."""
    return evening.date >= timezone.localdate() and bool(missing_lines(evening))


def pairs_with_scorecards(evenings: Iterable[Evening]) -> dict[tuple[int, frozenset[int]], PairId]:
    """By the ids of the evening and of the two players, in one query."""
    pairs = NumberedPair.objects.filter(
        Exists(TableResult.objects.filter(north_south=OuterRef("id")))
        | Exists(TableResult.objects.filter(east_west=OuterRef("id"))),
        sheet__evening__in=[evening for evening in evenings if not is_still_in_play(evening)],
        sheet__state=Scoresheet.State.CONFIRMED,
    )
    rows = pairs.values_list("sheet__evening", "player1", "player2", "sheet__line", "number", "direction")
    return {
        (evening, frozenset((one, other))): PairId(line, number, direction)
        for evening, one, other, line, number, direction in rows
    }


def players_by_pair(boards: StoredBoards) -> dict[PairId, list[Player]]:
    ids = {pair_id: (pair.player1_id, pair.player2_id) for pair_id, pair in boards.pairs.items()}
    roster = Player.objects.in_bulk([player for both in ids.values() for player in both if player])
    return {pair_id: [roster[player] for player in both if player] for pair_id, both in ids.items()}


def public_deals(evening: Evening, line: str) -> dict[int, DealRecord]:
    """A line's deals by board, once it has a result. That may be one of percentages only."""
    return deals_of(evening, line) if evening.scores.filter(line=line).exists() else {}


def lines_with_boards(evening: Evening) -> list[str]:
    """Those that have table results or deals to show."""
    if is_still_in_play(evening):
        return []
    dealt = set(evening.deals.values_list("line", flat=True))
    played = evening.scoresheets.filter(
        Exists(TableResult.objects.filter(sheet=OuterRef("id"))), state=Scoresheet.State.CONFIRMED
    )
    scores = evening.scores.all() if "" in dealt else evening.scores.filter(line__in=dealt)
    return sorted({*played.values_list("line", flat=True), *scores.values_list("line", flat=True)})
