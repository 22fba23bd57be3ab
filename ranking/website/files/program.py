"""Which version of the program this is, told by its files: a clone changes without getting a new number."""

import hashlib
from functools import cache
from importlib.metadata import version
from pathlib import Path

from django.conf import settings

import club
import ranking

SOURCES = {".py", ".pyc", ".mo", ".html", ".css", ".js", ".svg"}
LIBRARIES_THAT_WRITE = ("django", "django-tables2", "icalendar", "xlsxwriter")


@cache
def program_version() -> str:
    digest = hashlib.sha256(repr([version(library) for library in LIBRARIES_THAT_WRITE]).encode())
    code = [Path(package.__path__[0]) for package in (club, ranking)]
    for folder in (*code, settings.ASSETS_DIR / "templates", settings.ASSETS_DIR / "static"):
        for file in sorted(folder.rglob("*")):
            if file.suffix in SOURCES and file.parent.name != "__pycache__":
                digest.update(file.read_bytes())
    return digest.hexdigest()
