"""Noticing that a club's database has been emptied, before it starts over as a new club."""

from zipfile import is_zipfile

from django.db import connection
from django.utils.translation import gettext as _

from club.services.backups.automatic import BEFORE_MIGRATION, automatic_backups, backup_folder, has_data
from club.services.backups.schema import Schema
from club.services.refusal import Refusal


def require_no_lost_data() -> None:
    """A new club would hide the loss, and its daily backups would push out the good ones."""
    backups = [each for each in automatic_backups() if is_zipfile(each.path)]
    if backups and Schema(connection).has_club:
        # An installation that was never used has these too, from its upgrades.
        backups = [] if has_data() else [each for each in backups if each.reason != BEFORE_MIGRATION]
    if backups:
        sentence = _(
            "The database is empty, but there are backups of a club. "
            "Bring the latest back: run the command “restore” with the file %(file)s. "
            "To start a new club instead, first move the folder %(folder)s away."
        )
        raise Refusal(sentence % {"file": backups[-1].path, "folder": backup_folder()})
