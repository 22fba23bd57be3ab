"""Late changes and swaps, as the committee makes them on the Publish step."""

import re
from html import unescape

import pytest

from club.models import ChangeRecord, Player
from club.services.refusal import Refusal
from ranking.queries.lineups.history import changes_to
from ranking.queries.lineups.lineup import published_lineup
from ranking.queries.lineups.offers import offers
from ranking.queries.lineups.proposal import Proposal
from ranking.queries.lineups.repairs import LateChanges
from ranking.rules.movements import built_in_movement
from ranking.services.lineups import attendance_desk, publishing
from ranking.services.lineups.swapping import swap
from ranking.web.addresses import evening_url
from tests.forms import FormReader, go_ahead
from tests.helpers import text_of
from tests.lineup_club import evening_in, labels, make_pairs, play_as_published


@pytest.fixture
def pairs(competition):
    return make_pairs(competition, 40)


@pytest.fixture
def evening(competition, pairs):
    """Published as 14/14/11, without the third strongest pair."""
    evening = evening_in(competition)
    attendance_desk.mark(evening, pairs[3], is_coming=False)
    publishing.publish(evening)
    return evening


def address(evening):
    return f"/en/admin/avond/{evening.id}/publiceren/"


def on(evening, label):
    return next(pair.players for pair in published_lineup(evening).seated if pair.label == label)


def offered(evening, **options):
    found = offers(LateChanges(Proposal(evening), published_lineup(evening)), **options)
    return {offer.heading: offer for offer in found}


def send(client, page, **fields):
    seen = {name: values[0] for name, values in FormReader(page).data.items() if name != "seat"}
    return client.post(page.request["PATH_INFO"], seen | fields, follow=True)


def choose(client, evening, heading, query=""):
    page = client.get(address(evening) + query)
    return send(client, page, repair=re.search(f'name="repair" value="(\\w+)">{heading}<', page.text)[1])


def swap_on_page(client, evening, *seats):
    return send(client, client.get(address(evening)), swap="", seat=seats)


def printed_cards(client, evening):
    """The text of each guide card, by seat."""
    page = client.get(evening_url("guide_cards", evening)).text
    cards = re.findall(r'<section class="guide-card">(.*?)</section>', page, re.S)
    texts = [re.sub("<[^>]*>", " ", card).split() for card in cards]
    return {text[0]: text for text in texts}


def reprint_links(page):
    return [unescape(seats).split(",") for seats in re.findall(r'href="[^"]*gidsbriefjes/\?paren=([^"]*)"', page.text)]


def test_one_pair_in_and_one_out_of_36(competition):
    pairs, evening = make_pairs(competition, 37), evening_in(competition)
    attendance_desk.mark(evening, pairs[3], is_coming=False)
    before = labels(publishing.publish(evening))
    attendance_desk.mark(evening, pairs[3], is_coming=True)
    attendance_desk.mark(evening, pairs[20], is_coming=False)
    keep, by_ranking = offered(evening).values()
    assert [(old, new.label) for old, new in keep.repair.moves] == [(None, before["Noord20"])]
    assert keep.remarks == ["Noord03 and Zuid03 play in line B, though line A suits them."]
    moved = {new.players[0].surname: new.label for _old, new in by_ranking.repair.moves}
    assert moved == {"Noord03": before["Noord13"], "Noord13": before["Noord20"]}
    assert (len(by_ranking.repair.cards_to_reprint), by_ranking.remarks) == (2, [])


def test_one_no_show_moves_one_pair(evening):
    attendance_desk.mark(evening, on(evening, "B5"), is_coming=False)
    found = offered(evening)
    assert [(heading, offer.repair.renumbered, offer.repair.lineup.sizes) for heading, offer in found.items()] == [
        ("Move the fewest pairs", 1, [14, 14, 10]),
        ("Keep the lines by ranking", 2, [14, 14, 10]),
        ("Accept an extra sit-out", 0, [14, 13, 11]),
    ]


