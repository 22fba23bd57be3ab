"""Keeping the draft of a running evening in step with its line-up. The caller holds the write lock."""

from collections.abc import Collection

from django.db.models import Q
from django.utils.translation import gettext as _

from club.models import LiveEvening, LiveTable, NumberedPair, Scoresheet, TableResult
from club.scoring.results import PairId
from club.services.current_write import warn
from club.services.refusal import Refusal
from club.services.scoresheets import StoredBoards, boards_on
from club.services.table_results import result_fields
from ranking.queries.hall.meetings import meetings_in, round_in_play
from ranking.queries.hall.plan import expected_results, obstacles, pairs_that_played, slot_of
from ranking.queries.hall.running import live_boards, running
from ranking.queries.lineups.lineup import Line, Lineup


def follow_lineup(before: Lineup, after: Lineup) -> None:
    """Results that are in stay. A change that they would not survive is refused."""
    if not (live := running(after.evening)):
        return
    boards = live_boards(live)
    if reasons := list(obstacles(boards, before, after)):
        raise Refusal(*reasons)
    lines = {line.letter: line for line in after.lines}
    for letter, sheet in boards.sheets.items():
        if letter in lines and lines[letter].movement:
            _warn_about_paper(boards, before, lines[letter])
            fill_sheet(live, sheet, lines[letter])
            _pass_over_rounds_gone_by(sheet, boards)
        else:
            sheet.delete()
            warn(_("Line %(line)s has no movement any more, and stops taking results.") % {"line": letter})


def _warn_about_paper(boards: StoredBoards, before: Lineup, line: Line) -> None:
    """A line on paper may be rounds under way, though nothing of it has been typed."""
    was = next((each for each in before.lines if each.letter == line.letter), line)
    seats_before, seats = ({number: pair.key for number, pair in each.entrants.items()} for each in (was, line))
    has_results = any(pair.line == line.letter for pair in pairs_that_played(boards))
    if has_results or (seats, line.movement) == (seats_before, was.movement):
        return
    sentence = _(
        "Line %(line)s has no results yet, so this holds from its first round, and its printed travellers may no "
        "longer fit. If a pair leaves that has played on paper, go back and choose “A pair comes late or leaves "
        "early” on the Play step."
    )
    warn(sentence % {"line": line.letter})


def _pass_over_rounds_gone_by(sheet: Scoresheet, before: StoredBoards) -> None:
    """The opponents of a pair that joins during play have sat those rounds out."""
    meetings = meetings_in(before)
    usual_round = round_in_play(meetings) or max((meeting.round for meeting in meetings), default=0) + 1
    for pair in sheet.pairs.exclude(id__in=[each.id for each in before.pairs.values()]):
        missed = sheet.results.filter(Q(north_south=pair) | Q(east_west=pair), round__lt=usual_round, is_missing=True)
        if missed.update(is_missing=False):
            sentence = _("Pair %(pair)s joins in round %(round)s. Its earlier boards count as not played.")
            warn(sentence % {"pair": pair.pair_id, "round": usual_round})


def fill_sheet(live: LiveEvening, sheet: Scoresheet, line: Line) -> None:
    """Give the sheet the line's pairs, and a missing result for each that its movement expects and it lacks."""
    expected = {slot_of(result): result for result in expected_results(line, live.boards_per_round)}
    boards = boards_on(live.evening, [sheet])
    played = pairs_that_played(boards)
    _remove_results(sheet, _no_longer_expected(boards, line, expected.keys(), played))
    pair_rows = _seat_pairs(sheet, line, boards, played)
    staying = boards_on(live.evening, [sheet]).results.values()
    taken = {(result.board, pair) for result in staying for pair in (result.north_south, result.east_west)}
    TableResult.objects.bulk_create(
        TableResult(sheet=sheet, **result_fields(result, pair_rows))
        for result in expected.values()
        if taken.isdisjoint({(result.board, result.north_south), (result.board, result.east_west)})
    )
    tables = len(line.movement.movement.rounds[0]) if line.movement else 0
    LiveTable.objects.bulk_create(
        [LiveTable(live=live, line=line.letter, number=number) for number in range(1, tables + 1)],
        ignore_conflicts=True,
    )


def _no_longer_expected(boards: StoredBoards, line: Line, slots: Collection[object], played: set[PairId]) -> set[int]:
    """What was played stays, and so does what the director awarded between pairs that stay."""
    staying = played | {PairId(line.letter, number) for number in line.entrants}
    return {
        result_id
        for result_id, result in boards.results.items()
        if slot_of(result) not in slots
        and result.score is None
        and not (result.ruling and played and staying >= {result.north_south, result.east_west})
    }


def _remove_results(sheet: Scoresheet, result_ids: set[int]) -> None:
    if not result_ids:
        return
    TableResult.objects.filter(id__in=result_ids).delete()
    for correction in sheet.corrections.exclude(results=[]):
        staying = [change for change in correction.results if change["id"] not in result_ids]
        if not staying:
            correction.delete()
        elif staying != correction.results:
            sheet.corrections.filter(id=correction.id).update(results=staying)


def _seat_pairs(sheet: Scoresheet, line: Line, boards: StoredBoards, played: set[PairId]) -> dict[PairId, int]:
    """A pair that has left the line-up stays if it has played. Returns the id of each row."""
    for pair_id, pair in boards.pairs.items():
        if pair_id.number not in line.entrants and pair_id not in played:
            pair.delete()
    rows = {}
    for number, entrant in line.entrants.items():
        pair_id = PairId(line.letter, number)
        pair = boards.pairs.get(pair_id) or NumberedPair(sheet=sheet, number=number)
        if {pair.player1_id, pair.player2_id} != entrant.key:
            if pair_id in played:
                sentence = _("The results that pair %(pair)s has so far will count for %(names)s.")
                warn(sentence % {"pair": pair_id, "names": " & ".join(player.name for player in entrant.players)})
            pair.player1, pair.player2 = entrant.players
            pair.save()
        rows[pair_id] = pair.id
    return rows
