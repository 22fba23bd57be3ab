"""Putting an evening's boards back as they were before an import, with scores that agree with them."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from decimal import Decimal
from typing import Any

from django.utils.translation import gettext as _

from club.models import Correction, Evening, ImportedEvening, NumberedPair, Scoresheet
from club.scoring.evening import PairTotal, score_evening
from club.scoring.results import PairId
from club.services.current_write import warn
from club.services.refusal import Refusal
from club.services.scores import PairResult
from club.services.scoresheets import StoredBoards, confirmed_boards
from ranking.services.results.board_totals import moved
from ranking.services.results.deal_changes import take_back_deals
from ranking.services.results.following import Partners, move_sheets, partners_in, seat_players

NotedScore = dict[str, Any]
"""One of `ImportedEvening.scores_before`."""


def note_boards(scores: Sequence[NotedScore], boards: StoredBoards, changing: Collection[PairId]) -> None:
    """Add to each score what its boards gave, and its numbered pair if that is about to change."""
    pair_of = {partners_in(pair): pair_id for pair_id, pair in boards.pairs.items()}
    for score in scores:
        if (pair := pair_of.get(frozenset(score["players"]))) is None:
            continue
        if pair in boards.scored.totals:
            score["from_boards"] = str(boards.scored.totals[pair].score)
        if pair in changing:
            score["numbered_pair"] = boards.pairs[pair].id


def restore_boards(imported: ImportedEvening) -> None:
    evening = imported.evening
    _withdraw(evening, list(evening.scoresheets.filter(confirmed_by=imported.source, state=Scoresheet.State.CONFIRMED)))
    lines = {}
    for score in imported.scores_before:
        if "numbered_pair" in score:
            pair = NumberedPair.objects.select_related("sheet").get(id=score["numbered_pair"])
            seat_players(pair, score["players"])
            lines[pair.sheet] = score["line"]
    move_sheets(lines)
    replaced = evening.scoresheets.filter(replaced_by=imported.source)
    replaced.update(state=Scoresheet.State.CONFIRMED, replaced_by=None)
    take_back_deals(evening, imported.deal_changes)


def _withdraw(evening: Evening, sheets: list[Scoresheet]) -> None:
    """Boards that were a draft become one again, corrections and all. Those from a result file go."""
    for sheet in sheets:
        about = {"line": sheet.line, "evening": evening}
        if not sheet.was_draft:
            if Correction.objects.filter(sheet=sheet, undone_at=None).exists():
                warn(_("The boards of line %(line)s of %(evening)s go, with the director's corrections.") % about)
            sheet.delete()
        elif evening.scoresheets.filter(line=sheet.line, state=Scoresheet.State.DRAFT).exists():
            raise Refusal(_("Line %(line)s of %(evening)s has a newer draft. Discard that first.") % about)
        else:
            Scoresheet.objects.filter(id=sheet.id).update(state=Scoresheet.State.DRAFT, confirmed_by=None)
            warn(_("The boards of line %(line)s of %(evening)s become a draft again.") % about)


def following_their_boards(imported: ImportedEvening, results: list[PairResult]) -> list[PairResult]:
    """The earlier scores, moved by what the director has changed since in the boards that are back or stayed.

    `results` are in the order of `scores_before`.
    """
    if not any("from_boards" in score for score in imported.scores_before):
        return results
    totals = _totals_now(confirmed_boards(imported.evening), imported.was_across)
    following = []
    for result, score in zip(results, imported.scores_before, strict=True):
        total = totals.get(frozenset(result.players))
        if "from_boards" not in score:
            following.append(result)
        elif total:
            value = moved(result.value, Decimal(score["from_boards"]), total)
            following.append(replace(result, value=value, boards=result.boards and total.boards))
        elif result.value != Decimal(score["from_boards"]):
            # Its boards are all gone, but the score did not come from those alone.
            following.append(result)
    following += _with_first_boards(totals, results)
    if following != results:
        sentence = _("The boards of %(evening)s have changed since. The scores that come back follow those changes.")
        warn(sentence % {"evening": imported.evening})
    return following


def _with_first_boards(totals: dict[Partners, PairTotal], results: list[PairResult]) -> Iterator[PairResult]:
    """The pairs that had no score, because none of their boards counted then."""
    scored = {player for result in results for player in result.players}
    for partners, total in totals.items():
        if len(players := sorted(each for each in partners - scored if each)) == 2:
            boards = total.boards if total.method.gives_imps else None
            yield PairResult(total.pair.line, (players[0], players[1]), total.score, boards=boards)


def _totals_now(boards: StoredBoards, was_across: bool) -> dict[Partners, PairTotal]:
    """Marking an evening as scored across says how a program's own totals came about, and does not move them."""
    results = list(boards.results.values())
    was_across |= any(sheet.across for sheet in boards.sheets.values())
    as_then = score_evening(results, boards.method, across=was_across, penalties=boards.penalties)
    totals = {}
    for pair_id, pair in boards.pairs.items():
        scored = as_then if pair.sheet.has_own_totals else boards.scored
        if pair_id in scored.totals:
            totals[partners_in(pair)] = scored.totals[pair_id]
    return totals
