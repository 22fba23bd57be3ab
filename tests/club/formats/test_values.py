import datetime
from decimal import Decimal

import pytest

from club.formats.values import parse_date, parse_federation_number, parse_line, parse_score


@pytest.mark.parametrize(
    ("text", "score"),
    [
        ("59,17", "59.17"),
        (" 59.17 ", "59.17"),
        ("62,50%", "62.5"),
        ("60,12\u00a0%", "60.12"),
        ("+0,45", "0.45"),
        ("−1,2", "-1.2"),
        ("50", "50"),
    ],
)
def test_a_score_is_read_with_comma_point_or_sign(text: str, score: str) -> None:
    assert parse_score(text) == Decimal(score)


@pytest.mark.parametrize("text", ["", "-", "NaN", "Infinity", "5e1", "1_0", "59,1,7", "59 17", "5²", "9" * 50])
def test_anything_else_is_no_score(text: str) -> None:
    assert parse_score(text) is None


@pytest.mark.parametrize(
    "text",
    [
        "2026-03-05",
        "2026.03.05",
        "20260305",
        "2026-03-05T19:30:00+01:00",
        "5-3-2026",
        "5-3-2026 19:30",
        "05/03/26",
        "do 5.3.2026",
        "Donderdag 5 maart 2026",
        "5-mrt-26",
        "Thursday, March 5th, 2026",
    ],
)
def test_the_day_comes_before_the_month(text: str) -> None:
    assert parse_date(text) == datetime.date(2026, 3, 5)


@pytest.mark.parametrize("text", ["", "gisteren", "5 maart", "31-2-2026", "31 feb 26", "10/27/2026", "0026-03-05", "5"])
def test_an_incomplete_or_impossible_date_is_not_guessed(text: str) -> None:
    assert parse_date(text) is None


@pytest.mark.parametrize("text", ["B", " b ", "B-lijn", "B- lijn:", "Lijn B:", "groep b", "Line B"])
def test_a_line_is_one_capital_letter(text: str) -> None:
    assert parse_line(text) == "B"


@pytest.mark.parametrize("text", ["", "1", "AB", "rood", "ß"])
def test_anything_else_is_no_line(text: str) -> None:
    assert parse_line(text) is None


def test_a_federation_number_may_be_padded_grouped_zero_or_missing() -> None:
    assert [parse_federation_number(text) for text in ("0099001", "99.000", "0", "")] == [99001, 99000, None, None]
