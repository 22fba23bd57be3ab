"""A small club with an old season and a running one, and ways to read the files that are written of it."""

import posixpath
import re
import zipfile
from html import unescape
from io import BytesIO

from django.utils import timezone

from ranking.website.files.writing import write_site
from tests.board_club import made_up_boards
from tests.cup_club import cup
from tests.helpers import day, play
from tests.stored_boards import play_boards

OLD, NOW = "competitie/dinsdag/2023-2024", "competitie/dinsdag/2025-2026"


def set_today(monkeypatch, date):
    monkeypatch.setattr(timezone, "localdate", lambda *_: day(date))


def play_evening(competition, date, first=55, **options):
    return play(competition, date, f"A Noorda1 Zuida1 {first}", f"A Noorda2 Zuida2 {100 - first}", **options)


def two_seasons(competition):
    """IJzermän played only in the old season. The last evening has boards."""
    play(competition, "2023-09-05", "A Noorda1 Zuida1 60", "A Noorda2 IJzermän 40")
    play_evening(competition, "2023-09-12")
    cup(competition, "2023-09-05", evenings=2, entrants="players")
    for date, first in (("2025-09-02", 40), ("2025-09-09", 52), ("2025-09-16", 61)):
        play_evening(competition, date, first)
    return play_boards(competition, "2025-09-23", made_up_boards(pairs=4, boards_per_round=1))


def files_in(folder):
    found = (path for path in folder.rglob("*") if path.is_file() and ".clubranking" not in path.parts)
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in found}


def exported(folder):
    write_site(folder)
    return files_in(folder)


def addresses_in(content):
    return [unescape(address) for address in re.findall(r' (?:href|src|action)="([^"]*)"', content.decode())]


def links_on(files, page):
    """Each as a file from the top of the site, with its fragment."""
    folder = posixpath.dirname(page)
    return {posixpath.normpath(posixpath.join(folder, each)) for each in addresses_in(files[page])}


def dead_links(files):
    pages = [name for name in files if name.endswith(".html")]
    links = [(page, link) for page in pages for link in addresses_in(files[page]) if not link.startswith("#")]
    return [
        (page, link)
        for page, link in links
        if posixpath.normpath(posixpath.join(posixpath.dirname(page), link.partition("#")[0])) not in files
    ]


def all_text(files):
    """Names and contents, also of what is packed in an Excel file."""
    pieces = [name.encode() + content for name, content in files.items()]
    for workbook in (zipfile.ZipFile(BytesIO(files[name])) for name in files if name.endswith(".xlsx")):
        pieces += map(workbook.read, workbook.namelist())
    return b"\n".join(pieces).decode(errors="replace")
