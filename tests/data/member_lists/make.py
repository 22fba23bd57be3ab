"""Makes the member lists in this folder: XlsxWriter writes the formulas, and LibreOffice works them out and saves them.

Run it by hand, with `soffice` on the PATH. Other arguments go to `soffice`. Every name is made up.
"""

import subprocess
import sys
import tempfile
from pathlib import Path

import xlsxwriter

HEADERS = ["Voornaam", "Tussenvoegsel", "Achternaam", "Lidnummer", "Partner", "Startwaarde", "E-mail"]
MEMBERS = [
    ["José", "de", "Wulp", 99001, "Zoë Grutto", 0.585, "jose@example.org"],
    ["Zoë", None, "Grutto", None, None, 1.02, None],
    ["Paweł", None, "Žižek", 99003, None, None, None],
]
SPARE_ROWS = 3


def write_list(path: Path, overwritten: dict[str, str]) -> None:
    """A numbered list whose every cell points at the sheet on which the secretary types."""
    with xlsxwriter.Workbook(path) as workbook:
        shown, typed = workbook.add_worksheet("Leden"), workbook.add_worksheet("Invoer")
        percent = workbook.add_format({"num_format": "0.0%"})
        shown.write_row(0, 0, [*HEADERS, "Nr", "Contributie"])
        for row, member in enumerate(MEMBERS):
            typed.write_row(row, 0, member)
        for row in range(1, len(MEMBERS) + SPARE_ROWS + 1):
            for column, letter in enumerate("ABCDEFG"):
                # Excel shows 0 for an empty cell. LibreOffice has to be told.
                formula = f"=IF(ISBLANK(Invoer!{letter}{row}),0,Invoer!{letter}{row})"
                shown.write_formula(row, column, formula, percent if letter == "F" else None, "")
            shown.write_number(row, 7, row)
            shown.write_formula(row, 8, f"=60/D{row + 1}", None, "")
        for cell, formula in overwritten.items():
            shown.write_formula(cell, formula, None, "")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        lists = [Path(scratch, name) for name in ("formulas.xlsx", "errors.xlsx")]
        write_list(lists[0], {})
        write_list(lists[1], {"F2": "=1/0", "E3": "=NA()", **{f"{letter}4": "=NA()" for letter in "ABCDEFG"}})
        for kind in ("xlsx", "xls", "ods"):
            options = ["--headless", "--convert-to", kind, "--outdir", Path(__file__).parent]
            subprocess.run(["soffice", *sys.argv[1:], *options, *lists], check=True)