@pytest.mark.parametrize(
    ("out", "heading"),
    [
        (["B5"], "Move the fewest pairs"),
        (["B5"], "Keep the lines by ranking"),
        (["B5"], "Accept an extra sit-out"),
        (["A2", "A9"], "Move the fewest pairs"),
        (["C4"], "Move the fewest pairs"),
        ([], "Keep the numbers"),
        ([], "Keep the lines by ranking"),
        (["C4"], "Redo the affected lines"),
    ],
)
def test_the_cards_to_reprint_are_those_that_read_otherwise(committee, evening, pairs, out, heading):
    before = printed_cards(committee, evening)
    for label in out:
        attendance_desk.mark(evening, on(evening, label), is_coming=False)
    if not out:
        attendance_desk.mark(evening, pairs[3], is_coming=True)
    choose(committee, evening, heading, "?opnieuw" if heading.startswith("Redo") else "")
    changed = [label for label, card in printed_cards(committee, evening).items() if card != before.get(label)]
    assert 0 < len(changed) < len(before)
    assert reprint_links(committee.get(address(evening))) == [changed]


def test_the_page_keeps_who_moves_and_who_is_left_without_a_partner(committee, admin_client, evening):
    (absent, left), mover = on(evening, "B5"), on(evening, "C11")
    attendance_desk.mark(evening, [absent], is_coming=False)
    choose(committee, evening, "Move the fewest pairs")
    text = text_of(admin_client.get(address(evening)))
    assert f"{mover[0]} & {mover[1]} C11 → B5 {absent} & {left} {left} is left without a partner. B5 → out" in text
    assert f"Still without a partner, and not in the line-up: {left}" in text
    assert "Line C gets another movement, Clubranking 10-6" in text


def test_a_repair_names_the_fixed_table_that_it_takes_away(committee, evening):
    lost = min(built_in_movement(12, 6).stationary_numbers - built_in_movement(10, 6).stationary_numbers)
    Player.objects.filter(id=(needy := on(evening, f"C{lost}")[1]).id).update(needs_fixed_table=True)
    attendance_desk.mark(evening, on(evening, "C2"), is_coming=False)
    found = offered(evening)
    assert found["Move the fewest pairs"].remarks[0].startswith(f"This takes away the fixed table of {needy}:")
    assert found["Keep the lines by ranking"].remarks == []
    assert text_of(committee.get(address(evening))).count(f"takes away the fixed table of {needy}") == 1


def test_a_substitute_keeps_the_seat(evening, pairs):
    absent, left = on(evening, "B5")
    attendance_desk.mark(evening, [absent], is_coming=False)
    attendance_desk.mark(evening, [pairs[3][0]], is_coming=True)
    attendance_desk.pair_up(evening, left, pairs[3][0])
    repair = offered(evening)["Keep the numbers"].repair
    assert [pair.label for pair in repair.cards_to_reprint] == ["B5"]


def test_a_no_show_who_turns_up_after_all_gets_the_earlier_line_up_back(committee, evening):
    first, no_show = published_lineup(evening), on(evening, "B5")
    attendance_desk.mark(evening, no_show, is_coming=False)
    choose(committee, evening, "Move the fewest pairs")
    attendance_desk.mark(evening, no_show, is_coming=True)
    page = choose(committee, evening, "Back to the earlier line-up")
    assert published_lineup(evening) == first
    assert "All changes since publishing Nobody gets another number. No guide card needs reprinting." in text_of(page)


def test_the_first_offer_keeps_a_swap_that_going_back_would_undo(committee, evening):
    no_show = on(evening, "C11")
    attendance_desk.mark(evening, no_show, is_coming=False)
    choose(committee, evening, "Keep the numbers")
    swap_on_page(committee, evening, "A2", "A3")
    attendance_desk.mark(evening, no_show, is_coming=True)
    assert list(offered(evening)) == ["Keep the numbers", "Back to the earlier line-up"]


def test_of_two_offers_that_move_nobody_the_first_has_the_new_pair_in_its_own_line(competition):
    pairs, evening = make_pairs(competition, 36), evening_in(competition)
    publishing.publish(evening)
    attendance_desk.mark(evening, [pairs[12][0], pairs[24][0]], is_coming=False)
    attendance_desk.pair_up(evening, pairs[12][1], pairs[24][1])
    found = [offer for offer in offered(evening).values() if not offer.repair.renumbered]
    assert [new.line.letter for _old, new in found[0].repair.moves] == ["B"]


