import datetime
import io
import zipfile
from decimal import Decimal

from python_calamine import CalamineWorkbook

from club.formats.downloads import Cell, write_csv, write_xlsx

HEADER = ["Datum", "Plaats", "Naam", "Ranking", "+/-", "Lijn"]
ROW: list[Cell] = [datetime.date(2026, 3, 5), 1, "=Zoë", Decimal("78.50"), Decimal("-0.5"), None]


def test_dutch_csv_has_a_byte_order_mark_semicolons_and_decimal_commas() -> None:
    assert write_csv(HEADER, [ROW], decimal_comma=True).decode() == (
        "\ufeffDatum;Plaats;Naam;Ranking;'+/-;Lijn\r\n2026-03-05;1;'=Zoë;78,50;-0,5;\r\n"
    )


def test_english_csv_has_commas_and_decimal_points() -> None:
    assert write_csv(HEADER, [ROW], decimal_comma=False).decode().endswith("\n2026-03-05,1,'=Zoë,78.50,-0.5,\r\n")


def test_xlsx_keeps_dates_numbers_and_text_apart() -> None:
    workbook = CalamineWorkbook.from_filelike(io.BytesIO(write_xlsx(HEADER, [ROW], "Ranking")))
    assert workbook.get_sheet_by_name("Ranking").to_python() == [HEADER, [ROW[0], 1, "=Zoë", 78.5, -0.5, ""]]


def test_xlsx_shows_each_number_with_its_own_decimals() -> None:
    with zipfile.ZipFile(io.BytesIO(write_xlsx(["Punten"], [[Decimal("80.0")]], "Ranking"))) as archive:
        assert 'formatCode="0.0"' in archive.read("xl/styles.xml").decode()


def test_a_title_is_cut_to_what_excel_allows() -> None:
    workbook = write_xlsx(HEADER, [], "'t Seizoen 2026/2027: de spelerranking")
    assert CalamineWorkbook.from_filelike(io.BytesIO(workbook)).sheet_names == ["t Seizoen 2026-2027- de speler"]
