"""Importing a USEBIO file with a fault in its deals."""

from random import Random

from club.models import Deal, Score, TableResult
from tests.board_club import shuffled_hands
from tests.club.formats.usebio_files import board, deal, line, listed, participants, usebio
from tests.helpers import command


def test_a_faulty_deal_costs_neither_the_table_results_nor_the_other_deals(db, tmp_path):
    pairs = participants(listed(1, 50, ["Jan Wulp", "Ans Snip"]), listed(2, 50, ["Zoë Kluut", "Kees Grutto"]))
    hands = shuffled_hands(Random(1))
    deals = deal(1, hands).replace("<SPADES>", "<SPADES>A", 1) + deal(2, hands)
    (path := tmp_path / "evening.xml").write_bytes(usebio(pairs, board(1, line(1, 2, 90)), deals))
    command("import_results", path, "--add-players")
    assert (Score.objects.count(), TableResult.objects.count()) == (2, 1)
    assert [each.board for each in Deal.objects.all()] == [2]
