from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from club.formats.pairs import read_pairs
from club.formats.remarks import collecting_remarks
from club.services.file_remarks import worded
from club.services.refusal import reading
from club.services.transactions import write_transaction
from ranking.management.base import ClubCommand, add_competition_option, add_date_options, file_bytes
from ranking.management.output import add_format_option, formatted
from ranking.queries.exports import export_lineup
from ranking.queries.lineups.lineup import published_lineup
from ranking.queries.lineups.proposal import Proposal
from ranking.queries.lineups.remarks import remarks_on
from ranking.services.calendar.competitions import find_competition
from ranking.services.calendar.evenings import require_to_play
from ranking.services.calendar.planning import evening_on
from ranking.services.lineups.attendance_desk import take_attendance_from
from ranking.services.lineups.publishing import publish


class Command(ClubCommand):
    help = "Propose an evening's line-up. Once one is published, that is printed, unless an option asks for a new one."

    def add_arguments(self, parser: ArgumentParser) -> None:
        add_date_options(parser, "the evening, which is made if there is none", required=True)
        parser.add_argument(
            "--present", type=Path, metavar="FILE", help="a table (player1,player2) of the pairs present"
        )
        parser.add_argument("--publish", action="store_true", help="store the line-up and the attendance in FILE")
        add_format_option(parser)
        add_competition_option(parser)

    @write_transaction()
    def handle(self, *, present: Path | None, **options: Any) -> None:
        evening = evening_on(find_competition(options["competition"]), options["date"], options["sitting"] or 1)
        if evening.is_cancelled:
            require_to_play(evening)
        with write_transaction(dry_run=not options["publish"]):
            if present:
                with reading(present.name), collecting_remarks() as remarks:
                    take_attendance_from(evening, read_pairs(file_bytes(present)), present.name)
                for remark in worded(remarks, present.name):
                    self.stderr.write(remark, style_func=self.style.WARNING)
            if options["publish"]:
                lineup = publish(evening)
            else:
                lineup = (None if present else published_lineup(evening)) or Proposal(evening).lineup
        for remark in remarks_on(lineup):
            self.stderr.write(remark, style_func=self.style.WARNING)
        self.stdout.write(formatted(export_lineup(lineup), options["format"]))
