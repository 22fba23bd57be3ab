"""What has moved a player's ranking besides play: the shift at a season's start, and penalties for staying away."""

import datetime
from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction
from itertools import pairwise

from club.models import Competition, Evening, Player, Season
from club.models.evening import MAX_SITTING
from ranking.models import Standing
from ranking.rules.recentring import last_seasons_mean
from ranking.rules.rolling_mean import RecentPoints


@dataclass(frozen=True)
class Penalty:
    evening: Evening
    player: Player
    before: RecentPoints
    after: Standing


@dataclass(frozen=True)
class Recentring:
    shift: Decimal
    mean_before: Fraction
    """Of last season's players."""
    points_before: dict[Player, RecentPoints]


def penalties(season: Season, players: Sequence[Player]) -> list[Penalty]:
    """Those that count: each has left a standing on an evening that the player did not play."""
    found = []
    for player in players if season.ruleset.no_show_penalty else []:
        missed = season.evenings.counting().filter(no_shows__player=player).exclude(participations__player=player)
        evenings = {(evening.date, evening.sitting): evening for evening in missed}
        standings = season.standings.filter(player=player).order_by("id") if evenings else []
        for before, after in pairwise(standings):
            if evening := evenings.get((after.date, after.sitting)):
                found.append(Penalty(evening, player, before.recent_points, after))
    return found


def recentring(season: Season, players: Sequence[Player] = ()) -> Recentring | None:
    """How this season opened, if rankings were shifted. Of `players`, it tells of those who had a ranking then."""
    shifts = season.standings.exclude(shift=None).values_list("shift", flat=True)
    if not season.ruleset.recentre or (shift := shifts.first()) is None:
        return None
    last_season = season.competition.seasons.filter(year__lt=season.year).latest("year")
    final = list(Standing.objects.as_of(last_season, datetime.date.max, MAX_SITTING))
    recent_points = {each.player_id: each.recent_points for each in final}
    active_in = {each.player_id: each.active_in for each in final}
    if (mean_before := last_seasons_mean(season.ruleset.rules, recent_points, active_in)) is None:
        return None
    theirs = {player: recent_points[player.id] for player in players if player.id in recent_points}
    return Recentring(shift, mean_before, theirs)


def shifts_over_time(competition: Competition, players: Sequence[Player]) -> dict[datetime.date, Decimal]:
    """By the first day of the season, for the shifts that moved any of these players."""
    shifted = Standing.objects.filter(season__competition=competition, player__in=players, shift__isnull=False)
    return {day: shift for day, shift in shifted.order_by("date").values_list("date", "shift") if shift}
