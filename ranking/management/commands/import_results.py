from argparse import ArgumentParser
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any

from django.utils.translation import gettext as _

from club.formats.content import is_access_database
from club.models import Competition, Evening
from club.services.refusal import Refusal
from club.services.transactions import write_transaction
from ranking.management.base import ClubCommand, add_competition_option, add_date_options, file_bytes
from ranking.management.draft_import import import_draft
from ranking.management.hints import hinting_at_names, with_hint
from ranking.services.calendar.competitions import find_competition
from ranking.services.results.draft_files import drafts_by_evening
from ranking.services.results.recording import LineHasResult, Recorded, record_results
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
        parser.add_argument("--across", action="store_true", help="the lines were scored together")
        parser.add_argument("--draft", action="store_true", help="leave a .bws for the director to check and confirm")
        add_competition_option(parser)

    def handle(self, *, files: list[Path], scoring: str | None, dry_run: bool, draft: bool, **options: Any) -> None:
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
            across=options["across"] or None,
        )
        if scoring == Evening.Scoring.TEAMS and any(file.is_draft for file in submission.files):
            raise Refusal(_("A Bridgemate file is scored as pairs, Butler or cross-IMPs."))
        if draft and not all(file.is_draft for file in submission.files):
            raise Refusal(_("--draft is for Bridgemate files (.bws)."))
        # Before storing, since a remark may explain a refusal.
        for remark in remarks_about(submission.files):
            self.warn(remark)
        try:
            with hinting_at_names(), write_transaction(dry_run=dry_run, is_public=not draft):
                outcomes = self.record(find_competition(options["competition"]), submission, confirm=not draft)
        except LineHasResult as refusal:
            raise with_hint(refusal, _("--replace overwrites it.")) from None
        for recorded in outcomes:
            for warning in _warnings(recorded, is_told_across=options["across"]):
                self.warn(warning)
        self.stdout.write(_summary(outcomes, dry_run, draft))

    def warn(self, sentence: str) -> None:
        self.stderr.write(sentence, style_func=self.style.WARNING)

    def record(self, competition: Competition, submission: Submission, confirm: bool) -> list[Recorded]:
        outcomes = []
        if results := [file for file in submission.files if not file.is_draft]:
            originals = [(name, data) for name, data in submission.originals if not is_access_database(data)]
            plain = replace(submission, files=results, originals=originals)
            outcomes.append(record_results(competition, plain, show_progress=True))
        drafts = [file for file in submission.files if file.is_draft]
        for each in drafts_by_evening(drafts, submission.date, submission.sitting):
            outcomes.append(import_draft(competition, each, submission, confirm, self.warn))
        return outcomes


def _warnings(recorded: Recorded, is_told_across: bool) -> Iterator[str]:
    yield from recorded.warnings
    for evening, sentence in recorded.off_their_boards:
        yield f"{evening.label('j F Y')}: {sentence}"
    for evening in [] if is_told_across else recorded.seem_across:
        if evening.across:
            sentence = _("The file shows that %(evening)s was scored across the lines, and it is marked so.")
        else:
            sentence = _(
                "The lines of %(evening)s do not average 50, but together they do. If they were scored together, the "
                "points are wrong: import with --across (and --replace), or mark the evening in the admin."
            )
        yield sentence % {"evening": evening}


def _summary(outcomes: list[Recorded], is_dry_run: bool, is_draft: bool) -> str:
    counts = {
        "evenings": len({evening.id for each in outcomes for evening in each.evenings}),
        "scores": sum(each.scores for each in outcomes),
        "players": sum(len(each.new_players) for each in outcomes),
        "results": sum(each.table_results for each in outcomes),
        "deals": sum(each.deals for each in outcomes),
    }
    stored = _("Stored as a draft, to be checked and confirmed in the admin.") if is_draft else _("Stored.")
    sentences = [
        _("Checked, not stored.") if is_dry_run else stored,
        _("Evenings: %(evenings)s, scores: %(scores)s, new players: %(players)s.") % counts,
    ]
    if counts["results"]:
        sentences.append(_("Table results: %(results)s, deals: %(deals)s.") % counts)
    return " ".join(sentences)
