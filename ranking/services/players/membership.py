"""Saving players and regular pairs. They decide who is in a season's lists, and so where a newcomer may start."""

import datetime
from collections.abc import Collection

from django.utils.translation import gettext as _

from club.models import Competition, Evening, Player, RegularPair, ResultImport, Season
from club.models.stored import stored_version
from club.services.calendar import require_open
from club.services.current_write import warn
from club.services.refusal import Refusal
from club.services.transactions import write_transaction
from ranking.queries.as_of import latest_season
from ranking.rules.methods import Newcomer
from ranking.services.players.inferred_pairs import inferred_pairs, keep_inferred_pairs
from ranking.services.recalculation.leaders import store_leaders
from ranking.services.write_frame.competition_change import recalculating


@write_transaction()
def save_player(player: Player) -> None:
    """Store a player. A change to who was a member in a closed season is refused."""
    evenings = _evenings_with_other_membership(player)
    affected = {evening.season for evening in evenings}
    try:
        require_open(affected)
    except Refusal as refusal:
        hint = _("For someone who joins or leaves now, fill in that date instead.")
        raise Refusal(*refusal.reasons, hint) from None
    if (stored := stored_version(player)) and stored.federation_number != player.federation_number:
        confirm_numbers([player])
    if stored and stored.is_erased and (not player.is_erased or player.email or player.federation_number):
        warn(_("This person has been erased, and this stores personal data about them again."))
    player.added_by = None
    player.save()
    store_leaders(affected)
    _restart_newcomers(evenings)


def _restart_newcomers(evenings: Collection[Evening]) -> None:
    """The list before these evenings has changed, and with it the mean at which a newcomer may have started."""
    by_club_mean = [each for each in evenings if each.season.ruleset.rules.newcomer is Newcomer.CLUB]
    for competition in Competition.objects.filter(id__in={each.competition_id for each in by_club_mean}):
        with recalculating(competition) as change:
            change.affects(min(each.date for each in by_club_mean if each.competition_id == competition.id))


def confirm_numbers(players: Collection[Player]) -> None:
    """These players keep their federation number, also if the result that first gave it is undone."""
    confirmed = {player.id for player in players}
    for source in ResultImport.objects.exclude(numbered_players=[]).filter(numbered_players__isnull=False):
        if not confirmed.isdisjoint(numbered := source.numbered_players or []):
            source.numbered_players = [player for player in numbered if player not in confirmed]
            source.save()


def _evenings_with_other_membership(player: Player) -> list[Evening]:
    """The evenings on which a list would gain or lose this player, if it were saved."""
    if not (stored := stored_version(player)):
        return []
    listed_in = stored.standings.exclude(active_in=None).values("season")
    evenings = Evening.objects.counting().filter(season__in=listed_in).select_related("season__ruleset")
    return [each for each in evenings if stored.is_member(each.date) != player.is_member(each.date)]


@write_transaction()
def save_pair(pair: RegularPair) -> None:
    """Store a regular pair. Where it is the first, the pairs that were inferred so far are declared along with it."""
    keep_inferred_pairs(pair.competition, [pair.players], pair.starts_on, pair.ends_on)
    save_pair_alone(pair)


@write_transaction()
def save_pair_alone(pair: RegularPair) -> None:
    """It is refused if it overlaps another pair of either player, or changes a closed season."""
    players = pair.player_ids
    others = RegularPair.objects.during(pair.starts_on, _last_day(pair)).filter(competition=pair.competition)
    for other in others.with_any_of(players).exclude(id=pair.id):
        if _last_day(other) >= pair.starts_on:
            raise Refusal(
                _("%(pair)s are a regular pair in that period; give them a last day first.") % {"pair": other}
            )
    old = stored_version(pair)
    _require_closed_seasons_unmoved(pair.competition, old, pair)
    pair.save()
    store_leaders(_seasons_with_another_trio(pair.competition, old, pair))


def _last_day(pair: RegularPair) -> datetime.date:
    """A pair ends by itself when one of the two leaves the club, and a trio when a second one does."""
    last_days = [
        each.left_on - datetime.timedelta(days=1) if each.left_on else datetime.date.max for each in pair.players
    ]
    return min(pair.ends_on or datetime.date.max, sorted(last_days)[-2])


@write_transaction()
def delete_pair(pair: RegularPair) -> None:
    _require_closed_seasons_unmoved(pair.competition, pair, None)
    pair.delete()
    store_leaders(_seasons_with_another_trio(pair.competition, pair, None))


def _seasons_with_another_trio(competition: Competition, *old_and_new: RegularPair | None) -> set[Season]:
    """Any two of a trio count as one pair, so a trio can change who leads the championship."""
    trios = [pair for pair in old_and_new if pair and pair.player3_id]
    evenings = competition.evenings.counting().filter(season__closed=False).select_related("season") if trios else []
    return {
        evening.season
        for evening in evenings
        if any(trio.starts_on <= evening.date <= (trio.ends_on or evening.date) for trio in trios)
    }


def _require_closed_seasons_unmoved(competition: Competition, old: RegularPair | None, new: RegularPair | None) -> None:
    def held(pair: RegularPair | None, day: datetime.date) -> set[int]:
        return set(pair.player_ids) if pair and pair.starts_on <= day <= (pair.ends_on or day) else set()

    frozen = competition.evenings.counting().filter(season__closed=True).select_related("season")
    require_open(evening.season for evening in frozen if held(old, evening.date) != held(new, evening.date))


@write_transaction()
def declare_inferred_pairs(competition: Competition) -> int:
    """Make regular pairs of those that the results suggest, where neither player is in one. Returns how many."""
    season = latest_season(competition)
    if season is None:
        return 0
    first_day = season.ends_on + datetime.timedelta(days=1) if season.closed else season.starts_on
    declared = competition.pairs.during(first_day, None).values_list("player1", "player2", "player3")
    taken = {player for pair in declared for player in pair}
    free = [pair for pair in inferred_pairs(season) if taken.isdisjoint(player.id for player in pair)]
    for first, second in free:
        save_pair_alone(RegularPair(competition=competition, player1=first, player2=second, starts_on=first_day))
    return len(free)