def test_too_few_pairs_get_no_offer(committee, competition):
    pairs, evening = make_pairs(competition, 2), evening_in(competition)
    publishing.publish(evening)
    attendance_desk.mark(evening, pairs[1], is_coming=False)
    assert "A line-up needs at least two pairs." in text_of(committee.get(address(evening)))


def test_a_swap_is_logged_and_leaves_no_trace_once_swapped_back(committee, evening):
    before, one, other = published_lineup(evening), on(evening, "A3"), on(evening, "B7")
    page = swap_on_page(committee, evening, "A3", "B7")
    assert (on(evening, "A3"), on(evening, "B7"), reprint_links(page)) == (other, one, [["A3", "B7"]])
    assert published_lineup(evening).lines[0].entrants[3].reason == "pinned"
    assert [(row["line"], row["number"]) for row in ChangeRecord.objects.first().after] == [("A", 3), ("B", 7)]
    assert "Swap them back" in text_of(page)
    send(committee, page, swap="", seat=FormReader(page).data["seat"])
    assert published_lineup(evening) == before


def test_changes_can_be_taken_together(committee, evening):
    for seats in [("A1", "A2"), ("A2", "B1"), ("C1", "C2")]:
        page = swap_on_page(committee, evening, *seats)
    assert reprint_links(page) == [["C1", "C2"], ["A2", "B1", "C1", "C2"], ["A1", "A2", "B1", "C1", "C2"]]
    publishing.withdraw(evening)
    assert changes_to(publishing.publish(evening)) == []


@pytest.mark.parametrize("seats", [[], ["A1"], ["A1", "A1"], ["A1", "A2", "A3"], ["A1", "C12"]])
def test_a_swap_takes_two_pairs(committee, evening, seats):
    before = published_lineup(evening)
    page = swap_on_page(committee, evening, *seats)
    assert "Tick exactly two pairs" in text_of(page)
    assert FormReader(page).data.get("seat", []) == sorted(set(seats) - {"C12"})
    assert published_lineup(evening) == before


def test_a_swap_sent_twice_is_made_once(committee, evening):
    page, one = committee.get(address(evening)), on(evening, "A3")
    for _twice in range(2):
        answer = send(committee, page, swap="", seat=["A3", "B7"])
    assert "has just changed this evening" in text_of(answer)
    assert on(evening, "B7") == one


def test_a_swap_that_takes_away_a_fixed_table_asks_first(committee, evening):
    stationary = published_lineup(evening).lines[0].stationary_numbers
    seats = f"A{min(stationary)}", f"A{min(set(range(1, 15)) - stationary)}"
    needy = on(evening, seats[0])
    Player.objects.filter(id=needy[0].id).update(needs_fixed_table=True)
    question = swap_on_page(committee, evening, *seats)
    assert f"This takes away the fixed table of {needy[0]}" in text_of(question)
    assert on(evening, seats[0]) == needy
    go_ahead(committee, question)
    assert on(evening, seats[1]) == needy


def test_a_played_evening_has_no_swaps(committee, evening):
    swap_on_page(committee, evening, "A1", "A2")
    play_as_published(evening)
    assert "Swap" not in text_of(committee.get(address(evening)))
    with pytest.raises(Refusal, match="already has a result"):
        swap(evening, ["A1", "A2"], published_lineup(evening).fingerprint)


def test_a_removed_guest_leaves_the_list_of_changes_whole(committee, evening, pairs):
    attendance_desk.mark(evening, [pairs[3][0]], is_coming=True)
    attendance_desk.add_player(evening, guest := Player.objects.create(surname="Gast"), pairs[3][0], None)
    choose(committee, evening, "Keep the numbers")
    attendance_desk.mark(evening, [guest], is_coming=False)
    cards = reprint_links(choose(committee, evening, "Back to the earlier line-up"))
    guest.delete()
    assert reprint_links(committee.get(address(evening))) == cards
