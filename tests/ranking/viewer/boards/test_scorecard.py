from dataclasses import replace
from decimal import Decimal

from club.models import Score, Scoresheet
from club.scoring.evening import BoardMethod
from club.scoring.results import AVERAGE_MINUS, AVERAGE_PLUS, Ruling
from ranking.models import PublishedLine
from tests.board_club import made_up_boards, played
from tests.helpers import play, player, queries_for
from tests.ranking.viewer.boards.reading import DATE, RESULTS, address, follow, link, read, rows_of, small_evening
from tests.stored_boards import play_boards

WITHOUT_ROUNDS = [replace(each, round=None) for each in RESULTS]


def card(client, competition, pair="A1"):
    return client.get(address(competition, f"paar/{pair}/"))


def test_a_scorecard_goes_by_round_with_scores_from_the_pairs_own_side(competition, client):
    play_boards(competition, DATE, small_evening())
    assert rows_of(card(client, competition), "scorecard") == [
        "Round 1 NS against Noorda4 & Zuida4",
        "3 2♥= E  −110 50.00",
        "Round 2 NS against Noorda2 & Zuida2",
        "1 4♠+1 S ♥Q +450 100.00 ▲ top",
        "Round 3 EW against Noorda3 & Zuida3",
        "2 3NT = N  −600 0.00 ▼ bottom",
        "Total from the boards 50.00%",
    ]


def test_the_dutch_scorecard_has_dutch_letters_and_commas(competition, client):
    play_boards(competition, DATE, small_evening())
    rows = rows_of(follow(card(client, competition), "Nederlands"), "scorecard")
    assert (rows[3], rows[5]) == ("1 4♠+1 Z ♥V +450 100,00 ▲ top", "2 3SA = N  −600 0,00 ▼ nul")


def test_a_sit_out_keeps_its_place_among_the_rounds(competition, client):
    play_boards(competition, DATE, made_up_boards(pairs=3, boards_per_round=1))
    rounds = [row for row in rows_of(card(client, competition, "A2"), "scorecard") if row.startswith("Round")]
    assert [row[:7] for row in rounds] == ["Round 1", "Round 2", "Round 3"]
    assert sum(row.endswith("sit-out") for row in rounds) == 1


def test_rulings_unplayed_boards_and_penalties_are_shown(competition, client):
    results = [replace(RESULTS[0], ruling=Ruling(AVERAGE_PLUS, AVERAGE_MINUS)), *RESULTS[1:]]
    results[2] = replace(results[2], score=None)
    record = small_evening(results)
    play_boards(competition, DATE, replace(record, pairs=[replace(each, penalty=Decimal(2)) for each in record.pairs]))
    rows = rows_of(card(client, competition), "scorecard")
    assert rows[3:5] == ["1 4♠+1 S ♥Q Av+ 60.00", "Director's ruling: Av+"]
    assert rows[6:] == ["2 not played", "From the director −2.00%", "Total from the boards 53.00%"]


def test_a_butler_evening_shows_imps(competition, client):
    play_boards(competition, DATE, small_evening(method=BoardMethod.BUTLER))
    assert rows_of(card(client, competition), "scorecard")[-2:] == [
        "2 3NT = N  −600 −8 ▼ bottom",
        "Total from the boards −8 IMP",
    ]


def test_without_round_numbers_none_are_made_up(competition, client):
    play_boards(competition, DATE, small_evening([*WITHOUT_ROUNDS, played(4, "A2", "A3", 110)]))
    page = card(client, competition)
    assert rows_of(page, "scorecard")[0] == "NS against Noorda2 & Zuida2"
    assert "Round" not in read(page)
    assert "grouped by opponents. Not played by this pair: 4." in read(page)


def test_the_rounds_come_from_the_published_movement(competition, client):
    evening = play_boards(competition, DATE, small_evening(WITHOUT_ROUNDS))
    movement = "4 2 3 3 0\n1-3 B 2-4 B\n1-4 C 2-3 C\n1-2 A 3-4 A\n"
    PublishedLine.objects.create(evening=evening, line="A", movement=movement)
    assert [row[:7] for row in rows_of(card(client, competition), "scorecard")[:4]] == [
        "Round 1",
        "2 3NT =",
        "Round 2",
        "3 2♥= E",
    ]


def test_a_percentage_opens_the_scorecard_wherever_it_stands(competition, client):
    play_boards(competition, DATE, small_evening())
    one, other = player("Noorda4").id, player("Zuida4").id
    scorecard = address(competition, "paar/A4/")
    for url in ("/en/", "/en/uitslagen/", f"/en/speler/{one}/", f"/en/paar/{one}-{other}/"):
        assert f'href="{scorecard}"' in client.get(url).text, url
    assert link(client.get(f"/en/speler/{one}/"), "83.33%") == scorecard


def test_a_line_with_only_percentages_has_no_links(competition, client):
    play_boards(competition, DATE, small_evening(deals=[]))
    play(competition, DATE, "B Ans Bep 55", "B Cor Dik 45")
    results = client.get(address(competition))
    assert results.text.count(f"{DATE}/paar/") == 4
    assert "The boards of line B" not in results.text
    assert "Scorecard" not in client.get(f"/en/speler/{player('Ans').id}/").text


def test_the_chain_leads_from_a_contract_to_the_next_line_and_back(competition, client):
    play_boards(competition, DATE, small_evening())
    board = follow(card(client, competition), "100.00")
    assert "4 tricks bid 120 1 overtrick 30 Game bonus 300 120 + 30 + 300 = 450" in read(board)
    total = follow(board, "On to the evening's total")
    assert "(50 + 100 + 0) / 3 = 50.00" in read(total)
    points = follow(total, "On to the points and the ranking")
    assert "<details open>" in points.text
    assert "Next line" in read(follow(points, "On to the next line"))
    assert follow(points, "From the boards to 50.00%").text == total.text


def test_a_score_that_differs_from_the_boards_is_said_to_stand(competition, client):
    play_boards(competition, DATE, small_evening())
    Score.objects.filter(participations__player=player("Noorda1")).update(value=Decimal("49.63"))
    assert "The committee has set the score in the result at 49.63%" in read(card(client, competition))
    Scoresheet.objects.update(has_own_totals=True)
    text = read(client.get(address(competition, "paar/A1/?again")))
    assert "The result has 49.63%, as the scoring program" in text
    assert "Total from the boards 50.00% In the result 49.63%" in text
    assert "50 − 0.37 = 49.63" in text


def test_the_number_of_queries_depends_neither_on_the_field_nor_on_the_history(competition):
    def counts(date):
        pages = ("", "paar/A1/", "paar/A1/spel/1/", "lijn/A/spel/1/")
        return [queries_for(address(competition, page).replace(DATE, date)) for page in pages]

    play_boards(competition, DATE, small_evening())
    few = counts(DATE)
    play_boards(competition, "2024-09-10", made_up_boards(lines="AB", pairs=8))
    assert counts("2024-09-10") == few
