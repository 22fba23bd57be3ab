"""The record, on the web space itself, of which files there are ours.

An index names a list for each part of the site. A list is named after its content, so a part that has not changed is
neither read nor sent.
"""

import gzip
import hashlib
import json
import re
import zlib
from collections.abc import Mapping
from dataclasses import asdict, dataclass, field
from typing import Any

from club.services.web_space.folder import OWN_FOLDER, SET_ASIDE, TEMPORARY, Folder

LIST_NAME = re.compile(r"[0-9a-f]{16}\.json\.gz")
INDEX = f"{OWN_FOLDER}/index.json.gz"
LARGEST = 50_000_000

Digests = dict[str, str]


@dataclass(frozen=True)
class Index:
    site_id: str = ""
    mark: str = ""
    """Of the data from which the site was made."""
    lists: list[str] = field(default_factory=list)
    under_way: list[str] = field(default_factory=list)
    """Files that an unfinished round may have written or removed. They are ours, whatever they hold."""
    round_id: str = ""
    """Of that round."""

    @property
    def has_files(self) -> bool:
        return bool(self.lists or self.under_way)


def short(digest: str) -> str:
    return digest[:16]


def name_of_list(files: Mapping[str, str]) -> str:
    return short(hashlib.sha256(json.dumps(files, sort_keys=True).encode()).hexdigest()) + ".json.gz"


def read_index(folder: Folder) -> Index:
    """Empty if there is none. Anyone with the password can have changed it, so it is read with suspicion."""
    stored = _read(folder, INDEX)
    if not stored and "lists" in (aside := _read(folder, SET_ASIDE)):
        # A round was broken off while it replaced the index.
        folder.rename(SET_ASIDE, INDEX)
        stored = aside
    return Index(
        site_id=str(stored.get("site_id", "")),
        mark=str(stored.get("mark", "")),
        lists=[name for name in _texts(stored.get("lists")) if LIST_NAME.fullmatch(name)],
        under_way=[name for name in _texts(stored.get("under_way")) if _stays_inside(name)],
        round_id=str(stored.get("round_id", "")),
    )


def write_index(folder: Folder, index: Index) -> None:
    _write(folder, INDEX, asdict(index))


def read_list(folder: Folder, name: str) -> Digests:
    return {file: str(digest) for file, digest in _read(folder, f"{OWN_FOLDER}/{name}").items() if _stays_inside(file)}


def write_list(folder: Folder, name: str, files: Mapping[str, str]) -> None:
    _write(folder, f"{OWN_FOLDER}/{name}", {file: short(digest) for file, digest in files.items()})


def remove_leftovers(folder: Folder, index: Index) -> None:
    """The temporary files of rounds that were broken off, and the lists that are not in this index."""
    for name in sorted(folder.names_in(OWN_FOLDER) - set(index.lists)):
        if name.endswith(TEMPORARY) or LIST_NAME.fullmatch(name):
            folder.remove(f"{OWN_FOLDER}/{name}")


def _stays_inside(name: str) -> bool:
    steps = name.split("/")
    return name.isprintable() and "\\" not in name and steps[0] != OWN_FOLDER and all(s.strip(". ") for s in steps)


def _texts(value: object) -> list[str]:
    return [each for each in value if isinstance(each, str)] if isinstance(value, list) else []


def _read(folder: Folder, name: str) -> dict[str, Any]:
    try:
        stored = json.loads(zlib.decompressobj(wbits=31).decompress(folder.read(name) or b"", LARGEST))
    except (zlib.error, ValueError, RecursionError):
        return {}
    return stored if isinstance(stored, dict) else {}


def _write(folder: Folder, name: str, values: Mapping[str, Any]) -> None:
    folder.put(name, gzip.compress(json.dumps(values, sort_keys=True).encode(), mtime=0))
