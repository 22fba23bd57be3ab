"""Files of the wrong kind, past the limits, or damaged."""

import contextlib
import io
import random
import zipfile
from collections.abc import Callable

import pytest
import xlsxwriter
from hypothesis import given, settings
from hypothesis import strategies as st

from club.formats import limits
from club.formats.members import read_members
from club.formats.pairs import read_pairs
from club.formats.problems import UnreadableFile
from club.formats.results import read_results
from tests.club.formats.test_exports import PBN_TABLE, nbb, nbb_result, usebio, usebio_pairs
from tests.club.formats.writers import WORKBOOKS, Grid, as_csv, problems_of, refusal

READERS: list[Callable[[bytes], object]] = [read_results, read_pairs, read_members]
GRID: Grid = [
    ["Uitslag 5-3-2026"],
    ["Lijn", "Naam", "Partner", "%", "Ranking"],
    ["A", "Jan Wulp", "Zoë Kluut", 59.17, 80.5],
]
TEXT_FILES = [
    as_csv(GRID),
    "5-3-2026\nA-lijn\n1. Jan Wulp & Zoë Kluut 57,99%\n(2) Mies & Kees Grutto 42,01%".encode(),
    b"1 Jan de Wulp 78,40 +1,25 90 75 70\n2 Gast 2 60,00 0 60",
    b"Import=Speler\nVersion=1\n0099001;M;Jan;J.;de;Wulp;\n0;0;0",
    nbb(nbb_result("A", "55")).encode(),
    usebio(usebio_pairs(("Wulp", "55"))).encode(),
    PBN_TABLE.encode(),
]


def zipped(name: str, content: bytes) -> bytes:
    output = io.BytesIO()
    with zipfile.ZipFile(output, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        archive.writestr(name, content)
    return output.getvalue()


@pytest.mark.parametrize("read", READERS)
@pytest.mark.parametrize(
    ("data", "advice"),
    [
        pytest.param(b" \r\n", "is empty", id="empty"),
        pytest.param(b"\x00\x01\x00\x00Standard Jet DB\x00", "Bridgemate file", id="bws"),
        pytest.param(b"%PDF-1.7\n", "copy the table and paste it", id="pdf"),
        pytest.param(zipped("word/document.xml", b"<a/>"), "copy the table and paste it", id="word"),
        pytest.param(b"<!DOCTYPE html><table></table>", "copy the table and paste it", id="web page"),
        pytest.param(b"\xff\xd8\xff\xe0", "This is a picture", id="jpeg"),
        pytest.param(zipped("uitslag.csv", b"Paar;%"), "This kind of file cannot be read", id="zip"),
        pytest.param(b"\xd0\xcf\x11\xe0" + bytes(600), "has a password", id="locked"),
        pytest.param(bytes(range(256)), "This kind of file cannot be read", id="binary"),
    ],
)
def test_another_kind_of_file_gets_advice(read: Callable[[bytes], object], data: bytes, advice: str) -> None:
    assert advice in refusal(data, read)


def test_a_file_past_the_size_limit_is_refused() -> None:
    assert "larger than 10 MB" in refusal(bytes(limits.MAX_FILE_BYTES + 1))


def test_a_table_with_too_many_rows_or_columns_is_refused() -> None:
    assert "200000 rows" in refusal("Paar;%\n" + "a;1\n" * limits.MAX_ROWS)
    assert "256 columns" in refusal("Paar;%" + ";a" * limits.MAX_COLUMNS)


def test_reading_stops_after_a_thousand_problems() -> None:
    assert len(problems_of("Paar;%\n" + "Jan Wulp;55\n" * 2000)) == 1000


def test_a_workbook_that_unpacks_too_large_is_refused() -> None:
    assert "larger than 100 MB" in refusal(zipped("xl/workbook.xml", bytes(limits.MAX_UNPACKED_BYTES + 1)))


@pytest.mark.parametrize("corner", ["CV50000", "XFD1048576"])
def test_a_stray_cell_far_from_the_table_is_refused_without_running_out_of_memory(corner: str) -> None:
    output = io.BytesIO()
    with xlsxwriter.Workbook(output) as workbook:
        sheet = workbook.add_worksheet()
        sheet.write("A1", "Paar")
        sheet.write(corner, "x")
    assert "far from the table" in refusal(output.getvalue())


def test_xml_that_is_too_deep_or_too_long_is_refused() -> None:
    assert "more than 40 levels deep" in refusal("<a>" * (limits.MAX_XML_DEPTH + 1))
    assert "more than 500000 tags" in refusal("<a>" + "<b/>" * limits.MAX_XML_TAGS)


def read_or_refuse(read: Callable[[bytes], object], data: bytes) -> None:
    with contextlib.suppress(UnreadableFile):
        assert read(data)


def mangle(data: bytes, chance: random.Random) -> bytes:
    damaged = bytearray(data)
    for _ in range(chance.randint(1, 4)):
        start = chance.randrange(len(damaged) + 1)
        piece = bytes(chance.choices(b'\x00\xff\n\t ;,"&-./%<>0123456789Ade', k=chance.randint(1, 3)))
        damaged[start : start + chance.choice([0, len(piece), len(piece), 12])] = piece
    return bytes(damaged)


@settings(derandomize=True, max_examples=100, deadline=None, database=None)
@given(st.binary() | st.text().map(str.encode))
def test_random_bytes_get_a_message(data: bytes) -> None:
    for read in READERS:
        assert refusal(data, read)


@pytest.mark.parametrize("data", TEXT_FILES, ids=range(len(TEXT_FILES)))
def test_mangled_text_is_read_or_refused_but_never_crashes(data: bytes) -> None:
    chance = random.Random(1)
    for read in READERS * 30:
        read_or_refuse(read, mangle(data, chance))


@pytest.mark.parametrize("data", [write({"Uitslag": GRID}) for write in WORKBOOKS], ids=["xlsx", "xls", "ods"])
def test_a_mangled_workbook_is_read_or_refused_but_never_crashes(data: bytes) -> None:
    chance = random.Random(1)
    for _ in range(10):
        read_or_refuse(read_results, mangle(data, chance))
