"""From a pair's score on an evening to its scorecard."""

from collections.abc import Iterable, Sequence

from club.models import Evening, Player
from ranking.queries.boards.public_boards import pairs_with_scorecards
from ranking.web.addresses import scorecard_url


class ScorecardLinks:
    """For all the rows of a page, in one query."""

    def __init__(self, evenings: Iterable[Evening]) -> None:
        self._pairs = pairs_with_scorecards(evenings)

    def __bool__(self) -> bool:
        return bool(self._pairs)

    def url(self, evening: Evening, players: Sequence[Player]) -> str:
        """Empty for a pair without confirmed boards."""
        pair = self._pairs.get((evening.id, frozenset(player.id for player in players)))
        return scorecard_url(evening, pair) if pair else ""
