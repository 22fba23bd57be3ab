"""Entering one board: North chooses, East confirms, and the page says whether it has arrived."""

from typing import Any

from django.http import HttpResponse, HttpResponseRedirect
from django.utils.translation import gettext as _

from club.models import TableEntry
from club.scoring.cards import RANKS, SUITS
from club.scoring.contracts import TRICKS_IN_A_DEAL
from club.scoring.results import Result
from club.scoring.seats import Seat, Side
from ranking.hall.admission import Visit
from ranking.hall.entry_form import BIDS, EntryForm
from ranking.queries.hall.table import TableState
from ranking.services.hall.entering import Outcome, Sender, enter_result
from ranking.services.hall.starting import NotRunning


class RoundIsOver(Exception):
    pass


def board(visit: Visit, result_id: int) -> HttpResponse:
    form = EntryForm(visit.request.GET or None)
    if visit.request.method == "POST" and form.is_valid():
        return _store(visit, result_id, form)
    state = TableState(visit.table, visit.phone)
    if not (meeting := state.meeting_with(result_id)):
        return _gone(visit)
    result = meeting.results[result_id]
    if form.is_valid() and _has_arrived(visit, result_id, form):
        return _receipt(visit, result_id)
    if state.is_over(meeting) and not result.is_missing:
        return _round_is_over(visit)
    shared: dict[str, Any] = {"meeting": meeting, "board": result.board, "is_change": not result.is_missing}
    if form.is_valid():
        return visit.render("check", **shared, **_outcome(form.edit(result)))
    return visit.render(
        "board",
        **shared,
        reasons=form.non_field_errors() if form.is_bound else [],
        seen=state.latest_entry(result_id),
        bids=BIDS,
        seats=list(Seat),
        suits=SUITS,
        ranks=RANKS,
        overtricks=range(1, 7),
        undertricks=range(1, TRICKS_IN_A_DEAL + 1),
    )


def _outcome(result: Result) -> dict[str, Any]:
    """In plain words, the score is what one side wins."""
    side = Side.NORTH_SOUTH if (result.score or 0) > 0 else Side.EAST_WEST
    over = result.tricks - result.contract.tricks_needed if result.contract and result.tricks is not None else 0
    return {"result": result, "winner": side, "points": abs(result.score or 0), "over": over, "under": -over}


def _store(visit: Visit, result_id: int, form: EntryForm) -> HttpResponse:
    def edit(result: Result) -> Result:
        if not result.is_missing and _is_over(visit, result_id):
            raise RoundIsOver
        return form.edit(result)

    token, seen = form.token(visit.phone, result_id), form.cleaned_data["seen"]
    try:
        outcome = enter_result(result_id, edit, Sender(TableEntry.Way.PHONE, token, visit.phone, seen, visit.table))
    except NotRunning:
        return _gone(visit)
    except RoundIsOver:
        return _round_is_over(visit)
    if outcome is not Outcome.CROSSED:
        return _receipt(visit, result_id)
    again = visit.request.GET.copy()
    again["seen"] = str(TableState(visit.table, visit.phone).latest_entry(result_id))
    return visit.render("crossed", 409, again=again.urlencode())


def _has_arrived(visit: Visit, result_id: int, form: EntryForm) -> bool:
    return TableEntry.objects.filter(token=form.token(visit.phone, result_id)).exists()


def _is_over(visit: Visit, result_id: int) -> bool:
    state = TableState(visit.table, visit.phone)
    meeting = state.meeting_with(result_id)
    return meeting is None or state.is_over(meeting)


def _receipt(visit: Visit, result_id: int) -> HttpResponse:
    return HttpResponseRedirect(visit.url("table_receipt", result_id))


def _gone(visit: Visit) -> HttpResponse:
    reason = _("This board is no longer played at this table, or the evening was started anew. Ask the director.")
    return visit.render("refused", 404, reason=reason)


def _round_is_over(visit: Visit) -> HttpResponse:
    return visit.render("refused", 409, reason=_("That round is over. Only the director can change its results now."))
