from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.utils.translation import gettext as _

from club.models import Evening
from club.services.refusal import Refusal
from club.services.transactions import write_transaction
from ranking.management.base import ClubCommand, add_competition_option, add_date_options, file_bytes
from ranking.management.hints import hinting_at_names, with_hint
from ranking.services.calendar.competitions import find_competition
from ranking.services.results.recording import LineHasResult, record_results
from ranking.services.results.submission import Submission, read_result_file, remarks_about


class Command(ClubCommand):
    help = "Add the results in these files and recalculate. It stores all of them or nothing."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("files", nargs="+", type=Path, metavar="FILE")
        add_date_options(parser, "for a file that has no date")
        parser.add_argument("--add-players", action="store_true", help="make members of unknown names")
        parser.add_argument("--replace", action="store_true", help="overwrite lines that have a result")
        parser.add_argument("--dry-run", action="store_true", help="check everything and store nothing")
        parser.add_argument("--scoring", choices=Evening.Scoring.values, help="percentages, IMPs or VP")
        parser.add_argument(
            "--over", type=int, choices=range(1, 201), default=1, metavar="N", help="IMPs or VP are totals over N"
        )
        add_competition_option(parser)

    def handle(self, *, files: list[Path], scoring: str | None, dry_run: bool, **options: Any) -> None:
        if options["over"] != 1 and scoring in (None, Evening.Scoring.PAIRS):
            raise Refusal(_("--over goes with --scoring butler or --scoring teams."))
        originals = [(path.name, file_bytes(path)) for path in files]
        submission = Submission(
            [part for name, data in originals for part in read_result_file(name, data, scoring)],
            originals=originals,
            date=options["date"],
            sitting=options["sitting"],
            scoring=scoring,
            divisor=options["over"],
            replace=options["replace"],
            add_players=options["add_players"],
        )
        # Before storing, since a remark may explain a refusal.
        for remark in remarks_about(submission.files):
            self.stderr.write(remark, style_func=self.style.WARNING)
        try:
            with hinting_at_names(), write_transaction(dry_run=dry_run):
                recorded = record_results(find_competition(options["competition"]), submission, show_progress=True)
        except LineHasResult as refusal:
            raise with_hint(refusal, _("--replace overwrites it.")) from None
        for warning in recorded.warnings:
            self.stderr.write(warning, style_func=self.style.WARNING)
        counts = {"evenings": len(recorded.evenings), "scores": recorded.scores, "players": len(recorded.new_players)}
        verdict = _("Checked, not stored.") if dry_run else _("Stored.")
        self.stdout.write(
            f"{verdict} " + _("Evenings: %(evenings)s, scores: %(scores)s, new players: %(players)s.") % counts
        )
