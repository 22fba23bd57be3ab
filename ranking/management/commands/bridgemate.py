from argparse import ArgumentParser
from dataclasses import replace
from typing import Any

from django.utils.translation import gettext as _

from club.models import Evening, LiveEvening
from club.services.bridgemate_access import VARIABLE, current_access
from club.services.refusal import Refusal
from club.services.transactions import write_transaction
from ranking.management.base import ClubCommand, add_competition_option, add_date_options
from ranking.queries.boards.doubts import doubts_about
from ranking.queries.bridgemate.sessions import lines_on_bridgemates, session_of, stray_text, strays
from ranking.queries.hall.running import live_boards, live_sheets, running
from ranking.rules.settings import LINES
from ranking.services.bridgemate.connector import Connector
from ranking.services.bridgemate.exchange import exchange
from ranking.services.bridgemate.sessions import put_on_bridgemates
from ranking.services.calendar.competitions import find_competition
from ranking.services.hall.starting import Choices, start
from ranking.services.results.drafts import confirm_draft
from ranking.services.results.submission import new_token


class Command(ClubCommand):
    help = "Send an evening's published line-up to the Bridgemates, or take in their results."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("action", choices=["start", "fetch"], help="starting again wipes nothing")
        add_date_options(parser, "the evening", required=True)
        parser.add_argument(
            "--line",
            type=str.upper,
            choices=list(LINES),
            action="append",
            metavar="L",
            help="with start: only this line has Bridgemates; may be repeated",
        )
        parser.add_argument("--confirm", action="store_true", help="with fetch: make a complete evening final")
        add_competition_option(parser)

    def handle(self, *, action: str, line: list[str] | None, confirm: bool, **options: Any) -> None:
        if confirm if action == "start" else line:
            raise Refusal(_("--line goes with start, and --confirm with fetch."))
        if not current_access():
            sentence = _("Set up the Bridgemates in the admin first, or set %(variable)s to %(example)s.")
            raise Refusal(sentence % {"variable": VARIABLE, "example": "http://CLUB:KEY@HOST:PORT"})
        evenings = find_competition(options["competition"]).evenings
        if not (evening := evenings.filter(date=options["date"], sitting=options["sitting"] or 1).first()):
            raise Refusal(_("There is no such evening. Publish its line-up first."))
        if action == "start":
            self.start(evening, line)
        else:
            self.fetch(evening, confirm)

    def start(self, evening: Evening, letters: list[str] | None) -> None:
        with write_transaction(dry_run=True, is_public=False):
            _start(evening, letters)
        # Without a connection nothing is started, so that no server loads the Bridgemates at some later moment.
        Connector(current_access()).ping()
        live = _start(evening, letters)
        exchange(live, after_restart=True)
        sentence = _("%(evening)s is on the Bridgemates. Lines: %(lines)s.")
        self.stdout.write(sentence % {"evening": evening, "lines": ", ".join(lines_on_bridgemates(live))})

    def fetch(self, evening: Evening, confirm: bool) -> None:
        live = running(evening)
        if not live and evening.is_played:
            self.stdout.write(_("%(evening)s has its result already, so nothing was fetched.") % {"evening": evening})
            return
        if not live or not session_of(live):
            raise Refusal(_("%(evening)s is not on the Bridgemates; run “bridgemate start”.") % {"evening": evening})
        news, boards = exchange(live), live_boards(live)
        missing = sum(result.is_missing for result in boards.results.values())
        sentence = _("New results: %(news)s. In so far: %(entered)s of %(expected)s.")
        self.stdout.write(
            sentence % {"news": news, "entered": len(boards.results) - missing, "expected": len(boards.results)}
        )
        self.tell_what_waits(live)
        if confirm:
            recorded = confirm_draft(evening, new_token())
            for warning in [*map(str, doubts_about(boards)), *recorded.warnings]:
                self.warn(warning)
            self.stdout.write(_("The result of %(evening)s is final.") % {"evening": evening})

    def tell_what_waits(self, live: LiveEvening) -> None:
        for table in live.tables.exclude(called_at=None):
            self.warn(_("Table %(table)s calls you") % {"table": table})
        for report in strays(live).values():
            self.warn(stray_text(report))

    def warn(self, sentence: str) -> None:
        self.stderr.write(sentence, style_func=self.style.WARNING)


@write_transaction(is_public=False)
def _start(evening: Evening, letters: list[str] | None) -> LiveEvening:
    """A running evening keeps the lines that it has on Bridgemates, unless others are named."""
    live = start(evening, replace(Choices.usual(evening.competition), bridgemate_lines=()))
    playing = list(live_sheets(live).values_list("line", flat=True))
    if absent := sorted(set(letters or ()) - set(playing)):
        raise Refusal(_("Line %(line)s takes no results on this evening.") % {"line": absent[0]})
    put_on_bridgemates(live, letters or lines_on_bridgemates(live) or playing)
    return live
