import pytest

from club.formats.notation import parse_card, parse_contract, parse_seat, parse_tricks


@pytest.mark.parametrize(
    ("code", "spellings"),
    [
        ("3NT", ["3NT", "3 NT", "3n", "3SA"]),
        ("4SX", ["4SX", "4 S x", "4♠*", "4S×"]),
        ("1CXX", ["1Cxx", "1♣**"]),
        ("PASS", ["PASS", "Pass", "P", "All pass", "passed out"]),
        ("None", ["", "8S", "0NT", "4", "4SXXX", "4S+1"]),
    ],
)
def test_contracts(code, spellings):
    assert {str(parse_contract(text)) for text in spellings} == {code}


@pytest.mark.parametrize(
    ("code", "spellings"),
    [("ST", ["ST", "S10", "10s", "♠10"]), ("DK", ["KD", "D K"]), ("H", ["H", "Hx"]), ("None", ["", "K", "S1", "SH"])],
)
def test_cards(code, spellings):
    assert {str(parse_card(text)) for text in spellings} == {code}


def test_seats():
    assert [parse_seat(text) for text in ("n", "East", "Z", "O", "NS", "")] == ["N", "E", "S", "E", None, None]


def test_tricks_are_a_number_or_a_difference_from_the_contract():
    game = parse_contract("4S")
    texts = ("9", "=", "+3", "−10", "+4", "14", "")
    assert [parse_tricks(text, game) for text in texts] == [9, 10, 13, 0, None, None, None]
    assert parse_tricks("+1", None) is None
