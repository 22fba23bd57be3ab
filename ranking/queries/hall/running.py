"""Which evenings are being played."""

from django.db import connection
from django.db.models import Exists, OuterRef, QuerySet
from django.utils import timezone

from club.models import Evening, LiveEvening, LiveTable, Scoresheet
from club.services.scoresheets import StoredBoards, boards_on

# In plain SQL, because every request from a table asks, and the ORM would take longer over it than over the rest.
_TABLES_OF_CARD = """
    SELECT tbl.* FROM club_tablecard card
    JOIN club_livetable tbl ON tbl.line = card.line AND tbl.number = card.number
    JOIN club_liveevening live ON live.id = tbl.live_id
    JOIN club_evening evening ON evening.id = live.evening_id
    JOIN club_scoresheet sheet ON sheet.live_id = live.id AND sheet.line = tbl.line
    WHERE card.token = %s AND live.open_until > %s AND live.code = COALESCE(%s, live.code)
    AND sheet.state = 'draft' AND evening.status <> 'cancelled'
    ORDER BY live.id
"""


def running_evenings() -> QuerySet[LiveEvening]:
    """Started, and not yet confirmed, discarded or cancelled."""
    drafts = Scoresheet.objects.filter(live=OuterRef("id"), state=Scoresheet.State.DRAFT)
    return LiveEvening.objects.filter(Exists(drafts)).exclude(evening__status=Evening.Status.CANCELLED)


def running(evening: Evening) -> LiveEvening | None:
    return running_evenings().filter(evening=evening).select_related("evening").first()


def is_scored_here(evening: Evening) -> bool:
    """Whether it was started here, or is yet to be played by a competition that has started another."""
    started = Scoresheet.objects.exclude(live=None)
    if evening.is_played:
        return started.filter(evening=evening).exists()
    return started.filter(evening__competition=evening.competition_id).exists()


def live_sheets(live: LiveEvening) -> QuerySet[Scoresheet]:
    """The lines that take results. One whose draft has been replaced by a file's is not among them."""
    return live.sheets.filter(state=Scoresheet.State.DRAFT)


def live_boards(live: LiveEvening, line: str | None = None) -> StoredBoards:
    sheets = live_sheets(live)
    return boards_on(live.evening, sheets.filter(line=line) if line else sheets)


def tables_of_card(token: str, code: str | None = None) -> list[LiveTable]:
    """The card's table in each open evening, or in the one with this code. There is seldom more than one."""
    now = connection.ops.adapt_datetimefield_value(timezone.now())
    return list(LiveTable.objects.raw(_TABLES_OF_CARD, [token, now, code]))
