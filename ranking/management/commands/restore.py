from argparse import ArgumentParser
from contextlib import nullcontext
from pathlib import Path
from typing import Any

from django.core.management import call_command
from django.db import connection
from django.utils.translation import gettext as _

from club.formats.names import tidy
from club.models import ChangeRecord, Evening, Player
from club.services.backups.restoring import opened_backup, replace_everything
from club.services.change_log import log_change
from club.services.transactions import write_transaction
from ranking.management.base import ClubCommand
from ranking.services.accounts.rights import grant_committee_rights
from ranking.services.recalculation.leaders import store_missing_leaders
from ranking.services.restoring.kept_data import keeping_log_links_and_erasures
from ranking.services.restoring.same_club import is_same_club


class Command(ClubCommand):
    help = "Check a backup, save what is there now, and replace it. It does not ask first."
    needs_tables = False

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path, metavar="FILE", help="a backup, or a copy of a data folder")

    def handle(self, *, file: Path, **options: Any) -> None:
        with opened_backup(file) as backup:
            call_command("migrate", verbosity=0)
            with write_transaction():
                is_ours = is_same_club(backup.alias)
                with keeping_log_links_and_erasures() if is_ours else nullcontext():
                    saved = replace_everything(backup)
                grant_committee_rights()
                store_missing_leaders()
                log_change(ChangeRecord(kind=ChangeRecord.Kind.RESTORE), [], [{"value": tidy(file.name)}])
        counts = {"players": Player.objects.count(), "evenings": Evening.objects.played().count()}
        self.stdout.write(_("Restored. Players: %(players)s, evenings played: %(evenings)s.") % counts)
        self.stdout.write(_("The database is %(name)s") % {"name": connection.settings_dict["NAME"]})
        if is_ours:
            self.stdout.write(_("The change log, the personal links and the erasures have stayed as they were."))
        elif saved:
            self.stdout.write(_("This backup has another history, so its own change log and personal links hold."))
        if saved:
            self.stdout.write(_("The data as they were have been saved in %(file)s") % {"file": saved})
