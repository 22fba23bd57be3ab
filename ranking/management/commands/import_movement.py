from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from ranking.management.base import ClubCommand, file_bytes
from ranking.queries.movement_remarks import remarks_on_published_lineups
from ranking.services.lineups.movement_import import import_movements


class Command(ClubCommand):
    help = "Use these .asc movements in place of the built-in ones for their numbers of pairs and rounds."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("files", nargs="+", type=Path, metavar="FILE")
        parser.add_argument("--competition", metavar="NAME", help="makes no difference: competitions share movements")

    def handle(self, *, files: list[Path], **options: Any) -> None:
        report = import_movements([(path.name, file_bytes(path)) for path in files])
        self.stdout.write("\n".join([*report, *remarks_on_published_lineups()]))
