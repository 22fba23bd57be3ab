from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from ranking.management.base import ClubCommand, add_competition_option, add_date_options, file_bytes
from ranking.rules.settings import LINES
from ranking.services.boards.deal_upload import import_deals_on
from ranking.services.calendar.competitions import find_competition


class Command(ClubCommand):
    help = "Store an evening's deals, from a PBN, USEBIO or Bridgemate file. They are secret until it has a result."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path, metavar="FILE")
        add_date_options(parser, "the evening, which is made if there is none", required=True)
        parser.add_argument(
            "--line", type=str.upper, choices=list(LINES), metavar="L", help="if this line has deals of its own"
        )
        add_competition_option(parser)

    def handle(self, *, file: Path, line: str | None, **options: Any) -> None:
        data, competition = file_bytes(file), find_competition(options["competition"])
        day, sitting = options["date"], options["sitting"] or 1
        self.stdout.write(import_deals_on(competition, day, sitting, file.name, data, line or ""))
