from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import call_command
from django.db import connection
from django.utils.translation import gettext as _

from club.models import Evening, Player
from club.services.backups.restoring import opened_backup
from ranking.management.base import ClubCommand
from ranking.services.restoring.restore import restore


class Command(ClubCommand):
    help = "Check a backup, save what is there now, and replace it. It does not ask first."
    needs_tables = False

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path, metavar="FILE", help="a backup, or a copy of a data folder")

    def handle(self, *, file: Path, **options: Any) -> None:
        with opened_backup(file) as backup:
            call_command("migrate", verbosity=0)
            is_ours, saved = restore(backup, file.name)
        counts = {"players": Player.objects.count(), "evenings": Evening.objects.played().count()}
        self.stdout.write(_("Restored. Players: %(players)s, evenings played: %(evenings)s.") % counts)
        self.stdout.write(_("The database is %(name)s") % {"name": connection.settings_dict["NAME"]})
        if is_ours:
            self.stdout.write(_("The change log, the personal links and the erasures have stayed as they were."))
        elif saved:
            self.stdout.write(_("This backup has another history, so its own change log and personal links hold."))
        if saved:
            self.stdout.write(_("The data as they were have been saved in %(file)s") % {"file": saved})
