from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.utils.formats import number_format
from django.utils.translation import gettext as _

from club.formats.members import read_members
from club.formats.remarks import collecting_remarks
from club.services.file_remarks import worded
from club.services.refusal import Reason, reading
from club.services.transactions import write_transaction
from ranking.management.base import ClubCommand, add_competition_option, date_argument, file_bytes
from ranking.services.calendar.competitions import find_competition
from ranking.services.players.member_import import import_members


class Command(ClubCommand):
    help = "Add or update members, with their regular partners and start values. It stores all of them or nothing."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path, metavar="FILE")
        parser.add_argument(
            "--date", type=date_argument, metavar="D", help="from when they hold; otherwise from the next result"
        )
        parser.add_argument("--skip-start-values", action="store_true", help="leave every ranking as it is")
        add_competition_option(parser)

    def handle(self, *, file: Path, **options: Any) -> None:
        with reading(file.name), collecting_remarks() as remarks:
            rows = read_members(file_bytes(file))
        for remark in worded(remarks, file.name):
            self.stderr.write(remark, style_func=self.style.WARNING)
        with write_transaction():
            competition, skip = find_competition(options["competition"]), options["skip_start_values"]
            report = import_members(competition, rows, file.name, options["date"], skip_start_values=skip)
        for player, value in report.restarted:
            sentence = _("The ranking of %(name)s becomes %(value)s.")
            self.stdout.write(sentence % {"name": player, "value": number_format(value)})
        if report.passed_over:
            self.stdout.write(report.about_passed_over)
        for note in report.notes:
            self.stdout.write(note)
        for row, alike in report.doubts:
            sentence = _("%(name)s is added, and resembles %(alike)s. If that is one person, merge them in the admin.")
            warning = Reason(sentence % {"name": row.name, "alike": alike[0]}, row.row, file.name)
            self.stderr.write(str(warning), style_func=self.style.WARNING)
        self.stdout.write(f"{_('Stored.')} {report.summary}")
