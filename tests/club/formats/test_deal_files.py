"""The deals in a USEBIO file from before the evening."""

import datetime

import pytest

from club.formats.deal_files import read_deals
from club.formats.problems import UnreadableFile
from tests.board_club import made_up_boards
from tests.club.formats.usebio_files import deal, event, file_of, participants, section, session, tags, usebio

DEALS = made_up_boards().deals[:2]
HANDS = "".join(deal(each.board, each.hands) for each in DEALS)
THURSDAY = datetime.date(2026, 3, 5)


@pytest.mark.parametrize(
    ("data", "date"),
    [
        (usebio(HANDS), THURSDAY),
        (usebio(participants(1, 2), tags(HANDSET=HANDS)), THURSDAY),
        (usebio(session(1, section("A", HANDS), section("B", HANDS))), THURSDAY),
        (file_of(event(), tags(HANDSET=HANDS)), THURSDAY),
        (file_of(tags(HANDSET=HANDS)), None),
    ],
    ids=["in the event", "with participants", "in sections", "beside the event", "without an event"],
)
def test_hands_without_table_results_give_their_deals(data, date):
    found = read_deals(data, THURSDAY)
    assert (found.deals, found.date) == (DEALS, date)


def test_the_date_chooses_among_the_hands_of_several_evenings():
    first, second = (deal(each.board, each.hands) for each in DEALS)
    assert read_deals(file_of(event(first, date="26/02/2026"), event(second)), THURSDAY).deals == DEALS[1:]


def test_a_file_without_hands_is_refused():
    with pytest.raises(UnreadableFile, match="This file has no deals"):
        read_deals(usebio(participants(1, 2)), THURSDAY)
