"""A backup that waits in the data folder while the owner reads what restoring it would do.

It is too large to travel along in the form. One that is picked from a list is copied here too, since its stick may be
pulled out meanwhile.
"""

import re
import secrets
import shutil
import time
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import IO

from django.conf import settings
from django.utils.translation import gettext as _

from club.services.refusal import Refusal

FOLDER = "restoring"
KEPT_FOR_SECONDS = 2 * 3600


@dataclass(frozen=True)
class WaitingFile:
    key: str

    def __post_init__(self) -> None:
        if not re.fullmatch("[0-9a-f]{32}", self.key):
            raise _gone()

    @classmethod
    def keep(cls, content: IO[bytes], name: str) -> "WaitingFile":
        remove_abandoned_files()
        file = cls(secrets.token_hex(16))
        (settings.DATA_DIR / FOLDER).mkdir(mode=0o700, exist_ok=True)
        try:
            file._folder.mkdir()
            (file._folder / "name").write_text(name, "utf-8", "replace")
            with file.path.open("wb") as kept:
                shutil.copyfileobj(content, kept)
        except OSError:
            file.discard()
            raise
        return file

    @property
    def _folder(self) -> Path:
        return settings.DATA_DIR / FOLDER / self.key

    @property
    def path(self) -> Path:
        return self._folder / "backup"

    @property
    def name(self) -> str:
        """What its user knows it by."""
        try:
            return (self._folder / "name").read_text("utf-8")
        except FileNotFoundError:
            raise _gone() from None

    @property
    def is_restored(self) -> bool:
        return (self._folder / "restored").exists()

    def note_as_restored(self) -> None:
        """For a second press of the button. The restore has been stored, so nothing here may make it seem to fail."""
        with suppress(OSError):
            (self._folder / "name").rename(self._folder / "restored")
            self.path.unlink()

    def discard(self) -> None:
        shutil.rmtree(self._folder, ignore_errors=True)


def _gone() -> Refusal:
    return Refusal(_("That backup is no longer waiting; nothing was changed. Choose it again."))


def remove_abandoned_files() -> None:
    for folder in (settings.DATA_DIR / FOLDER).glob("*"):
        with suppress(OSError):
            if time.time() - folder.stat().st_mtime > KEPT_FOR_SECONDS:
                shutil.rmtree(folder)
