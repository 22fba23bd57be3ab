import pytest

from club.formats.placeholders import is_placeholder


@pytest.mark.parametrize(
    "name",
    [
        "Invaller",
        "INVALSTER",
        "gast",
        "Gast 2",
        "Gast2",
        "Gast nr. 3",
        "Invaller B",
        "Gast II",
        "2e invaller",
        "(gast)",
        "Gastspeler",
        "Introducé",
        "N.N.",
        "Onbekend",
        "xxx",
        "Guest #1",
        "Sub",
        "Stand-in",
        "Substitute 2",
        "Speler 4",
    ],
)
def test_a_placeholder_is_recognised_however_it_is_numbered(name):
    assert is_placeholder(name)


@pytest.mark.parametrize("name", ["Gerda de Gast", "A. Gast", "Gast, A.", "Gaston", "Gary Player", "Ann", "Anoniem 41"])
def test_a_name_that_holds_such_a_word_is_still_a_name(name):
    assert not is_placeholder(name)
