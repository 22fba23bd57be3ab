"""Names in a file that was saved in an encoding other than the three that are read."""

import pytest

from club.formats.garbled import is_garbled
from club.formats.members import read_members
from tests.club.formats.writers import refusal

REAL_NAMES = [
    "Slavoj Žižek",
    "Ayşe Şahin",
    "Øystein Sæther",
    "Ann McDonald",
    "Aad d'Ancona",
    "Aad d’Ancona",
    "Aad d‘Ancona",
    "Bert IJsselmuiden",
    "IJ",
    "Bep van ‘t Hof",
    "Bep in‘t Veld",
    "Bep van ’t Hof",
    "Seán Ó hÉigeartaigh",
    "Máire MacÉinrí",
    "JOÃO SIMÕES",
    "João Conceição",
    "Miloš Kašpar",
    "Dušan Kršnik",
    "Boštjan Menšík",
    "Šárka Nováková",
    "ŽIŽEK, DUŠAN",
    "Åsa Ångström",
    "Äijälä, Väinö",
    "Özlem Ünal",
    "Lætitia Lecœur",
    "ŒLE LECŒUR",
    "Nguyễn Thị Ánh",
    "Łucja Wałęsa",
    "Þóra Guðnadóttir",
    "Jürgen Weiß",
    "Õie Mägi",
    "Âdem Kâhya",
    "Riet Mol–van Gastel",
    "Jan „Joop” Wulp",
    "Jan ‘Ko’ Wulp",
    "Jan de Wulp†",
    "Jan de Wulp…",
    "Jan de Wulp?",
    "Invaller?",
    "Gast 2",
    "Sa’id Ma‘Mun",
    "Елена Иванова",
    "王芳",
    "Zoë Daniëls",
    "JOSÉ DE WULP",
    "Mª Núñez",
    "Jan O´Neill",
]
COMMON_NAMES = ["José", "Zoë", "Daniëlle", "Hélène", "Björn", "Müller", "König", "Thaïs", "François", "Mariët"]


@pytest.mark.parametrize("name", REAL_NAMES)
def test_a_real_name_is_not_taken_for_a_garbled_one(name: str) -> None:
    assert not is_garbled(name)


@pytest.mark.parametrize("encoding", ["mac_roman", "cp850", "cp437"])
@pytest.mark.parametrize("name", COMMON_NAMES)
def test_a_name_saved_for_macintosh_or_ms_dos_is_refused(name: str, encoding: str) -> None:
    assert "as UTF-8" in refusal(f"Voornaam;Achternaam\n{name};Wulp".encode(encoding), read_members)


@pytest.mark.parametrize("misread_as", ["cp1252", "latin-1", "mac_roman", "cp850"])
@pytest.mark.parametrize("name", COMMON_NAMES)
def test_utf_8_that_was_misread_before_it_was_saved_is_garbled(name: str, misread_as: str) -> None:
    assert is_garbled(name.encode().decode(misread_as))


@pytest.mark.parametrize("name", ["Ay?e ?ahin", "Pawe? Wulp", "Ana Petrovi?", "Jos\ufffd", "£ucja", "van Õt Hof"])
def test_letters_that_were_lost_in_saving_are_noticed(name: str) -> None:
    assert is_garbled(name)


def test_a_file_that_cannot_be_decoded_at_all_gets_the_same_advice() -> None:
    assert "as UTF-8" in refusal("Paar;Score\nJan Müller & Ans Snip;55".encode("cp850"))
