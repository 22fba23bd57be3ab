"""A club of regular pairs with one trio: Ans, Bep and Cor, whose rankings are 90, 80 and 61."""

from django.utils import timezone

from club.models import Player, RegularPair
from ranking.models import StartValue
from ranking.queries.lineups.proposal import Proposal
from ranking.services.write_frame.competition_change import recalculating
from tests.lineup_club import WEEK, evening_in

RANKINGS = {"Ans": 90, "Bep": 80, "Cor": 61}


def make_trio(competition):
    players = [Player.objects.create(surname=name, email=f"{name.lower()}@example.org") for name in RANKINGS]
    since = timezone.localdate() - 20 * WEEK
    with recalculating(competition) as change:
        change.season_of(since)
        change.affects(since)
        RegularPair.objects.create(
            competition=competition, player1=players[0], player2=players[1], player3=players[2], starts_on=since
        )
        for player in players:
            StartValue.objects.create(competition=competition, player=player, date=since, value=RANKINGS[player.name])
    return players


def evening_when_it_is_the_turn_of(player, competition):
    """One of the three evenings from next week on."""
    evenings = (evening_in(competition, weeks) for weeks in (1, 2, 3))
    return next(evening for evening in evenings if Proposal(evening).turnout.resting == [player])


def state(evening):
    """What the trio's players do: `Ans+Bep`, a single `Ans`, or `(Ans)` for resting."""
    turnout = Proposal(evening).turnout
    companies = [*turnout.pairs, *([single] for single in turnout.singles)]
    names = [sorted(player.name for player in company) for company in companies]
    return {"+".join(each) for each in names if RANKINGS.keys() & each} | {f"({each})" for each in turnout.resting}
