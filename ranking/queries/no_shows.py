"""Who has stayed away unannounced."""

from collections import defaultdict
from collections.abc import Iterable

from club.models import Evening
from ranking.models import NoShow


def no_shows_by_evening(evenings: Iterable[Evening]) -> defaultdict[int, list[int]]:
    """The ids of the players, by the id of the evening."""
    found = defaultdict(list)
    rows = NoShow.objects.filter(evening__in=evenings).order_by("player_id")
    for evening, player in rows.values_list("evening", "player"):
        found[evening].append(player)
    return found
