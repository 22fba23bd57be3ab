"""An evening that has been started, and results for it."""

import random
from functools import partial

from club.models import TableEntry
from club.scoring.cards import Strain
from club.scoring.contracts import Contract
from club.scoring.seats import Seat
from ranking.queries.hall.meetings import meetings_in
from ranking.queries.hall.running import live_boards
from ranking.services.boards.edits import with_play
from ranking.services.hall.entering import Sender, enter_result
from ranking.services.hall.starting import Choices, start
from ranking.services.hall.tables import cards_for
from ranking.services.lineups.publishing import choose_split, publish
from ranking.services.results.submission import new_token
from tests.lineup_club import evening_in, make_pairs


def published_evening(competition, *sizes):
    """Today's, with these numbers of pairs in its lines: 8 or more each, for six rounds of four boards."""
    make_pairs(competition, sum(sizes))
    evening = evening_in(competition)
    choose_split(evening, sizes)
    publish(evening)
    return evening


def started_evening(competition, *sizes, **choices):
    """Returns the `LiveEvening`."""
    return start(published_evening(competition, *(sizes or [8])), Choices(**choices))


def meeting(live, table, round_number=1):
    """`meeting(live, "A3", 2)`, as it is now."""
    where = (int(table[1:]), round_number)
    return next(each for each in meetings_in(live_boards(live, table[0])) if (each.table, each.round) == where)


def playing(text):
    """The edit for `3NT N 10`."""
    contract, declarer, tricks = text.split()
    return partial(
        with_play, contract=Contract.from_code(contract), declarer=Seat(declarer), tricks=int(tricks), lead=None
    )


def enter(result_id, text, token=None, seen=None):
    return enter_result(result_id, playing(text), Sender(TableEntry.Way.PHONE, token or new_token(), "phone", seen))


def play_rounds(live, rounds, line=None, seed=1):
    """Enter a made-up result for every missing board of these rounds."""
    dice = random.Random(seed)
    for result_id, result in live_boards(live, line).results.items():
        if result.is_missing and result.round in rounds:
            contract = f"{dice.randint(2, 4)}{dice.choice(list(Strain))}"
            enter(result_id, f"{contract} {dice.choice(list(Seat))} {dice.randint(8, 11)}")


def card_url(table):
    """The address on the card of table `A3`."""
    return f"/tafel/{cards_for({table[0]: int(table[1:])})[-1].token}/"
