"""Turns some tables of the Access database on standard input into JSON. `access` runs this as a process of its own.

access-parser gathers a table column by column, so one row that it half understands shifts all later rows, or ends the
table. It also takes every row to have the table's present columns, while Bridgemate Control Software adds columns to
tables that already have rows. It is therefore given one row at a time here.
"""

import logging
import sys
from collections import defaultdict
from typing import Any

from access_parser import access_parser
from access_parser.parsing_primitives import parse_data_page_header

from club.formats.own_process import answer, limit_memory

_OFFSET_WITHOUT_FLAGS = 0x1FFF


class _Table(access_parser.AccessTable):  # type: ignore[misc]
    columns: dict[int, Any]

    def records(self) -> list[bytes]:
        """The bytes of each row. Finding them is quick, and reading them is not."""
        self._records: list[bytes] = []
        self.parse()
        return self._records

    def _parse_row(self, record: bytes) -> None:
        self._records.append(record)

    def row(self, record: bytes) -> dict[str, str] | None:
        """None for a row that cannot be read."""
        all_columns = self.columns
        # A row starts with the number of columns that the table had when the row was written.
        self.table_header.column_count = record[0]
        self.columns = {key: column for key, column in all_columns.items() if column.column_id < record[0]}
        self.table_header.variable_columns = sum(not each.column_flags.fixed_length for each in self.columns.values())
        self.parsed_table: dict[str, list[object]] = defaultdict(list)
        try:
            super()._parse_row(record)
            is_whole = bool(self.columns) and len(self.parsed_table) == len(self.columns)
        except MemoryError:
            raise
        except Exception:
            is_whole = False
        self.columns = all_columns
        return {name.lower(): _text(value) for name, (value, *_) in self.parsed_table.items()} if is_whole else None

    def _get_overflow_record(self, record_pointer: int) -> bytes | None:
        """A row that grew and moved to another page. The library lets it run on if its neighbour has a flag."""
        page_number, index = divmod(record_pointer, 256)
        if not (page := self._data_pages.get(page_number * self.page_size)):
            return None
        offsets = parse_data_page_header(page, version=self.version).record_offsets
        bounds = [self.page_size, *(offset & _OFFSET_WITHOUT_FLAGS for offset in offsets)]
        return bytes(page[bounds[index + 1] : bounds[index]]) if index < len(offsets) else None

    def last_page(self) -> int:
        """By the table's own map of its pages. Only a table in the first megabytes of a file has this simple kind."""
        page_map = self._get_overflow_record(self.table_header.row_page_map)
        if page_map is None:
            raise ValueError("the map of the table's pages is gone")
        first, bits = int.from_bytes(page_map[1:5], "little"), int.from_bytes(page_map[5:], "little")
        return first + bits.bit_length() - 1 if page_map[0] == 0 and bits else 0


class _Database(access_parser.AccessParser):  # type: ignore[misc]
    def parse_msys_table(self) -> dict[str, object]:
        """How Access would display each column is of no use here."""
        return {}

    def table(self, name: str) -> _Table:
        return _Table(self.get_table(name).table, self.version, self.page_size, self._data_pages, self._table_defs)


def _text(value: object) -> str:
    if isinstance(value, bool):
        return str(int(value))
    return "" if value is None else str(value).strip().removesuffix(".0")


def _read_table(database: _Database, name: str, max_rows: int) -> dict[str, Any]:
    try:
        table = database.table(name)
        records = table.records()
        is_cut_off = table.last_page() >= len(database.db_data) // database.page_size
    except MemoryError:
        raise
    except Exception:
        return {"is_damaged": True}
    if is_cut_off or len(records) > max_rows:
        return {"is_damaged": is_cut_off, "is_too_long": not is_cut_off}
    rows = [row for record in records if (row := table.row(record))]
    # The table's own count can lag behind, in a file that was copied while it was open.
    return {"rows": rows, "lost_rows": max(len(records), table.table_header.number_of_rows) - len(rows)}


def read_tables(data: bytes, names: list[str], max_rows: int) -> dict[str, dict[str, Any]]:
    # The library wants a path, and a copy on disk would outlive a process that is stopped.
    access_parser.read_db_file = lambda _path: data
    database = _Database("")
    if len(data) % database.page_size:
        raise ValueError("the file ends in the middle of a page")
    spellings = {str(name).lower(): name for name in database.catalog}
    return {
        name: _read_table(database, spellings[name.lower()], max_rows) for name in names if name.lower() in spellings
    }


if __name__ == "__main__":
    logging.disable()
    max_memory, max_rows, *names = sys.argv[1:]
    limit_memory(int(max_memory))
    answer(lambda data: read_tables(data, names, int(max_rows)))
