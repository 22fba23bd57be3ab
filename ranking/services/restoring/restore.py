"""The restore itself, for the command and for the pages."""

from contextlib import nullcontext
from pathlib import Path
from typing import NamedTuple

from django.db.backends.base.base import BaseDatabaseWrapper as Database

from club.formats.names import tidy
from club.models import ChangeRecord
from club.models.publicity import with_real_names
from club.services.backups.restoring import replace_everything
from club.services.change_log import log_change
from club.services.transactions import write_transaction
from ranking.services.accounts.rights import grant_committee_rights
from ranking.services.recalculation.leaders import store_missing_leaders
from ranking.services.restoring.kept_data import keeping_log_links_and_erasures
from ranking.services.restoring.same_club import is_same_club
from ranking.services.write_frame.series_winners import complete_winners


class Restored(NamedTuple):
    is_same_club: bool
    saved: Path | None
    """The backup of what was there, if there was anything."""


def restore(backup: Database, file_name: str) -> Restored:
    """Put an `opened_backup` in place of everything, in one transaction."""
    with with_real_names(), write_transaction():
        is_ours = is_same_club(backup.alias)
        with keeping_log_links_and_erasures() if is_ours else nullcontext():
            saved = replace_everything(backup)
        grant_committee_rights()
        store_missing_leaders()
        complete_winners()
        log_change(ChangeRecord(kind=ChangeRecord.Kind.RESTORE), [], [{"value": tidy(file_name)}])
    return Restored(is_ours, saved)
