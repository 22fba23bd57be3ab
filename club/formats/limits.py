"""How much a file may hold. Thirty years of a large club are some 80,000 rows and 5 MB."""

from club.formats.problems import gettext_noop, unreadable

MEGABYTE = 1024 * 1024

MAX_FILE_BYTES = 10 * MEGABYTE
MAX_ROWS = 200_000
MAX_COLUMNS = 256
MAX_NAME_LENGTH = 100
MAX_LINE_LENGTH = 1000

MAX_UNPACKED_BYTES = 100 * MEGABYTE
MAX_WORKBOOK_CELLS = 4_000_000
# A workbook stores a repeated text once, so its size says little. This is what the largest CSV file could hold.
MAX_WORKBOOK_CHARACTERS = 10_000_000
# Excel's own limit.
MAX_CELL_LENGTH = 32_767
MAX_WORKBOOK_MEMORY = 384 * MEGABYTE
MAX_WORKBOOK_SECONDS = 20

# For each table of a Bridgemate file. An evening of 100 tables has some 3,000 results.
MAX_DATABASE_ROWS = 10_000
MAX_DATABASE_MEMORY = 384 * MEGABYTE
MAX_DATABASE_SECONDS = 20

MAX_XML_DEPTH = 40
MAX_XML_TAGS = 500_000

MAX_TABLE_RESULTS = 20_000
# More than fit in the largest file, as programs write them.
MAX_PBN_GAMES = 30_000
# Tags, comments and the cells of tables. An evening of 20 tables has some 15,000.
MAX_PBN_ITEMS = 1_000_000
MAX_PBN_TOTALS = 50_000
MAX_BOARD_NUMBER = 999
MAX_PAIR_NUMBER = 9999

FILE_TOO_LARGE = gettext_noop("This file is larger than %(limit)s MB. Split it into smaller files.")
TABLE_TOO_LARGE = gettext_noop(
    "This table is too large: the limits are %(rows)s rows, %(columns)s columns and %(cells)s cells. "
    "Remove stray cells far from the table, or split the file."
)


def check_file_size(data: bytes) -> None:
    if len(data) > MAX_FILE_BYTES:
        raise unreadable(FILE_TOO_LARGE, limit=MAX_FILE_BYTES // MEGABYTE)


def check_table_size(rows: int = 0, columns: int = 0, cells: int = 0) -> None:
    if rows > MAX_ROWS or columns > MAX_COLUMNS or cells > MAX_WORKBOOK_CELLS:
        raise unreadable(TABLE_TOO_LARGE, rows=MAX_ROWS, columns=MAX_COLUMNS, cells=MAX_WORKBOOK_CELLS)
