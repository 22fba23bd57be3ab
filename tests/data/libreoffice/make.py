"""Writes the workbooks in this folder: XlsxWriter drafts each, and LibreOffice calculates and saves it."""

import datetime
import subprocess
import tempfile
from pathlib import Path

import xlsxwriter

PAIRS = ["Jan Wulp & Mies Grutto", "Kees Kluut & Zoë Tureluur", "Ans Kievit & Bep Snip", "Cor Stern & Dirk Fuut"]
DAY = datetime.date(2026, 3, 5)


def evening(workbook):
    """Merged dates and lines, percent formats, a comment, spare formula rows, a hidden row and a hidden sheet."""
    sheet = workbook.add_worksheet("Uitslag")
    sheet.set_column("E:E", 9, workbook.add_format({"num_format": "0.0%"}))
    sheet.merge_range("A1:E1", "BC De Weidevogel")
    sheet.write_row("A2", ["Datum", "Lijn", "Paar", "MP", "Score"])
    sheet.merge_range("A3:A6", "")
    sheet.write_datetime("A3", DAY)
    sheet.merge_range("B3:B4", "A")
    sheet.merge_range("B5:B6", "B")
    sheet.write_column("C3", PAIRS)
    sheet.write_column("D3", [118.34, 81.66, 100, 100])
    sheet.write_comment("C3", "Te laat begonnen")
    sheet.set_row(5, options={"hidden": True})
    for row in range(3, 10):
        sheet.write_formula(f"E{row}", f"=D{row}/200", value="")
    for row in range(7, 10):
        sheet.write_formula(f"C{row}", f"=H{row}", value="")
    old = workbook.add_worksheet("Vorige week")
    old.write_row("A1", ["Datum", "Lijn", "Paar", "Score"])
    old.write_row("A2", [DAY - datetime.timedelta(7), "A", "Eef Roerdomp & Fie Reiger", 50])
    old.hide()


def errors(workbook):
    sheet = workbook.add_worksheet("Uitslag")
    sheet.write_row("B2", ["Paar", "Score", "Vorige keer"])
    sheet.write_column("B3", PAIRS[:2])
    sheet.write_number("C3", 55, workbook.add_format({"num_format": '0.00"%"'}))
    for cell, formula in {"D3": "=NA()", "C4": "=1/0", "B5": "=NA()", "C5": "=NA()"}.items():
        sheet.write_formula(cell, formula, value="")


def season(workbook):
    sheet = workbook.add_worksheet("Seizoen")
    sheet.write_row("A1", ["Paar", DAY, DAY + datetime.timedelta(7), DAY + datetime.timedelta(14), "Gem."])
    for row, (pair, scores) in enumerate(zip(PAIRS, [(55, 60), (45, None), ("afw", 40), ()], strict=True), 2):
        sheet.write_row(f"A{row}", [pair, *scores])
        sheet.write_formula(f"E{row}", f"=AVERAGE(B{row}:D{row})", value="")
    sheet.write("A6", "Gemiddelde")
    for column in "BCD":
        sheet.write_formula(f"{column}6", f"=AVERAGE({column}2:{column}5)", value="")


with tempfile.TemporaryDirectory() as folder:
    drafts = []
    for fill in (evening, errors, season):
        drafts.append(Path(folder, f"{fill.__name__}.xlsx"))
        with xlsxwriter.Workbook(drafts[-1], {"default_date_format": "d-m-yyyy"}) as draft:
            fill(draft)
    for kind in ("xlsx", "xls", "ods"):
        profile = f"-env:UserInstallation={Path(folder, 'profile').as_uri()}"
        saving = ["--convert-to", kind, "--outdir", Path(__file__).parent]
        subprocess.run(["soffice", profile, "--headless", *saving, *drafts], check=True)
