"""What the commands share: the language, the choice of competition, and errors as one plain sentence."""

import datetime
import os
import sys
from argparse import ArgumentParser, ArgumentTypeError
from io import TextIOWrapper
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError
from django.db import Error, connection
from django.utils import translation
from django.utils.translation import gettext as _

from club.formats.limits import MAX_FILE_BYTES
from club.formats.values import parse_date
from club.models.evening import MAX_SITTING
from club.services.backups.lost_data import require_no_lost_data
from club.services.backups.schema import Schema
from club.services.change_log import acting_as
from club.services.faults import cannot_open, explain_fault
from club.services.refusal import Refusal
from club.site.checks import first_fault
from ranking.queries.missing_figures import explain_missing_figures
from ranking.services.write_frame.guard import Guard, guarding


class ClubCommand(BaseCommand):
    requires_system_checks = []
    needs_tables = True
    _called_from_command_line: bool

    def run_from_argv(self, argv: list[str]) -> None:
        if isinstance(sys.stdout, TextIOWrapper):
            # Windows would write a redirected export in its own code page, which lacks many letters.
            sys.stdout.reconfigure(encoding="utf-8")
        super().run_from_argv(argv)

    def execute(self, *args: Any, **options: Any) -> Any:
        try:
            return self._execute_for_club(*args, **options)
        except CommandError as error:
            if not self._called_from_command_line or options["traceback"]:
                raise
            # Django would put “CommandError:” before the sentence.
            self.stderr.write(str(error))
            sys.exit(error.returncode)

    def _execute_for_club(self, *args: Any, **options: Any) -> Any:
        # Django's full checks would load every page first, and report on several lines.
        if fault := first_fault():
            raise CommandError(fault)
        english_terminal = (os.environ.get("LANGUAGE") or os.environ.get("LANG", "")).startswith("en")
        command = type(self).__module__.rpartition(".")[2]
        with (
            translation.override("en" if english_terminal else settings.LANGUAGE_CODE),
            acting_as(f"clubranking {command}"),
            guarding(guard := Guard()),
        ):
            try:
                if self.needs_tables:
                    require_migrated()
                output = super().execute(*args, **options)
                for warning in guard.warnings:
                    self.stderr.write(warning, style_func=self.style.WARNING)
                return output
            except Refusal as refusal:
                raise CommandError(summary(refusal, options["verbosity"])) from None
            except (Error, OSError) as error:
                if not (sentence := explain_fault(error)):
                    raise
                raise CommandError(f"{sentence} ({str(error).splitlines()[0]})") from None
            except Exception as error:
                if not (sentence := explain_missing_figures(error)):
                    raise
                raise CommandError(sentence) from None


def require_migrated() -> None:
    if Schema(connection).is_behind:
        require_no_lost_data()
        raise Refusal(_("The database is not ready; run the command “migrate” first."))


def summary(refusal: Refusal, verbosity: int) -> str:
    first, *others = refusal.reasons
    if not others or verbosity > 1:
        return "\n".join(refusal.reasons)
    return _("%(first)s (And %(count)s more; -v 2 shows them all.)") % {"first": first, "count": len(others)}


def add_competition_option(parser: ArgumentParser) -> None:
    parser.add_argument("--competition", metavar="NAME", help="needed where the club has several")


def add_date_options(parser: ArgumentParser, meaning: str, required: bool = False) -> None:
    parser.add_argument("--date", type=date_argument, metavar="D", required=required, help=meaning)
    parser.add_argument(
        "--sitting", type=int, choices=range(1, MAX_SITTING + 1), metavar="N", help="where the club plays twice a day"
    )


def date_argument(text: str) -> datetime.date:
    if day := parse_date(text):
        return day
    raise ArgumentTypeError(f"{text!r} is not a date; write it like 2026-03-05")


def file_bytes(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            # One byte more than allowed is enough for the reader to refuse it.
            return file.read(MAX_FILE_BYTES + 1)
    except OSError as error:
        raise cannot_open(path, error) from None
