"""The committee's actions that are undone by their opposite. Imports and notices have an undo of their own."""

import random
from decimal import Decimal

from ranking.models import StartValue
from ranking.queries.lineups.proposal import Proposal
from ranking.services.calendar import evenings, seasons
from ranking.services.lineups import publishing
from ranking.services.players.privacy import hide_name
from ranking.services.players.start_values import delete_start_value, save_start_value
from tests.helpers import export, facts
from tests.lineup_club import evening_in, make_pairs, play_as_published


def setting(row, save, name, value):
    old = getattr(row, name)
    return [lambda each=each: (setattr(row, name, each), save(row)) for each in (value, old)]


def test_any_run_of_actions_is_undone_by_their_opposites(competition):
    chance, pairs = random.Random(3), make_pairs(competition, 8)
    play_as_published(publishing.publish(played := evening_in(competition, -1)).evening)
    played.refresh_from_db()
    coming, ruleset = evening_in(competition), played.season.ruleset
    publishing.choose_split(coming, [4, 4])

    def opposites():
        pair, half = pairs[chance.randint(1, 8)], chance.choice(played.participations.all())
        given = StartValue(competition=competition, player=pair[0], date=coming.date, value=Decimal(55))
        return [
            (lambda: save_start_value(given), lambda: delete_start_value(given)),
            (lambda: hide_name(pair[1], True), lambda: hide_name(pair[1], False)),
            (lambda: publishing.pin(coming, pair, "B"), lambda: publishing.pin(coming, pair, None)),
            setting(half, evenings.save_excuse, "excuse", "griep"),
            setting(played, evenings.save_evening, "counts", False),
            setting(ruleset, seasons.save_ruleset, "window", chance.randint(1, 5)),
            (lambda: publishing.publish(coming), lambda: publishing.withdraw(coming)),
            (lambda: seasons.close_season(played.season), lambda: seasons.reopen_season(played.season)),
        ]

    def everything():
        return facts(), export("players"), export("purse"), Proposal(coming).lineup.fingerprint

    for _run in range(6):
        undos = []
        # In this order, because publishing and closing forbid some of the others.
        for action, undo in (each for each in opposites() if chance.random() < 0.6):
            undos.append((undo, before := everything()))
            action()
            assert facts() != before[0]
        for undo, before in reversed(undos):
            undo()
            assert everything() == before
