"""Declaring the pairs that the results suggest. The lists infer pairs only for as long as none is declared."""

import datetime
from collections.abc import Collection

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from club.models import Competition, Player, RegularPair, Season
from club.models.player import Pair
from club.services.calendar import Calendar
from club.services.current_write import warn
from ranking.queries.as_of import as_of_latest, seasons_with_results
from ranking.queries.ranking_lists import RankingLists

DAY = datetime.timedelta(days=1)


def inferred_pairs(season: Season) -> list[Pair]:
    """Those who played together most in this season, whether or not it has declared pairs."""
    lists = RankingLists(as_of_latest(season))
    lists.pairs_are_inferred = True
    return lists.regular_pairs


def keep_inferred_pairs(
    competition: Competition,
    new_pairs: Collection[Collection[Player]],
    first_day: datetime.date,
    last_day: datetime.date | None,
) -> None:
    """Declare the inferred pairs that these new pairs, which are not stored yet, would push off the list."""
    taken = {player for pair in new_pairs for player in pair}
    kept: list[Pair] = []
    others: list[Pair] = []
    # The latest first, since those are the pairs that the user is told of.
    for index, season in enumerate(seasons_with_results(competition)):
        starts_on, season_end = max(first_day, season.starts_on), season.ends_on if index else datetime.date.max
        if starts_on > min(season_end, last_day or datetime.date.max) or not _are_inferred(competition, starts_on):
            continue
        declared = competition.pairs.filter(starts_on__range=(starts_on, season_end)).order_by("starts_on").first()
        ends_on = declared.starts_on - DAY if declared else season.ends_on if index else None
        inferred = [pair for pair in inferred_pairs(season) if not any(each.has_left(starts_on) for each in pair)]
        free = [pair for pair in inferred if taken.isdisjoint(pair)]
        RegularPair.objects.bulk_create(
            RegularPair(competition=competition, player1=one, player2=other, starts_on=starts_on, ends_on=ends_on)
            for one, other in free
        )
        if not (kept or others):
            kept, others = free, [pair for pair in inferred if pair not in free]
    _tell(kept, [pair for pair in others if not any(set(pair) <= set(new) for new in new_pairs)])


def _are_inferred(competition: Competition, day: datetime.date) -> bool:
    calendar = Calendar(competition)
    return not competition.pairs.during(calendar.start_of(calendar.year_of(day)), day).exists()


def _tell(kept: list[Pair], parted: list[Pair]) -> None:
    if kept:
        sentence = ngettext(
            "So far the pairs were taken from the results. To stay on the list, %(count)s other pair becomes a "
            "regular pair too.",
            "So far the pairs were taken from the results. To stay on the list, %(count)s other pairs become "
            "regular pairs too.",
            len(kept),
        )
        warn(sentence % {"count": len(kept)})
    for one, other in parted:
        warn(_("%(pair)s are no longer a regular pair.") % {"pair": f"{one} & {other}"})
