"""The automatic backups that are within reach, wherever they are."""

import hashlib
import os
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from django.utils.translation import gettext as _

from club.services.backups.automatic import Backup, backup_folder, backups_in
from club.services.backups.drives import other_drives, synced_folders
from club.services.backups.lost_data import folders_set_aside
from club.services.backups.second_place import SUBFOLDER, second_place
from club.services.refusal import Refusal


class BackupFolder(NamedTuple):
    title: str
    path: Path
    backups: list[Backup]
    """Newest first."""


def backup_folders() -> list[BackupFolder]:
    """A new laptop has no second place yet, so sticks and synced folders are searched too."""
    titles = {backup_folder(): _("On this computer")}
    tops = [*other_drives(), *synced_folders()]
    if place := second_place():
        tops.append(Path(place.folder))
        if ours := place.find():
            titles[ours] = _("In the second place")
    for top in tops:
        for folder in _subfolders_with_copies(top):
            titles.setdefault(folder, _("On a stick or in a synced folder"))
    titles |= dict.fromkeys(folders_set_aside(), _("From before this club was set up"))
    found = []
    for path, title in titles.items():
        with suppress(OSError):
            found.append(BackupFolder(title, path, backups_in(path)[::-1]))
    return [each for each in found if each.backups]


def _subfolders_with_copies(top: Path) -> list[Path]:
    """At the top or one folder down. Searching a whole disk would take too long."""
    try:
        return sorted([*top.glob(f"{SUBFOLDER}*"), *top.glob(f"*/{SUBFOLDER}*")])
    except OSError:
        return []


def key_of(backup: Backup) -> str:
    """What a form sends in place of a path, so that it can name nothing but a listed backup."""
    return hashlib.sha256(os.fsencode(backup.path)).hexdigest()[:16]


def find_backup(key: str) -> Backup:
    for folder in backup_folders():
        for backup in folder.backups:
            if key_of(backup) == key:
                return backup
    raise Refusal(_("That backup is no longer there: a newer one has replaced it, or its stick is out. Choose again."))
