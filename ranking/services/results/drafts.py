"""Making a draft the evening's result, or throwing it away."""

from collections.abc import Collection

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from club.formats.board_records import BoardsRecord, DealRecord, PairRecord
from club.formats.board_totals import rows_from_boards
from club.formats.records import Person
from club.models import Deal, DraftUpload, Evening, Scoresheet, TableEntry
from club.services.calendar import require_open
from club.services.current_write import warn
from club.services.deals import deal_record
from club.services.name_matching import Roster
from club.services.refusal import Refusal
from club.services.scoresheets import StoredBoards, boards_on
from club.services.transactions import write_transaction
from ranking.queries.bridgemate.sessions import strays
from ranking.queries.hall.running import running
from ranking.rules.settings import LINES
from ranking.services.hall.starting import close_tables
from ranking.services.results.quiet_writes import writing_to_draft
from ranking.services.results.recording import Recorded, record_results, require_new
from ranking.services.results.spent_uploads import forget_spent_uploads
from ranking.services.results.submission import ResultFile, Submission, scoring_of


@write_transaction()
def confirm_draft(
    evening: Evening,
    token: str,
    lines: Collection[str] = LINES,
    across: bool | None = None,
    leavers_overruled: Collection[str] | None = None,
) -> Recorded:
    """Score the draft and record it like any result, in place of what its lines had. Undoing gives the draft back.

    A result that a file lacks counts as not played, and can be added later. An evening that was started here has to be
    complete: its tables can still be asked.
    `across` and `leavers_overruled` are as in a `Submission`.
    """
    require_new(token)
    draft = _draft_of(evening, lines)
    _require_complete(draft)
    close_tables(evening)
    record = _as_record(draft)
    if not (rows := rows_from_boards(record)):
        raise Refusal(_("The draft has no results yet."))
    _end_lines_without_play(draft, {row.line for row in rows})
    if nameless := [f"{row.line}{row.pair_number}{row.direction}" for row in rows if not row.players]:
        sentence = _("It is not known who played as %(pairs)s. Upload the file again, and name them.")
        raise Refusal(sentence % {"pairs": ", ".join(nameless)})
    file = ResultFile("", rows, boards=[record])
    submission = Submission(
        [file],
        scoring=scoring_of(record.method),
        across=across,
        replace=True,
        confirms_draft=True,
        token=token,
        leavers_overruled=leavers_overruled,
    )
    recorded = record_results(evening.competition, submission)
    if missing := sum(result.is_missing for result in record.results):
        sentence = ngettext(
            "%(count)s table result is missing, and counts as not played.",
            "%(count)s table results are missing, and count as not played.",
            missing,
        )
        recorded.warnings.append(sentence % {"count": missing})
    evening.refresh_from_db()
    return recorded


@writing_to_draft()
def discard_draft(evening: Evening) -> None:
    """Remove the draft with its corrections, and the file, deals and new names that came with it."""
    draft = _draft_of(evening)
    require_open([evening.season])
    Scoresheet.objects.filter(id__in=[sheet.id for sheet in draft.sheets.values()]).delete()
    forget_spent_uploads(evening)


def _draft_of(evening: Evening, lines: Collection[str] = LINES) -> StoredBoards:
    evening.refresh_from_db()
    if not (
        draft := boards_on(evening, evening.scoresheets.filter(state=Scoresheet.State.DRAFT, line__in=list(lines)))
    ):
        raise Refusal(
            _("%(evening)s has no draft. It may just have been confirmed or discarded.") % {"evening": evening}
        )
    return draft


def _require_complete(draft: StoredBoards) -> None:
    if count := sum(result.is_missing for result in draft.results.values() if draft.sheets[result.line].live_id):
        sentence = ngettext(
            "%(count)s table result is still missing. Enter it, or mark it as not played.",
            "%(count)s table results are still missing. Enter them, or mark them as not played.",
            count,
        )
        raise Refusal(sentence % {"count": count})
    held = TableEntry.objects.filter(result__sheet__in=draft.sheets.values(), state=TableEntry.State.HELD)
    if held.exists():
        warn(_("A table sent a result for a board that the director had decided on. The director's decision holds."))
    if (live := running(draft.evening)) and strays(live):
        warn(_("A Bridgemate sent a result that fits no board. It does not count."))


def _end_lines_without_play(draft: StoredBoards, scored: Collection[str | None]) -> None:
    """They have nothing to confirm, and would keep the evening running for good."""
    for line, sheet in draft.sheets.items():
        if sheet.live_id and line not in scored:
            sheet.delete()
            warn(_("Nothing was played in line %(line)s, so it gets no result.") % {"line": line})


def _as_record(draft: StoredBoards) -> BoardsRecord:
    roster, evening = Roster.load(), draft.evening
    pairs = []
    for pair_id, pair in draft.pairs.items():
        players = [roster.by_id[each] for each in (pair.player1_id, pair.player2_id) if each]
        pairs.append(PairRecord(pair_id, tuple(Person(roster.label(each)) for each in players), penalty=pair.penalty))
    results = list(draft.results.values())
    return BoardsRecord(
        pairs, results, _waiting_deals(draft), draft.method, draft.across, evening.date, evening.sitting
    )


def _waiting_deals(draft: StoredBoards) -> list[DealRecord]:
    uploads = DraftUpload.objects.filter(id__in=[sheet.upload_id for sheet in draft.sheets.values()]).order_by("id")
    return [deal_record(Deal(**fields)) for upload in uploads for fields in upload.waiting_deals]
