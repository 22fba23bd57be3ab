import pytest

from club.formats.people import require_players
from club.formats.problems import UnreadableFile


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("Jan Wulp & Mies Grutto", ["Jan Wulp", "Mies Grutto"]),
        ("JAN WULP EN MIES GRUTTO", ["JAN WULP", "MIES GRUTTO"]),
        ("Jan v/d Wulp/Mies Grutto", ["Jan v/d Wulp", "Mies Grutto"]),
        ("Jan Wulp - Mies Grutto-de Wit", ["Jan Wulp", "Mies Grutto-de Wit"]),
        ("Mies Grutto - de Wit & Jan Wulp", ["Mies Grutto - de Wit", "Jan Wulp"]),
        ("Mies Grutto - de Wit - Jan Wulp", ["Mies Grutto - de Wit", "Jan Wulp"]),
        ("Wulp, Jan de & Grutto, Mies", ["Wulp, Jan de", "Grutto, Mies"]),
        ("Mies & Jan de Wulp", ["Mies de Wulp", "Jan de Wulp"]),
        ("M. en J. Wulp", ["M. Wulp", "J. Wulp"]),
        ("Wulp, Jan & Mies", ["Wulp, Jan", "Mies Wulp"]),
        ("Grutto & de Wulp", ["Grutto", "de Wulp"]),
        ("Gast & Jan Wulp", ["Gast", "Jan Wulp"]),
        ("Vervanger & Jan Wulp", ["Vervanger", "Jan Wulp"]),
        ("Mies & Substitute B", ["Mies", "Substitute B"]),
        ("Mies & Jan de Wulp & Kees Kluut", ["Mies de Wulp", "Jan de Wulp", "Kees Kluut"]),
        ("Jan Wulp, Kees Kluut & Mies Grutto", ["Jan Wulp", "Kees Kluut", "Mies Grutto"]),
        ("Jan Wulp / Kees Kluut / Mies Grutto", ["Jan Wulp", "Kees Kluut", "Mies Grutto"]),
    ],
)
def test_a_pair_is_split_into_its_players(text: str, names: list[str]) -> None:
    assert [player.name for player in require_players(text)] == names


@pytest.mark.parametrize("text", ["Jan Wulp", "Wulp, Jan", "Jan Wulp &", "A & B & C & D"])
def test_one_name_or_four_is_not_a_pair(text: str) -> None:
    with pytest.raises(UnreadableFile, match="is not a pair"):
        require_players(text)
