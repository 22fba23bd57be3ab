"""Just enough of an Access database for a reader: a catalogue, and tables with numbers, dates, yes/no and text.

Version 3 is Access 97, with pages of 2 kB, and version 4 is Access 2000, with 4 kB. There are no indexes.
"""

import datetime
import struct
from itertools import accumulate

YES_NO, NUMBER, DATE, TEXT = 1, 4, 8, 10
WIDTHS = {YES_NO: 0, NUMBER: 4, DATE: 8}
TYPES = {bool: YES_NO, int: NUMBER, datetime.datetime: DATE, str: TEXT}
CATALOGUE_PAGE, FIRST_TABLE_PAGE = 2, 5
HAS_MOVED, IS_DELETED = 0x4000, 0x8000


class OldRow(dict):
    """A row from before the table got its last columns. It has only the first ones."""


class MovedRow(dict):
    """A row that grew too long for its place, which now points to it."""


def access_database(tables, version=3):
    """`tables` has the rows of each table, as dicts. A column takes the type of its first value."""
    writer = Writer(version)
    pages, catalogue = [], []
    for name, rows in tables.items():
        number = FIRST_TABLE_PAGE + len(pages)
        catalogue.append({"Id": number, "ParentId": 1, "Name": name, "Type": 1, "Flags": 0})
        pages += writer.table(rows, number)
    header = b"\0\1\0\0Standard Jet DB\0" + struct.pack("<I", version - 3)
    pages = [header, b"", *writer.table(catalogue, CATALOGUE_PAGE), *pages]
    return b"".join(page.ljust(writer.page_size, b"\0") for page in pages)


class Writer:
    def __init__(self, version):
        self.is_new = version > 3
        self.page_size = 4096 if self.is_new else 2048
        self.count = "<H" if self.is_new else "<B"
        self.encoding = "utf-16-le" if self.is_new else "cp1252"

    def new_only(self, length):
        return bytes(length if self.is_new else 0)

    def table(self, rows, number):
        """The definition, a page with the map of the data pages, and those."""
        columns = {}
        for row in rows:
            for name, value in row.items():
                columns[name] = columns.get(name) or TYPES.get(type(value))
        columns = {name: kind or TEXT for name, kind in columns.items()} or {"ID": NUMBER}
        pages = [[]]
        for row in rows:
            record = self.record(row, columns)
            if sum(len(each) + 2 for each, _flag in pages[-1]) + len(record) + 30 > self.page_size:
                pages.append([])
            if isinstance(row, MovedRow):
                pointer = (number + 1 + len(pages)) * 256 + len(pages[-1]) + 1
                pages[-1].append((struct.pack("<I", pointer), HAS_MOVED))
            pages[-1].append((record, IS_DELETED if isinstance(row, MovedRow) else 0))
        page_map = struct.pack("<BI", 0, number + 2) + (2 ** len(pages) - 1).to_bytes(128, "little")
        return [
            self.definition(columns, len(rows), map_pointer=(number + 1) * 256),
            self.data_page([(page_map, 0)], owner=0),
            *(self.data_page(records, owner=number) for records in pages),
        ]

    def definition(self, columns, rows, map_pointer):
        texts = list(columns.values()).count(TEXT)
        page = b"\2\1VC" + bytes(8) + self.new_only(4) + struct.pack("<II", rows, 0) + self.new_only(16)
        page += struct.pack("<BHHHIIII", 0x4E, len(columns), texts, len(columns), 0, 0, map_pointer, map_pointer)
        offset = texts_before = 0
        for index, kind in enumerate(columns.values()):
            page += bytes([kind]) + self.new_only(4) + struct.pack("<HHH", index, texts_before, index)
            page += bytes(4 if self.is_new else 6) + bytes([2 if kind == TEXT else 3]) + self.new_only(5)
            page += struct.pack("<HH", offset, WIDTHS.get(kind, 255))
            offset, texts_before = offset + WIDTHS.get(kind, 0), texts_before + (kind == TEXT)
        names = [name.encode(self.encoding) for name in columns]
        return page + b"".join(struct.pack(self.count, len(name)) + name for name in names)

    def record(self, row, columns):
        cells = [(kind, row.get(name)) for name, kind in columns.items()][
            : len(row) if isinstance(row, OldRow) else None
        ]
        record = struct.pack(self.count, len(cells)) + b"".join(fixed_bytes(kind, value) for kind, value in cells)
        if texts := [(value or "").encode(self.encoding) for kind, value in cells if kind == TEXT]:
            offsets = list(accumulate(map(len, texts), initial=len(record)))
            record += b"".join(texts) + b"".join(struct.pack(self.count, each) for each in [*offsets[::-1], len(texts)])
        filled = sum(
            1 << index for index, (_kind, value) in enumerate(cells) if value is not None and value is not False
        )
        return record + filled.to_bytes((len(cells) + 7) // 8, "little")

    def data_page(self, records, owner):
        """Rows fill a page from its end."""
        starts = (self.page_size - used for used in accumulate(len(record) for record, _flag in records))
        page = b"\1\1" + struct.pack("<HI", 0, owner) + self.new_only(4) + struct.pack("<H", len(records))
        page += b"".join(struct.pack("<H", start | flag) for start, (_, flag) in zip(starts, records, strict=True))
        return page + b"".join(record for record, _flag in records[::-1]).rjust(self.page_size - len(page), b"\0")


def fixed_bytes(kind, value):
    if kind == NUMBER:
        return struct.pack("<i", value or 0)
    if kind == DATE:
        return struct.pack("<d", (value - datetime.datetime(1899, 12, 30)) / datetime.timedelta(days=1) if value else 0)
    return b""
