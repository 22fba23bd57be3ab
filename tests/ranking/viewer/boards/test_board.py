from dataclasses import replace

from club.scoring.cards import Strain
from club.scoring.results import PairId
from club.scoring.seats import Seat
from tests.board_club import made_up_boards, played
from tests.ranking.viewer.boards.reading import DATE, RESULTS, address, follow, link, read, rows_of, small_evening
from tests.stored_boards import play_boards


def test_a_traveller_is_read_from_ones_own_side_with_ones_own_row_marked(competition, client):
    play_boards(competition, DATE, small_evening())
    page = client.get(address(competition, "paar/A2/spel/1/"))
    assert rows_of(page, "traveller") == [
        "Noorda4 & Zuida4 Noorda3 & Zuida3 4♠= S ♦K −420 100.00",
        "Noorda2 & Zuida2 Noorda1 & Zuida1 4♠+1 S ♥Q −450 0.00",
    ]
    assert read(page.text.split('<tr class="own" aria-current="true">')[1]).startswith("Noorda2")
    assert link(page, "Noorda3") == address(competition, "paar/A3/")


def test_previous_and_next_follow_the_pairs_own_order_of_play(competition, client):
    play_boards(competition, DATE, small_evening())
    first = client.get(address(competition, "paar/A1/spel/3/"))
    assert "Previous board" not in first.text
    second = follow(first, "Next board")
    assert link(second, "Previous board").endswith("/paar/A1/spel/3/")
    assert link(second, "Next board").endswith("/paar/A1/spel/2/")
    assert "Next board" not in follow(second, "Next board").text


def test_a_line_has_its_boards_by_number_without_a_pair(competition, client):
    play_boards(competition, DATE, small_evening())
    page = follow(client.get(address(competition)), "The boards of line A")
    assert rows_of(page, "traveller")[0].endswith("+450 100.00")
    assert 'class="own"' not in page.text
    assert link(page, "Next board") == address(competition, "lijn/A/spel/2/")


def test_a_traveller_has_other_lines_only_across_the_lines(competition, client):
    play_boards(competition, DATE, made_up_boards(lines="AB", pairs=4))
    play_boards(competition, "2024-09-10", made_up_boards(lines="AB", pairs=4, across=True))
    url = address(competition, "paar/B1/spel/1/")
    assert [len(rows_of(client.get(each), "traveller")) for each in (url, url.replace(DATE, "2024-09-10"))] == [2, 4]


def test_fouled_results_stand_apart(competition, client):
    play_boards(competition, DATE, small_evening([*RESULTS, played(1, "A5", "A6", -50, is_fouled=True)], pairs=6))
    ordinary, fouled = read(client.get(address(competition, "paar/A1/spel/1/"))).split("Where the cards lay wrongly")
    assert ("Noorda5" in ordinary, "Noorda5" in fouled) == (False, True)
    assert "At this table the cards lay differently" in read(client.get(address(competition, "paar/A5/spel/1/")))


def test_bare_scores_without_deals_make_a_whole_page(competition, client):
    play_boards(competition, DATE, small_evening([played(2, "A1", "A2", 620), played(2, "A3", "A4", -100)], deals=[]))
    text = read(client.get(address(competition, "paar/A4/spel/2/")))
    assert "East deals, NS vulnerable." in text
    assert "The score for EW was +100." in text
    assert "100 × 2 / 2 = 100.00" in text


def test_the_makeable_contracts_and_the_par_come_with_the_deal(competition, client):
    makeable = {(seat, strain): 6 for seat in Seat for strain in Strain}
    makeable |= {(seat, Strain.SPADES): 10 if seat in "NS" else 3 for seat in Seat}
    makeable |= {(seat, strain): 5 for seat in (Seat.EAST, Seat.WEST) for strain in Strain if strain != "S"}
    first, second, _third = small_evening().deals
    deals = [replace(first, makeable=makeable), replace(second, makeable={(Seat.NORTH, Strain.CLUBS): 9})]
    play_boards(competition, DATE, small_evening(deals=deals))
    whole, partial = (read(client.get(address(competition, f"paar/A2/spel/{board}/"))) for board in (1, 2))
    assert "North – – – 4 – South – – – 4 – East – – – – –" in whole
    assert "Par: −420 for EW 4♠= by NS" in whole
    assert "North 3 ? ? ? ?" in partial
    assert "Par:" not in partial


def test_with_two_winners_one_number_is_two_pairs(competition, client):
    ids = [PairId("A", number, direction) for number in (1, 2) for direction in ("NS", "EW")]
    results = [replace(RESULTS[table], north_south=ids[2 * table], east_west=ids[2 * table + 1]) for table in (0, 1)]
    record = small_evening(results)
    play_boards(
        competition,
        DATE,
        replace(record, pairs=[replace(each, id=new) for each, new in zip(record.pairs, ids, strict=True)]),
    )
    assert "Why 100.00%?" in read(client.get(address(competition, "paar/A1NS/spel/1/")))
    assert "Why 0.00%?" in read(client.get(address(competition, "paar/A1EW/spel/1/")))
