"""The folder that the site is written into, and the record of which files in it are ours."""

import hashlib
import json
import os
import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path

from django.core.files import locks
from django.utils.translation import gettext as _

from club.services.refusal import Refusal

BOOKKEEPING = ".clubranking"
# Whatever the record says, nothing outside the folder is removed.
_OWN_NAME = re.compile(r"([-\w]+/)*[-\w]+\.\w+")


@dataclass
class WrittenPart:
    inputs: str
    files: dict[str, tuple[str, int]] = field(default_factory=dict)
    """The SHA-256 and the size of each."""
    looked_for: dict[str, bool] = field(default_factory=dict)


class SiteFolder:
    """A file is noted before it is written, so a run that is cut short leaves none that the next does not know."""

    def __init__(self, path: Path) -> None:
        self.path, self._own = path, path / BOOKKEEPING
        self.moment = ""
        """Empty unless the last run came to its end."""
        self.parts: dict[str, WrittenPart] = {}
        self._is_record_lost = False
        try:
            record = json.loads((self._own / "record.json").read_bytes())
            self.moment, self.parts = (
                record["moment"],
                {name: WrittenPart(**of) for name, of in record["parts"].items()},
            )
        except FileNotFoundError:
            pass
        except (ValueError, LookupError, TypeError, AttributeError):
            self._is_record_lost = True
        self._ours = self._in_parts()
        with suppress(FileNotFoundError):
            self._ours.update((self._own / "unsettled.txt").read_text("ascii", "replace").split())

    def _in_parts(self) -> set[str]:
        return {file for part in self.parts.values() for file in part.files}

    def is_intact(self, part: WrittenPart) -> bool:
        try:
            return all((self.path / file).stat().st_size == size for file, (_sha, size) in part.files.items())
        except OSError:
            return False

    def require_room_for(self, files: Iterable[str]) -> None:
        for file in files:
            if file not in self._ours and not self._is_record_lost and (other := self._in_the_way(file)):
                sentence = _(
                    "%(file)s is already there, and is not known as a file of this site. It has been left as it is; "
                    "choose another folder, or move it away."
                )
                raise Refusal(sentence % {"file": other})

    def _in_the_way(self, file: str) -> Path | None:
        if os.path.lexists(self.path / file):
            return self.path / file
        folders = (self.path / folder for folder in Path(file).parents[:-1])
        return next((each for each in folders if each.is_symlink() or each.is_file()), None)

    def reopen(self, kept: dict[str, WrittenPart]) -> None:
        """From here on, the files of the other parts may hold anything."""
        self._note(self._ours - {file for part in kept.values() for file in part.files})
        self.moment, self.parts = "", kept
        self.save()

    def write(self, file: str, content: bytes) -> tuple[str, int]:
        """A file that is right already keeps its date, so that an FTP program skips it too."""
        if file not in self._ours:
            self.require_room_for([file])
            self._note([file])
            self._ours.add(file)
        target = self.path / file
        if not target.is_file() or target.read_bytes() != content:
            target.parent.mkdir(parents=True, exist_ok=True)
            (self._own / "new").write_bytes(content)
            (self._own / "new").replace(target)
        return hashlib.sha256(content).hexdigest(), len(content)

    def _note(self, files: Iterable[str]) -> None:
        with (self._own / "unsettled.txt").open("a", encoding="ascii", errors="replace") as notes:
            notes.writelines(f"\n{file}" for file in files)

    def save(self) -> None:
        record = {"moment": self.moment, "parts": {name: vars(part) for name, part in self.parts.items()}}
        with (self._own / "new").open("wb") as new:
            new.write(json.dumps(record, sort_keys=True).encode())
            new.flush()
            os.fsync(new.fileno())
        (self._own / "new").replace(self._own / "record.json")

    def finish(self, moment: str) -> None:
        """Remove what is no longer part of the site."""
        for file in filter(_OWN_NAME.fullmatch, self._ours - self._in_parts()):
            if (self.path / file).is_file():
                (self.path / file).unlink()
            with suppress(OSError):
                for folder in Path(file).parents[:-1]:
                    (self.path / folder).rmdir()
        self.moment = moment
        self.save()
        (self._own / "unsettled.txt").unlink()


@contextmanager
def opened(path: Path) -> Iterator[SiteFolder]:
    """It waits for whichever thread or process has the folder open."""
    own = path / BOOKKEEPING
    own.mkdir(parents=True, exist_ok=True)
    try:
        with (own / "lock").open("ab") as lock:
            # Some network drives have no locks. One run at a time works there all the same.
            with suppress(OSError):
                locks.lock(lock, locks.LOCK_EX)
            yield SiteFolder(path)
    except Refusal:
        with suppress(OSError):
            if list(own.iterdir()) == [own / "lock"]:
                (own / "lock").unlink()
                own.rmdir()
        raise
