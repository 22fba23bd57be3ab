"""Storing the deals in a file apart from any result, and removing them."""

import datetime
from dataclasses import replace

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from club.formats.deal_files import DealsOfFile, read_deals
from club.formats.remarks import collecting_remarks
from club.models import Competition, Evening
from club.services.calendar import require_open
from club.services.current_write import warn
from club.services.file_remarks import worded
from club.services.refusal import Refusal, reading
from club.services.transactions import write_transaction
from ranking.services.boards.deal_import import add_deals, changing_deals_of
from ranking.services.boards.deal_warnings import warnings_about
from ranking.services.calendar.planning import evening_on


def import_deals(evening: Evening, file_name: str, data: bytes, line: str = "") -> str:
    """Store a file's deals, for all lines or for one. Boards that it lacks keep theirs. Says what was done."""
    return _import(evening, *_read(file_name, data, evening.date, evening.sitting, line))


def import_deals_on(
    competition: Competition, day: datetime.date, sitting: int, file_name: str, data: bytes, line: str = ""
) -> str:
    """Like `import_deals`, for an evening that is made if there is none."""
    file, remarks = _read(file_name, data, day, sitting, line)
    with write_transaction(is_public=False):
        if not (evening := competition.evenings.filter(date=day, sitting=sitting).first()):
            evening = evening_on(competition, day, sitting)
            warn(_("There was no evening on that date, so it has been added to the calendar."))
        return _import(evening, file, remarks)


def remove_deals(evening: Evening) -> None:
    with changing_deals_of(evening):
        _require_open(evening)
        if not evening.deals.exists():
            raise Refusal(_("This evening has no deals."))
        evening.deals.all().delete()


def _read(file_name: str, data: bytes, day: datetime.date, sitting: int, line: str) -> tuple[DealsOfFile, list[str]]:
    with reading(file_name), collecting_remarks() as remarks:
        file = read_deals(data, day, sitting)
    if line:
        usable = sorted((deal for deal in file.deals if deal.line in ("", line)), key=lambda deal: deal.line)
        if not usable:
            raise Refusal(_("This file has deals for other lines, and none for line %(line)s.") % {"line": line})
        file = replace(file, deals=list({deal.board: replace(deal, line=line) for deal in usable}.values()))
    return file, worded(remarks, file_name)


def _import(evening: Evening, file: DealsOfFile, remarks: list[str]) -> str:
    with changing_deals_of(evening):
        _require_open(evening)
        if evening.is_cancelled:
            raise Refusal(_("%(evening)s has been cancelled.") % {"evening": evening})
        for sentence in (*remarks, *warnings_about(evening, file)):
            warn(sentence)
        # A line's own deal would hide the new one of all lines.
        given = {(deal.line, deal.board) for deal in file.deals}
        for own in evening.deals.exclude(line=""):
            if ("", own.board) in given and (own.line, own.board) not in given:
                own.delete()
        add_deals(evening, file.deals)
    count = len(file.deals)
    done = ngettext("%(count)s deal is stored with %(evening)s.", "%(count)s deals are stored with %(evening)s.", count)
    return done % {"count": count, "evening": evening}


def _require_open(evening: Evening) -> None:
    if not Evening.objects.filter(id=evening.id).exists():
        raise Refusal(_("Someone else has just removed this evening."))
    evening.refresh_from_db()
    require_open([evening.season])
