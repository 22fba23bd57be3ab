"""Reading a typed score or contract."""

from contextlib import suppress

import pytest
from django.forms import ValidationError
from django.utils import translation
from hypothesis import given, seed
from hypothesis import strategies as st

from club.scoring.cards import RANKS, SUITS, Card
from club.scoring.contracts import CONTRACTS, PASSED_OUT, Contract, north_south_score, possible_scores
from club.scoring.results import PairId, Result
from club.scoring.seats import Seat
from ranking.admin.director.outcomes import Play, typed_play
from ranking.queries.boards.notation import card_text, play_text

boards = st.integers(1, 36)
contracts, seats, trick_counts = st.sampled_from(CONTRACTS), st.sampled_from(Seat), st.integers(0, 13)
cards = st.builds(Card, st.sampled_from(SUITS), st.sampled_from(RANKS))
STRAINS = {"S": ["S", "♠"], "H": ["H", "♥"], "D": ["D", "R", "♦"], "C": ["C", "K", "♣"], "NT": ["NT", "SA", "N"]}
SEATS = {"N": ["N", "noord"], "E": ["E", "O", "oost"], "S": ["S", "Z", "south"], "W": ["W", "west"]}
DUTCH_RANKS = {"K": "H", "Q": "V", "J": "B", "T": "10"}


@pytest.mark.parametrize(
    ("texts", "meaning", "score"),
    [
        ("4S+1 N|4s+1n|4♠ N +1|N 4S+1|4S N 11|4 schoppen + 1 door noord|4S+1 N 450|4S, N, +1", "4S N 11", 450),
        ("3SA= Z|3nt s c|3NS=|3sazc|3 SA Z gemaakt|3N S 9|3NT+0 S", "3NT S 9", 400),
        ("4hx-2 o|4H*−2 E|4♥️ dbl O –2|4hd-2 o|4H-2x O|4H O -2 x 300", "4HX E 8", 300),
        ("2Kxx= W|2C rdbl W c|2kl××= west", "2CXX W 8", -560),
        ("3R-1 Z|3D S-1|3dz8", "3D S 8", -50),
        ("1S S=|1ss=|1S Z 7", "1S S 7", 80),
    ],
)
def test_a_contract_is_read_however_it_is_typed(texts, meaning, score):
    contract, declarer, tricks = meaning.split()
    for text in texts.split("|"):
        assert typed_play(text, 1) == Play(score, Contract.from_code(contract), Seat(declarer), int(tricks)), text


@pytest.mark.parametrize(
    ("texts", "card"),
    [
        ("KH|KK|CK|♣H|H♣|kl h", "CK"),
        ("HK|HH|K♥|♥K", "HK"),
        ("SA|AS|♠A|sa 420", "SA"),
        ("RV|DQ|QD|VR", "DQ"),
        ("D10|R 10|10D|RT|D10 420", "DT"),
        ("KB|CJ", "CJ"),
        ("S|Sx", "S"),
    ],
)
def test_a_lead_has_its_suit_first_unless_that_gives_no_card(texts, card):
    for text in texts.split("|"):
        assert typed_play(f"4H= N {text}", 1) == Play(420, Contract.from_code("4H"), "N", 10, Card.from_code(card))


def test_a_bare_score_is_for_north_south_unless_it_says_otherwise():
    assert {typed_play(text, 1) for text in ("420", "+420", "NZ 420", "420 ns")} == {Play(420)}
    assert {typed_play(text, 1) for text in ("-420", "− 420", "ow420", "420 EW")} == {Play(-420)}
    assert {typed_play(text, 1) for text in ("pas", "P", "passed out", "rondpas", "0")} == {Play(0, PASSED_OUT)}


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("425", "No contract gives 425 on this board."),
        ("420", "Mind the vulnerability: NS vulnerable. If the other side scored it, write -420."),
        ("OW -50", "as -50 or as EW 50"),
        ("8S= N", "level from 1 to 7"),
        ("4S+4 N", "14 tricks"),
        ("1S-8 N", "-1 tricks"),
        ("4S+1", "declarer is missing"),
        ("4S N", "result is missing"),
        ("4S N 1", "not clear what 1 means"),
        ("4S= N 420", "this contract gives +620"),
        ("4S= N Z9", "Z9 is not a card"),
        ("4S= SK", "Write a score such as"),
        ("4S= NZ", "Write a score such as"),
        ("4Sxxx= N", "Write a score such as"),
        ("4S N D10", "result is missing"),
        ("1 10", "Write a score such as"),
    ],
)
def test_what_cannot_be_is_refused_with_the_cause(text, cause):
    with translation.override("en"), pytest.raises(ValidationError) as refusal:
        typed_play(text, 2)
    assert cause in refusal.value.messages[0]


@seed(1)
@given(boards, contracts, seats, trick_counts, st.none() | cards, st.randoms(use_true_random=True))
def test_any_play_is_read_back_in_any_spelling(board, contract, declarer, tricks, lead, dice):
    over = tricks - contract.tricks_needed
    bid = f"{contract.level}{dice.choice(STRAINS[contract.strain])}{dice.choice('x*') * contract.doubles}"
    parts = dice.sample([f"{over:+}" if over else dice.choice("=c"), dice.choice(SEATS[declarer])], 2)
    text = bid + " " + dice.choice(["", " ", "  "]).join(parts)
    if lead:
        text += f" {dice.choice(STRAINS[lead.suit])}{dice.choice([lead.rank, DUTCH_RANKS.get(lead.rank, lead.rank)])}"
    score = north_south_score(board, contract, declarer, tricks)
    assert typed_play(dice.choice([text.lower(), text.upper()]), board) == Play(score, contract, declarer, tricks, lead)


@seed(2)
@given(contracts, seats, trick_counts, cards, st.sampled_from(["nl", "en"]))
def test_what_the_pages_write_can_be_typed(contract, declarer, tricks, lead, language):
    result = Result(1, PairId("A", 1), PairId("A", 2), None, contract, declarer, tricks)
    with translation.override(language):
        text = f"{play_text(result)} {card_text(lead)}"
    assert typed_play(text, 1) == Play(result.score_of_contract, contract, declarer, tricks, lead)


@seed(3)
@given(
    boards,
    st.text(max_size=12) | st.from_regex(r"[0-9]?[SHRKNX♠ ]{0,3}[-+=]?[0-9]{0,3}[ NOZWKH0-9]{0,5}", fullmatch=True),
)
def test_any_text_is_refused_or_gives_a_possible_score(board, text):
    with suppress(ValidationError):
        assert typed_play(text, board).score in possible_scores(board)
