"""Expected scores for a line-up, and suggested start values for guests."""

from decimal import Decimal
from fractions import Fraction
from statistics import fmean

from club.models import Evening, Player
from club.models.evening import up_to
from ranking.queries.lineups.lineup import Lineup
from ranking.queries.ranking_lists import RankingLists
from ranking.queries.rating_state import state_after
from ranking.rules.forecast import Expectation
from ranking.rules.late_changes import Partners
from ranking.rules.rounding import mean, rounded


def expectations(lineup: Lineup) -> dict[Partners, Expectation]:
    """Each pair's expected score. Empty once this evening or a later one has a result, since that is then known."""
    evening = lineup.evening
    played = Evening.objects.played().filter(competition=evening.competition_id)
    if played.exclude(up_to(evening.date, evening.sitting - 1)).exists():
        return {}
    _ratings, forecaster = state_after(evening.competition_id, evening.season.year)
    return {
        pair.entrant.key: expectation
        for line in (lineup.lines if forecaster.skills else [])
        for pair, expectation in zip(
            line.seated, forecaster.expect(line.letter, [p.entrant.ids for p in line.seated]), strict=True
        )
    }


def suggested_start_values(lists: RankingLists, players: list[Player]) -> dict[Player, Decimal]:
    """For each of these players who has played before, the ranking that members of the same skill have."""
    _ratings, forecaster = state_after(lists.season.competition_id, lists.season.year)
    skills = forecaster.skills
    members = [row for row in lists.players if row.player.id in skills]
    if not members:
        return {}
    level, ranking = fmean(skills[row.player.id] for row in members), mean([row.ranking for row in members])
    # A ranking stands for the score of a pair of two such players.
    return {
        player: rounded(ranking + 2 * Fraction(skills[player.id] - level) / lists.rules.slope, 0)
        for player in players
        if player.id in skills
    }
