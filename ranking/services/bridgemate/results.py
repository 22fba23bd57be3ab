"""Taking the Bridgemates' results into the draft.

The queue does not number its results, so a repeat is known by comparing each board's last one with what is stored.
"""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import asdict, replace

from bridgemate_dataconnector.dto import ResultDTO
from bridgemate_dataconnector.dto import ScoringProgramDataConnectorCommands as Command

from club.formats.bridgemate.reports import Report
from club.models import BridgemateReport, BridgemateSession, Scoresheet, TableEntry, TableResult
from club.scoring.results import Result
from club.services.transactions import write_transaction
from ranking.queries.bridgemate.sections import sent_sections
from ranking.queries.bridgemate.sessions import strays
from ranking.services.boards.edits import with_pairs_swapped
from ranking.services.bridgemate.connector import Connector, allowing_refusal
from ranking.services.bridgemate.sessions import note
from ranking.services.hall.entering import Sender, enter_result
from ranking.services.hall.starting import NotRunning

State = BridgemateReport.State


def fetch_results(session: BridgemateSession, connector: Connector) -> int:
    """Store first, then accept. Returns how many results were news."""
    count = accepted = 0
    # The guide does not promise that one reply holds the whole queue.
    while True:
        results, last_id = connector.results(session.guid)
        count += _take_all(session, results)
        if last_id <= accepted:
            break
        connector.accept(Command.AcceptResultQueueItems, session.guid, accepted := last_id)
    # A late change that is undone may bring back the board that a stray belongs to.
    for report in strays(session.live).values():
        if report.result and _row_for(session, report):
            count += _take(session, report)
    return count


def fetch_accepted_results(session: BridgemateSession, connector: Connector) -> int:
    """Those that were accepted earlier are news to a database that was restored from a backup."""
    with allowing_refusal():
        return _take_all(session, connector.results(session.guid, also_accepted=True)[0])
    return 0


def _take_all(session: BridgemateSession, results: Iterable[ResultDTO]) -> int:
    latest = {report.place: report for report in map(Report.of, results)}
    known = dict(session.reports.values_list("place", "content")) if latest else {}
    return sum(_take(session, report) for place, report in latest.items() if known.get(place) != asdict(report))


@write_transaction(is_public=False, is_logged=False)
def _take(session: BridgemateSession, report: Report) -> bool:
    """Whether it went to a board."""
    note(session, guid=session.guid)
    stored = session.reports.filter(place=report.place).first() or BridgemateReport(session=session, place=report.place)
    stored.content, stored.state = asdict(report), State.DISMISSED if report.is_deleted else State.STRAY
    stored.save()
    # Taking back what never came must not erase what was entered another way.
    if report.is_deleted and not stored.times_entered:
        return False
    if (result := report.result) and (row := _row_for(session, report)):
        with suppress(NotRunning):
            _enter(session, stored, result, row)
    return stored.state == State.ENTERED


def _row_for(session: BridgemateSession, report: Report) -> TableResult | None:
    rows = TableResult.objects.filter(
        sheet__live=session.live,
        sheet__state=Scoresheet.State.DRAFT,
        sheet__line=report.section_letters,
        table=report.table_number,
        round=report.round_number,
        board=report.board_number,
    )
    row = rows.select_related("north_south", "east_west").first()
    return row if row and report.pairs <= {row.north_south.number, row.east_west.number} else None


def _enter(session: BridgemateSession, stored: BridgemateReport, reported: Result, row: TableResult) -> None:
    """The pairs are turned only when the table changes its word on how they sat, so the director's word survives."""
    sent, pairs = sent_sections(session).get(reported.line), (row.north_south.number, row.east_west.number)
    planned = sent.round_at(reported.table or 0, reported.round or 0).north_south if sent else 0
    planned = planned if planned in pairs else pairs[0]
    north_south = planned if reported.is_missing else reported.north_south.number or planned
    has_turned = north_south != (stored.north_south or planned)

    def edit(standing: Result) -> Result:
        result = replace(
            reported, north_south=standing.north_south, east_west=standing.east_west, is_fouled=standing.is_fouled
        )
        if standing.north_south.number == north_south:
            return result
        as_reported = replace(result, north_south=standing.east_west, east_west=standing.north_south)
        return as_reported if has_turned else with_pairs_swapped(as_reported)

    token = f"{session.guid}-{stored.id}-{stored.times_entered}"
    enter_result(row.id, edit, Sender(TableEntry.Way.BRIDGEMATE, token))
    stored.state, stored.north_south, stored.times_entered = State.ENTERED, north_south, stored.times_entered + 1
    stored.save()
