import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from club.formats.names import Name, fold, name_key, parse_name


@pytest.mark.parametrize(
    ("text", "parts"),
    [
        ("Jan de Vries", ("Jan", "de", "Vries")),
        ("JAN DE VRIES", ("Jan", "de", "Vries")),
        ("jan  de vries", ("Jan", "de", "Vries")),
        ("Vries, Jan de", ("Jan", "de", "Vries")),
        ("de Vries, Jan", ("Jan", "de", "Vries")),
        ("Vries de, Jan", ("Jan", "de", "Vries")),
        ("Vries, de, Jan", ("Jan", "de", "Vries")),
        ("J. de Vries", ("J.", "de", "Vries")),
        ("J.P.de Vries", ("J.P.", "de", "Vries")),
        ("V. Roerdomp", ("V.", "", "Roerdomp")),
        ("Gerrit v.d. Ven", ("Gerrit", "v.d.", "Ven")),
        ("GERRIT V.D. VEN", ("Gerrit", "v.d.", "Ven")),
        ("Riet Mol-van Gastel", ("Riet", "", "Mol-van Gastel")),
        ("RIET DE MOL - VAN DER GASTEL", ("Riet", "de", "Mol-van der Gastel")),
        ("Jan Peter Roerdomp", ("Jan Peter", "", "Roerdomp")),
        ("Anne-Marie Roerdomp", ("Anne-Marie", "", "Roerdomp")),
        ("IJSBRAND IJZERHARD", ("IJsbrand", "", "IJzerhard")),
        ("FLIP D’ANKER", ("Flip", "d'", "Anker")),
        ("Anker, Flip d'", ("Flip", "d'", "Anker")),
        ("TRUUS IN 'T RIET", ("Truus", "in 't", "Riet")),
        ("Roerdomp", ("", "", "Roerdomp")),
        ("", ("", "", "")),
    ],
)
def test_a_name_is_split_into_first_name_infix_and_surname(text: str, parts: tuple[str, str, str]) -> None:
    assert parse_name(text) == Name(*parts)


@pytest.mark.parametrize(
    "text", ["Flip d'Anker", "Truus in 't Riet", "Kees Grutto-de Wit", "Mies Grutto-d'Anker", "Pat O'Wulp", "Speler 1"]
)
def test_an_ordinary_name_is_written_as_it_was_read(text: str) -> None:
    assert str(parse_name(text)) == text


def test_folding_removes_case_accents_and_curly_apostrophes() -> None:
    assert fold(" Søren  Łoś in ’t Ĳs-Straße Éva ") == "soren los in 't ijs-strasse eva"


@pytest.mark.parametrize(
    "spellings",
    [
        ["José de Vries", "JOSE DE VRIES", "Vries, José de", "de Vries, Jose\u0301", "José\u00a0De Vries."],
        ["Gerrit van der Ven", "Gerrit v.d. Ven", "Gerrit vd Ven", "Ven, Gerrit v/d", "GERRIT V. D. VEN"],
        ["Riet Mol-van Gastel", "Riet Mol van Gastel", "Mol - van Gastel, Riet"],
        ["Flip d'Anker", "Flip d’ Anker", "Flip dAnker", "d'Anker, Flip"],
        ["Truus in 't Riet", "Truus in't Riet", "Riet, Truus in ’t", "Truus in t Riet"],
        ["Иван Петров", "ПЕТРОВ, ИВАН"],
    ],
)
def test_spellings_of_one_name_share_a_key(spellings: list[str]) -> None:
    assert len({name_key(spelling) for spelling in spellings}) == 1


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("Wil Grutto", "Wim Grutto"),
        ("J. de Vries", "Jan de Vries"),
        ("Jan de Vries", "Jan Vries"),
        ("Jan Peter", "Peter Jan"),
        ("Speler 1", "Speler 2"),
        ("Jan Dijk", "Jan Dyk"),
        ("Ann Evers", "Anne Vers"),
        ("王伟", "王芳"),
        ("राम", "रीमा"),
    ],
)
def test_different_names_have_different_keys(one: str, other: str) -> None:
    assert name_key(one) != name_key(other)


@settings(derandomize=True, max_examples=200, database=None)
@given(st.text() | st.text("dev' .,-AT"))
def test_any_text_has_a_key(text: str) -> None:
    assert name_key(text) == name_key(f" {text} ")
