"""Doing what a member does, through their own link."""

import datetime

from django.test import Client

from club.models import Notice
from ranking.queries.lineups.proposal import Proposal
from ranking.services.sign_off.personal_links import links_for
from tests.helpers import text_of


def link_of(player):
    return f"/en/mijn/{links_for([player])[0].token}/"


def press(player, /, **data):
    """The page that follows, in English."""
    return text_of(Client(enforce_csrf_checks=True).post(link_of(player), data, follow=True))


def say(player, evening, kind, /, **more):
    return press(player, evening=evening.id, kind=kind, **more)


def away(player, first_day, days, partner=0):
    last_day = first_day + datetime.timedelta(days=days)
    return press(player, away="", **{"away-first_day": first_day, "away-last_day": last_day, "away-partner": partner})


def undo(player):
    return press(player, undo=Notice.objects.filter(player=player).first().id)


def close(competition):
    """Put the deadline of tomorrow's evening at the start of today."""
    competition.closes_at, competition.closes_days_before = datetime.time(0), 1
    competition.save()


def present(evening):
    """Pairs and singles, as `N1+Z1` and `N2`."""
    turnout = Proposal(evening).turnout

    def short(players):
        return "+".join(sorted(f"{each.surname[0]}{int(each.surname[-2:])}" for each in players))

    return {*map(short, turnout.pairs), *(short([single]) for single in turnout.singles)}


EVERYONE = {f"N{number}+Z{number}" for number in range(1, 7)}
