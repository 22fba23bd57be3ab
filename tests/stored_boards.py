"""Putting an evening with boards in the database, without a file."""

from club.formats.records import ResultRow
from club.models import Player, Scoresheet
from club.services.deals import store_deals
from club.services.scoresheets import store_draft
from club.services.transactions import write_transaction
from ranking.services.results.recording import record_results
from ranking.services.results.submission import ResultFile, Submission
from tests.helpers import day


def play_boards(competition, date, record):
    """A confirmed evening whose scores are those of its boards."""
    totals, has_imps = record.scored().totals, record.method.gives_imps
    rows = [
        ResultRow(row, each.players, totals[each.id].score, each.id.line, day(date), boards=totals[each.id].boards)
        for row, each in enumerate(record.pairs, 1)
    ]
    scoring = {"scoring": record.method.value, "divisor": max(row.boards for row in rows)} if has_imps else {}
    with write_transaction():
        submission = Submission([ResultFile("", rows)], add_players=True, across=bool(record.across), **scoring)
        evening = record_results(competition, submission).evenings[0]
        draft_boards(evening, record)
        evening.scoresheets.update(state=Scoresheet.State.CONFIRMED)
    return evening


@write_transaction()
def draft_boards(evening, record):
    players = {
        each.id: [Player.objects.get_or_create(surname=person.name)[0].id for person in each.players]
        for each in record.pairs
    }
    store_draft(evening, record, players)
    store_deals(evening, record.deals)
