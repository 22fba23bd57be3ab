from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.utils.translation import gettext as _

from club.services.backups.saving import save_backup
from ranking.management.base import ClubCommand


class Command(ClubCommand):
    help = "Write everything to one file. The site can stay up meanwhile."
    # A database that has not been migrated yet is the one most worth saving.
    needs_tables = False

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path, metavar="FILE", help="such as club.zip")

    def handle(self, *, file: Path, **options: Any) -> None:
        save_backup(file)
        self.stdout.write(_("The backup has been written to %(file)s") % {"file": file})
