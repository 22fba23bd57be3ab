from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.utils.translation import gettext as _

from club.formats.remarks import collecting_remarks
from club.formats.tournaments import read_tournaments
from club.services.file_remarks import worded
from club.services.refusal import reading
from club.services.transactions import write_transaction
from ranking.management.base import ClubCommand, add_competition_option, file_bytes
from ranking.management.hints import hinting_at_names
from ranking.services.calendar.competitions import find_competition
from ranking.services.results.tournaments import import_tournaments


class Command(ClubCommand):
    help = "Add the Swiss tournaments in this table to the purse rating. It stores all of them or nothing."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path, metavar="FILE")
        parser.add_argument("--add-players", action="store_true", help="make members of unknown names")
        add_competition_option(parser)

    def handle(self, *, file: Path, add_players: bool, **options: Any) -> None:
        with reading(file.name), collecting_remarks() as remarks:
            rows = read_tournaments(file_bytes(file))
        for remark in worded(remarks, file.name):
            self.stderr.write(remark, style_func=self.style.WARNING)
        with hinting_at_names(), write_transaction():
            summary = import_tournaments(find_competition(options["competition"]), rows, file.name, add_players)
        self.stdout.write(f"{_('Stored.')} {summary}")
