import datetime
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.utils.translation import gettext as _

from club.formats.board_records import BoardsRecord
from club.formats.boards import read_boards
from club.formats.remarks import collecting_remarks
from club.scoring.evening import BoardMethod
from club.services.file_remarks import worded
from club.services.refusal import Reason, Refusal, reading
from ranking.management.base import ClubCommand, add_date_options, file_bytes
from ranking.management.output import add_format_option, formatted
from ranking.queries.board_scores import export_scores


class Command(ClubCommand):
    help = "Score the boards in a USEBIO, PBN or Bridgemate file. It stores nothing."
    needs_tables = False

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path, metavar="FILE")
        parser.add_argument("--method", choices=[each.value for each in BoardMethod], help="otherwise the file's own")
        parser.add_argument("--across", action="store_true", default=None, help="compare all lines together")
        add_date_options(parser, "which evening, where the file has several")
        add_format_option(parser)
        parser.add_argument("--competition", metavar="NAME", help="makes no difference: only the file is read")

    def handle(self, *, file: Path, method: str | None, **options: Any) -> None:
        with reading(file.name), collecting_remarks() as remarks:
            records = read_boards(file_bytes(file))
        record = one_evening(records, file.name, options["date"], options["sitting"])
        for remark in worded(remarks, file.name):
            self.stderr.write(remark, style_func=self.style.WARNING)
        scores = export_scores(record, BoardMethod(method) if method else None, options["across"])
        self.stdout.write(formatted(scores, options["format"]))


def one_evening(
    records: list[BoardsRecord], file_name: str, date: datetime.date | None, sitting: int | None
) -> BoardsRecord:
    chosen = [
        record
        for record in records
        if date in (None, record.date or date) and sitting in (None, record.sitting or sitting)
    ]
    if len(chosen) == 1:
        return chosen[0]
    if not records:
        sentence = _("This file has no table results. Use a USEBIO, PBN or Bridgemate file with boards.")
    elif chosen:
        sentence = _("This file has the boards of several evenings. Choose one with --date or --sitting.")
    else:
        sentence = _("This file has no boards of that evening.")
    raise Refusal(Reason(sentence, file_name=file_name))
