"""XML is read in the encoding that it declares, and in no other."""

import pytest

from club.formats.results import read_results
from tests.club.formats.test_exports import nbb, nbb_result, usebio, usebio_pairs
from tests.club.formats.writers import refusal


def declaring(encoding: str, surname: str = "Wulp") -> str:
    return usebio(usebio_pairs((surname, "55"))).replace("UTF-8", encoding)


@pytest.mark.parametrize(
    ("declared", "saved", "surname"),
    [
        ("ISO-8859-2", "iso-8859-2", "Wałęsa"),
        ("windows-1250", "cp1250", "Žižek"),
        ("ISO-8859-9", "iso-8859-9", "Şahin"),
        ("windows-1252", "cp1252", "d’Ancona"),
        ("macintosh", "mac_roman", "Mölle"),
        ("UTF-8", "utf-8-sig", "Wałęsa"),
        ("UTF-16", "utf-16", "Wałęsa"),
        ("UTF-16", "utf-16-be", "Wałęsa"),
    ],
)
def test_the_declared_encoding_is_followed(declared: str, saved: str, surname: str) -> None:
    [row] = read_results(declaring(declared, surname).encode(saved))
    assert [player.name for player in row.players] == [f"Jan {surname}", f"Zoë {surname}"]


def test_empty_rows_around_the_xml_do_no_harm() -> None:
    assert len(read_results(f"\r\n{declaring('UTF-8')}\r\n\r\n".encode())) == 1


@pytest.mark.parametrize(
    "data",
    [
        declaring("iso-8859-1").encode("utf-8"),
        declaring("iso-8859-1").encode("utf-16"),
        declaring("UTF-8").encode("cp1252"),
        declaring("UTF-16").encode("utf-8"),
        declaring("ANSI").encode("cp1252"),
        declaring("shift_jis").encode("utf-8"),
        declaring("hex").encode("utf-8"),
        nbb(nbb_result("A", "55")).encode("cp1252"),
        nbb(nbb_result("A", "55", surname="MÃ¶lle")).encode("utf-8"),
    ],
)
def test_xml_in_another_encoding_than_it_declares_is_refused_with_advice(data: bytes) -> None:
    assert 'save it as UTF-8 with encoding="UTF-8" in its first row' in refusal(data)
