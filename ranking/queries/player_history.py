"""What one player, or one pair, has done in a competition."""

import datetime
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction

from django.db.models import Exists, OuterRef, Q, QuerySet

from club.models import Competition, Evening, Participation, Player, RegularPair, Score, Season, TournamentEntry
from ranking.models import LineSummary, Placement, SeriesEntry, Standing
from ranking.queries.line_results import LineResult, PlacedPair, line_results
from ranking.rules.points import percentage
from ranking.rules.rounding import mean
from ranking.rules.settings import Rules


@dataclass(frozen=True)
class Appearance:
    line: LineResult
    pair: PlacedPair
    standings: list[Standing]
    """Each player's, after the evening. Empty where the evening does not count."""


@dataclass(frozen=True)
class Partnership:
    partner: Player
    evenings: int
    percentage: Fraction
    points: Fraction


@dataclass(frozen=True)
class Band:
    """A season's mean line averages, from the highest line down."""

    season: Season
    averages: dict[str, Fraction]


def known_in(competition: Competition) -> QuerySet[Player]:
    """The players whom a public page of this competition names. Other members have no public page."""
    player = OuterRef("id")
    either = Q(player1=player) | Q(player2=player)
    return Player.objects.filter(
        Exists(Participation.objects.filter(player=player, evening__competition=competition))
        | Exists(Standing.objects.filter(player=player, season__competition=competition))
        | Exists(RegularPair.objects.filter(either | Q(player3=player), competition=competition))
        | Exists(Placement.objects.filter(either, line__evening__competition=competition))
        | Exists(SeriesEntry.objects.filter(either, series__competition=competition))
        | Exists(TournamentEntry.objects.filter(player=player, tournament__competition=competition))
    )


def scores_of(competition: Competition, players: Sequence[Player]) -> QuerySet[Score]:
    """A player's scores, or the scores that a pair made together."""
    scores = Score.objects.filter(evening__competition=competition)
    for player in players:
        scores = scores.filter(id__in=player.participations.values("score"))
    return scores


def season_lines(season: Season) -> list[LineResult]:
    return line_results(season.evenings.played())


def appearances(season: Season, players: Sequence[Player], lines: list[LineResult] | None = None) -> list[Appearance]:
    """The evenings that the player or pair played in this season, newest first.

    Whoever asks about many players passes `season_lines`, so that those are read once.
    """
    if lines is None:
        played = scores_of(season.competition, players).values("evening")
        lines = line_results(Evening.objects.filter(season=season, id__in=played))
    wanted = set(players)
    standings = {
        (each.player_id, each.date, each.sitting): each for each in season.standings.filter(player__in=players)
    }
    return [
        Appearance(
            line,
            pair,
            [standings[each.id, line.evening.date, line.evening.sitting] for each in players if line.evening.counts],
        )
        for line in reversed(lines)
        for pair in line.pairs
        if wanted.issubset(pair.players)
    ]


def rules_by_season(competition: Competition) -> dict[int, Rules]:
    return {season.id: season.ruleset.rules for season in competition.seasons.select_related("ruleset")}


def partnerships(competition: Competition, player: Player, rules: dict[int, Rules] | None = None) -> list[Partnership]:
    """Over all seasons, and only the scores that counted for this player. The most frequent partner comes first."""
    rules = rules or rules_by_season(competition)
    counted = player.participations.filter(excuse="", evening__competition=competition, evening__counts=True)
    others = Participation.objects.filter(score__in=counted.values("score")).exclude(player=player)
    fields = ["evening__season", "evening__scoring", "score__value", "evening__divisor", "score__boards"]
    by_partner = defaultdict(list)
    for partner, points, season, scoring, value, *boards in others.values_list(
        "player", "score__points__value", *fields
    ):
        # A percentage is stored as it is shown, and rounding hundreds of them again would take most of the time.
        is_percentage = scoring == Evening.Scoring.PAIRS
        by_partner[partner].append(
            (value if is_percentage else percentage(rules[season], scoring, value, *boards), points)
        )
    rows = [
        Partnership(partner, len(by_partner[key]), *(mean(each) for each in zip(*by_partner[key], strict=True)))
        for key, partner in Player.objects.in_bulk(by_partner).items()
    ]
    return sorted(rows, key=lambda row: (-row.evenings, -row.points, row.partner.id))


def rankings_over_time(competition: Competition, players: Sequence[Player]) -> dict[datetime.date, Decimal]:
    """The ranking after each day on which it could move, from when every one of the players has one."""
    rows = Standing.objects.filter(season__competition=competition, player__in=players).order_by("season__year", "id")
    latest, totals = {}, {}
    for player, day, ranking in rows.values_list("player", "date", "ranking"):
        latest[player] = ranking
        if len(latest) == len(players):
            totals[day] = sum(latest.values(), Decimal(0))
    return totals


def bands(competition: Competition) -> list[Band]:
    summaries = LineSummary.objects.filter(evening__competition=competition).order_by("line")
    averages: defaultdict[int, defaultdict[str, list[Decimal]]] = defaultdict(lambda: defaultdict(list))
    for season, line, average in summaries.values_list("evening__season", "line", "average"):
        averages[season][line].append(average)
    return [
        Band(season, {line: mean(values) for line, values in averages[season.id].items()})
        for season in competition.seasons.order_by("year")
        if season.id in averages
    ]
