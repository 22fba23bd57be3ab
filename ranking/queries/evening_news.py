"""What is worth telling of a played evening."""

from dataclasses import dataclass

from club.models import Evening
from ranking.queries.as_of import as_of_day
from ranking.queries.boards.public_boards import is_still_in_play
from ranking.queries.line_results import LineResult, PlacedPair, line_results
from ranking.queries.missing_lines import missing_lines
from ranking.queries.player_list import ListedPlayer, PlayerList
from ranking.queries.slams import Slam, slams_of


@dataclass(frozen=True)
class EveningNews:
    evening: Evening
    lines: list[LineResult]
    missing_lines: list[str]
    slams: list[Slam]
    risers: list[ListedPlayer]
    """The listed player whose ranking gained most, and any who gained as much."""

    @property
    def nearest_fifty(self) -> list[tuple[LineResult, PlacedPair]]:
        """Of all lines together. Several pairs can be equally near, on either side."""
        # This is often a prize, so it is not for a score that does not count.
        pairs = [(line, pair) for line in self.lines for pair in line.pairs if not pair.excused]
        nearest = min((abs(pair.percentage - 50) for _line, pair in pairs), default=None)
        return [(line, pair) for line, pair in pairs if abs(pair.percentage - 50) == nearest]


def news_of(evening: Evening) -> EveningNews | None:
    """None for an evening without a result."""
    if not (lines := line_results(Evening.objects.filter(id=evening.id))):
        return None
    missing = missing_lines(evening)
    # A line that has no result may yet have to play the same boards.
    slams = [] if is_still_in_play(evening) else slams_of([evening])
    return EveningNews(evening, lines, missing, slams, _biggest_risers(evening) if evening.counts else [])


def _biggest_risers(evening: Evening) -> list[ListedPlayer]:
    risers = PlayerList(as_of_day(evening.season, evening.date, evening.sitting)).risers
    return [row for row in risers if row.change == risers[0].change]
