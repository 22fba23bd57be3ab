"""Noticing that a club's database has been emptied, before it starts over as a new club."""

from pathlib import Path
from zipfile import is_zipfile

from django.conf import settings
from django.db import connection
from django.utils import timezone
from django.utils.translation import gettext as _

from club.services.backups.automatic import BEFORE_MIGRATION, STAMP, Backup, automatic_backups, backup_folder, has_data
from club.services.backups.last_copy import forget_last_copy
from club.services.backups.schema import Schema
from club.services.backups.second_place import stop_copying
from club.services.faults import cause_of
from club.services.refusal import Refusal

SET_ASIDE = "backups-set-aside-"


def backups_of_lost_data() -> list[Backup]:
    """The backups of a club that is no longer in the database, oldest first. Normally there are none."""
    backups = [each for each in automatic_backups() if is_zipfile(each.path)]
    if backups and Schema(connection).has_club:
        # An installation that was never used has these too, from its upgrades.
        backups = [] if has_data() else [each for each in backups if each.reason != BEFORE_MIGRATION]
    return backups


def require_no_lost_data() -> None:
    """A new club would hide the loss, and its daily backups would push out the good ones."""
    if backups := backups_of_lost_data():
        sentence = _(
            "The database is empty, but there are backups of a club. "
            "Bring the latest back: run the command “restore” with the file %(file)s. "
            "To start a new club instead, first move the folder %(folder)s away."
        )
        raise Refusal(sentence % {"file": backups[-1].path, "folder": backup_folder()})


def set_backups_aside() -> Path:
    """For a new club in the place of a lost one, whose backups are then never deleted, here or in the second place."""
    aside = settings.DATA_DIR / f"{SET_ASIDE}{timezone.localtime():{STAMP}}"
    try:
        backup_folder().rename(aside)
    except OSError as error:
        sentence = _("The folder %(folder)s cannot be set aside: %(cause)s. Close what has it open, and try again.")
        raise Refusal(sentence % {"folder": backup_folder(), "cause": cause_of(error)}) from None
    stop_copying()
    forget_last_copy()
    return aside


def folders_set_aside() -> list[Path]:
    return sorted(settings.DATA_DIR.glob(f"{SET_ASIDE}*"), reverse=True)
