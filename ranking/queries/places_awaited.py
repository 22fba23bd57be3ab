"""Where a member still stands below the list."""

from collections.abc import Sequence

from club.models import Competition, Player
from ranking.queries.as_of import as_of_latest, latest_ranked_season
from ranking.queries.player_list import PlayerList


def places_awaited(player: Player, competitions: Sequence[Competition]) -> dict[Competition, int]:
    """For each competition in which the player has no place yet, how many more evenings that takes."""
    asking = Competition.objects.filter(seasons__ruleset__listed_after__gt=1, id__in=[each.id for each in competitions])
    return {
        competition: row.evenings_short
        for competition in asking.distinct()
        if (season := latest_ranked_season(competition))
        for row in PlayerList(as_of_latest(season)).players
        if row.player == player and row.evenings_short
    }
