"""Making the folder on the web space equal to a local one, so that it can be broken off at any point."""

import json
import secrets
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path, PurePosixPath

from django.conf import settings

from club.services.web_space import record
from club.services.web_space.changes import Changes, changes_for
from club.services.web_space.folder import OWN_FOLDER, Folder, connected
from club.services.web_space.login import Login
from club.services.web_space.record import Digests, Index
from club.services.web_space.trouble import Cause, Trouble

Progress = Callable[[int, int], None]


@dataclass(frozen=True)
class Site:
    """A local folder to publish."""

    path: Path
    parts: Mapping[str, Digests]
    """For each group of files that change together, the SHA-256 of each."""
    mark: str = ""
    """Tells from which data it was made."""


@dataclass(frozen=True)
class Sent:
    files: int = 0
    bytes: int = 0
    """Of those files and of the record."""
    removed: int = 0


def send_site(
    login: Login,
    site: Site,
    may_replace: Callable[[str], bool],
    progress: Progress = lambda done, total: None,
    checks_all: bool = False,
) -> Sent:
    """`may_replace` is asked about the mark of the site that is there. `checks_all` looks for every file."""
    lists = {record.name_of_list(files): files for files in site.parts.values() if files}
    with connected(login) as server:
        folder = Folder(server, login.folder)
        index = _index_to_replace(folder, may_replace)
        changes = changes_for(folder, index, lists, _arrived(index), checks_all)
        record.remove_leftovers(folder, index)
        finished = Index(index.site_id or login.site_id, site.mark, sorted(lists))
        if changes.to_send or changes.to_remove or index != finished:
            _carry_out(folder, replace(index, site_id=finished.site_id, mark=site.mark), changes, site.path, progress)
            for name in lists.keys() - (set(index.lists) & folder.names_in(OWN_FOLDER)):
                record.write_list(folder, name, lists[name])
            record.write_index(folder, finished)
            for name in set(index.lists) - lists.keys():
                folder.remove(f"{OWN_FOLDER}/{name}")
            _arrivals().unlink(missing_ok=True)
        return Sent(len(changes.to_send), folder.bytes_sent, len(changes.to_remove))


def remove_site(login: Login, may_replace: Callable[[str], bool], unless_site_id: str | None = None) -> None:
    """Remove every file of ours, and then the record. It writes nothing, so it works on a full web space too."""
    with connected(login) as server:
        folder = Folder(server, login.folder)
        index = _index_to_replace(folder, may_replace)
        if index.site_id == unless_site_id:
            return
        gone = changes_for(folder, index, {}, {}, checks_all=False).to_remove
        for name in gone:
            folder.remove(name)
        _remove_empty_folders(folder, gone)
        record.remove_leftovers(folder, Index())
        folder.remove(record.INDEX)
        folder.remove_folder_if_empty(OWN_FOLDER)


def _index_to_replace(folder: Folder, may_replace: Callable[[str], bool]) -> Index:
    index = record.read_index(folder)
    if index.has_files and not may_replace(index.mark):
        raise Trouble(Cause.OTHER_CLUB, to_accept=index.mark)
    return index


def _carry_out(folder: Folder, index: Index, changes: Changes, source: Path, progress: Progress) -> None:
    touched = {*changes.to_send, *changes.to_remove}
    # Claimed before they are touched, so that the next round knows them for ours, also from another computer.
    claim = replace(index, under_way=sorted({*index.under_way, *touched}), round_id=secrets.token_hex(8))
    still_there = {name: digest for name, digest in _arrived(index).items() if name not in touched}
    with _arrivals().open("a", buffering=1) as arrivals:
        arrivals.write("\n" + json.dumps([claim.round_id, still_there]) + "\n")
        record.write_index(folder, claim)
        for done, (name, digest) in enumerate(changes.to_send.items()):
            progress(done, len(touched))
            folder.put(name, (source / name).read_bytes())
            arrivals.write(json.dumps([claim.round_id, {name: digest}]) + "\n")
    for done, name in enumerate(changes.to_remove, len(changes.to_send)):
        progress(done, len(touched))
        folder.remove(name)
    _remove_empty_folders(folder, changes.to_remove)


def _remove_empty_folders(folder: Folder, removed: Iterable[str]) -> None:
    for parent in sorted({each for name in removed for each in PurePosixPath(name).parents[:-1]}, reverse=True):
        folder.remove_folder_if_empty(str(parent))


def _arrivals() -> Path:
    """A line for each file that has arrived, so that a round that was broken off need not start again."""
    return settings.DATA_DIR / "web_space_arrivals.jsonl"


def _arrived(index: Index) -> Digests:
    arrived: Digests = {}
    if index.under_way and _arrivals().exists():
        for line in _arrivals().read_bytes().splitlines():
            # The last line may have been cut short.
            with suppress(ValueError, TypeError):
                round_id, files = json.loads(line)
                arrived |= files if round_id == index.round_id else {}
    return arrived
