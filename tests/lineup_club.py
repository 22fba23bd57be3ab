"""A club of regular pairs, the first of which is the strongest."""

import datetime
from decimal import Decimal

from django.utils import timezone

from club.models import Player, RegularPair
from ranking.models import StartValue
from ranking.queries.lineups.lineup import published_lineup
from ranking.services.calendar.planning import evening_on
from ranking.services.write_frame.competition_change import recalculating
from tests.helpers import play

WEEK = datetime.timedelta(weeks=1)


def make_pairs(competition, count):
    """Pair 7 is Noord07 with Zuid07."""
    players = Player.objects.bulk_create(
        Player(surname=f"{seat}{number:02}", federation_number=1000 * side + number)
        for number in range(1, count + 1)
        for side, seat in enumerate(("Noord", "Zuid"), start=1)
    )
    pairs = list(zip(players[::2], players[1::2], strict=True))
    since = timezone.localdate() - 20 * WEEK
    with recalculating(competition) as change:
        change.season_of(since)
        change.affects(since)
        RegularPair.objects.bulk_create(
            RegularPair(competition=competition, player1=one, player2=other, starts_on=since) for one, other in pairs
        )
        StartValue.objects.bulk_create(
            StartValue(competition=competition, player=player, date=since, value=100 - Decimal(index // 2) / 2)
            for index, player in enumerate(players)
        )
    return dict(enumerate(pairs, start=1))


def evening_in(competition, weeks=0):
    return evening_on(competition, timezone.localdate() + weeks * WEEK)


def lines_of(lineup):
    """Each line as the sorted numbers in its first players' names."""
    return [sorted(int(pair.players[0].surname[-2:]) for pair in line.seated) for line in lineup.lines]


def labels(lineup):
    return {pair.players[0].surname: pair.label for pair in lineup.seated}


def play_as_published(evening):
    scores = [f"{pair.line.letter} {pair.players[0]} {pair.players[1]} 50" for pair in published_lineup(evening).seated]
    play(evening.competition, evening.date.isoformat(), *scores)
