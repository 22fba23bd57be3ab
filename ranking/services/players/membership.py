"""Saving players and regular pairs. They move no ranking, but they do decide who is in a season's lists."""

import datetime

from django.db.models import Q
from django.utils.translation import gettext as _

from club.models import Competition, Evening, Player, RegularPair, Season
from club.models.stored import stored_version
from club.services.calendar import require_open
from club.services.refusal import Refusal
from club.services.transactions import write_transaction
from ranking.queries.as_of import as_of_latest, latest_season
from ranking.queries.ranking_lists import RankingLists
from ranking.services.recalculation.leaders import store_leaders


@write_transaction()
def save_player(player: Player) -> None:
    """Store a player. A change to who was a member in a closed season is refused."""
    affected = _seasons_with_other_membership(player)
    try:
        require_open(affected)
    except Refusal as refusal:
        hint = _("For someone who joins or leaves now, fill in that date instead.")
        raise Refusal(*refusal.reasons, hint) from None
    player.added_by = None
    player.save()
    store_leaders(affected)


def _seasons_with_other_membership(player: Player) -> set[Season]:
    """The seasons whose lists would gain or lose this player on some evening, if it were saved."""
    if not (stored := stored_version(player)):
        return set()
    listed_in = stored.standings.exclude(active_in=None).values("season")
    evenings = Evening.objects.counting().filter(season__in=listed_in).select_related("season")
    return {each.season for each in evenings if stored.is_member(each.date) != player.is_member(each.date)}


@write_transaction()
def save_pair(pair: RegularPair) -> None:
    """Store a regular pair. It is refused if it overlaps another pair of either player, or changes a closed season."""
    players = [pair.player1_id, pair.player2_id]
    others = RegularPair.objects.during(pair.starts_on, _last_day(pair)).filter(competition=pair.competition)
    for other in others.filter(Q(player1__in=players) | Q(player2__in=players)).exclude(id=pair.id):
        if _last_day(other) >= pair.starts_on:
            raise Refusal(
                _("%(pair)s are a regular pair in that period; give them a last day first.") % {"pair": other}
            )
    _require_closed_seasons_unmoved(pair.competition, stored_version(pair), pair)
    pair.save()


def _last_day(pair: RegularPair) -> datetime.date:
    """A pair ends by itself when one of the two leaves the club."""
    left = [each.left_on - datetime.timedelta(days=1) for each in (pair.player1, pair.player2) if each.left_on]
    return min([pair.ends_on or datetime.date.max, *left])


@write_transaction()
def delete_pair(pair: RegularPair) -> None:
    _require_closed_seasons_unmoved(pair.competition, pair, None)
    pair.delete()


def _require_closed_seasons_unmoved(competition: Competition, old: RegularPair | None, new: RegularPair | None) -> None:
    def held(pair: RegularPair | None, day: datetime.date) -> set[int]:
        return {pair.player1_id, pair.player2_id} if pair and pair.starts_on <= day <= (pair.ends_on or day) else set()

    frozen = competition.evenings.counting().filter(season__closed=True).select_related("season")
    require_open(evening.season for evening in frozen if held(old, evening.date) != held(new, evening.date))


@write_transaction()
def declare_inferred_pairs(competition: Competition) -> int:
    """Make regular pairs of those that the results suggest, so the committee can edit them. Returns how many."""
    season = latest_season(competition)
    if season is None:
        return 0
    lists = RankingLists(as_of_latest(season))
    if not lists.pairs_are_inferred:
        return 0
    first_day = season.ends_on + datetime.timedelta(days=1) if season.closed else season.starts_on
    for first, second in lists.regular_pairs:
        save_pair(RegularPair(competition=competition, player1=first, player2=second, starts_on=first_day))
    return len(lists.regular_pairs)
