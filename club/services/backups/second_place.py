"""The second place for the backups: a folder that the owner has chosen, on a stick or one that is synced.

The copies go in a subfolder with a random name, which is made only when the place is chosen. That name is how the place
is known again. So an absent stick, or another one under its letter, is never written to, and two installations that
share a stick leave each other's copies alone.
"""

import errno
import os
import secrets
from contextlib import suppress
from dataclasses import asdict, dataclass, replace
from pathlib import Path

from django.conf import settings
from django.utils.translation import gettext as _

from club.services.backups.automatic import DAILY, Backup, delete_old_files, regular_backups
from club.services.backups.drives import is_reachable, on_other_drives, outlives_this_disk
from club.services.backups.last_copy import Copy, note_copy
from club.services.faults import cause_of
from club.services.private_files import forget_private, read_private, store_private
from club.services.refusal import Refusal
from club.services.turns import taking_turns
from club.services.whole_files import write_whole

PLACE = "second_place"
SUBFOLDER = "Clubranking-backups-"


@dataclass(frozen=True)
class SecondPlace:
    folder: str
    subfolder: str
    is_off_disk: bool
    error_number: int = 0
    """Of the last attempt to copy. It is kept, so that the home page need not wait for a drive."""

    @property
    def trouble(self) -> str:
        return _explain(self.folder, self.error_number) if self.error_number else ""

    def find(self) -> Path | None:
        """Our subfolder, if it is within reach."""
        if is_reachable(ours := Path(self.folder, self.subfolder)):
            return ours
        return next(filter(is_reachable, (each / self.subfolder for each in on_other_drives(ours.parent))), None)


def second_place() -> SecondPlace | None:
    try:
        return SecondPlace(**read_private(PLACE))
    except TypeError:
        return None


def choose_second_place(typed: str) -> SecondPlace:
    """Copy the backups there. Only if that works does it become the second place."""
    folder = _existing_folder(typed)
    with taking_turns(PLACE):
        # With the same name, two sticks that have each been chosen once can be used in turns.
        earlier = second_place()
        ours = folder / (earlier.subfolder if earlier else SUBFOLDER + secrets.token_hex(3))
        try:
            ours.mkdir(exist_ok=True)
            write_whole(trial := ours / ".trial", b"trial")
            trial.unlink()
            place = SecondPlace(str(folder), ours.name, outlives_this_disk(folder))
            _copy_to(ours, place)
        except OSError as error:
            with suppress(OSError):
                ours.rmdir()
            raise Refusal(_explain(str(folder), error.errno or errno.EIO)) from None
        store_private(PLACE, asdict(place))
    return place


def _existing_folder(typed: str) -> Path:
    # Explorer's "Copy as path" adds quotes, and on Windows a bare `E:` is not the top of that drive.
    text = typed.strip().strip("\"'“”").strip()
    folder = Path(text + os.sep if text.endswith(":") else text)
    if not folder.is_absolute():
        raise Refusal(_("Choose a place, or give a folder's whole path, such as E:\\Bridge."))
    if not is_reachable(folder):
        sentence = _("There is no folder %(folder)s on the computer that runs Clubranking. Is the stick plugged in?")
        raise Refusal(sentence % {"folder": folder})
    folder = folder.resolve()
    if folder.is_relative_to(settings.DATA_DIR.resolve()):
        raise Refusal(_("That is Clubranking's own data folder, where the backups are already. Choose another."))
    return folder.parent if folder.name.startswith(SUBFOLDER) else folder


def stop_copying() -> None:
    """The copies that are there stay."""
    with taking_turns(PLACE):
        forget_private(PLACE)


def copy_to_second_place() -> SecondPlace | None:
    """Copy what is not there yet. Returns the place as it was found, with any trouble."""
    if not second_place():
        return None
    with taking_turns(PLACE):
        if not (before := second_place()):
            return None
        place = replace(before, error_number=errno.ENOENT)
        try:
            if ours := before.find():
                place = replace(before, folder=str(ours.parent), error_number=0)
                _copy_to(ours, place)
        except OSError as error:
            place = replace(place, error_number=error.errno or errno.EIO)
        if place != before:
            store_private(PLACE, asdict(place))
        return place


def _copy_to(ours: Path, place: SecondPlace) -> None:
    backups = _worth_copying()
    for backup in backups:
        copy = ours / backup.path.name
        # A stick that is pulled out too soon can leave a file with its name but not its content.
        if not copy.exists() or copy.stat().st_size != backup.path.stat().st_size:
            write_whole(copy, backup.path.read_bytes())
            delete_old_files(ours)
    if backups and place.is_off_disk:
        note_copy(Copy(backups[0].moment, place.folder))


def _worth_copying() -> list[Backup]:
    """The newest backup, and the daily one before it. The newest goes first, in case there is room for one only."""
    backups = regular_backups()
    daily = [each for each in backups if each.reason == DAILY]
    return list(dict.fromkeys(backups[-1:] + daily[-1:]))


def _explain(folder: str, error_number: int) -> str:
    if error_number == errno.ENOENT:
        sentence = _(
            "The second place for the backups, %(folder)s, cannot be found. "
            "Plug in the stick that was chosen, and the copy is made by itself."
        )
    elif error_number in (errno.ENOSPC, errno.EDQUOT):
        sentence = _("There is no room for the backup in %(folder)s. Make room there, or choose another place.")
    else:
        sentence = _("The backup cannot be copied to %(folder)s: %(cause)s.")
    return sentence % {"folder": folder, "cause": cause_of(OSError(error_number, os.strerror(error_number)))}
