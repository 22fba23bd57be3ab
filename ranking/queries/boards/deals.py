"""The deals that the director sees, which need not be public yet."""

from club.formats.board_records import DealRecord
from club.models import Deal, DraftUpload, Scoresheet
from club.services.deals import deal_record, deals_of
from club.services.scoresheets import StoredBoards


def working_deals(boards: StoredBoards, line: str) -> dict[int, DealRecord]:
    """By board. Those that wait with the line's draft go before the evening's stored ones."""
    sheet, deals = boards.sheets[line], deals_of(boards.evening, line)
    if sheet.state == Scoresheet.State.DRAFT:
        uploads = DraftUpload.objects.filter(sheets=sheet)
        waiting = [deal_record(Deal(**fields)) for upload in uploads for fields in upload.waiting_deals]
        deals |= {deal.board: deal for deal in waiting if deal.line in ("", line)}
    return deals
