"""A table's round: who plays which boards, what has arrived, and where everyone goes next."""

from dataclasses import dataclass
from fractions import Fraction

from django.http import HttpResponse
from django.shortcuts import redirect

from club.models import TableEntry
from club.scoring.results import Result
from club.scoring.seats import Side
from ranking.hall.admission import Visit
from ranking.queries.hall.meetings import Meeting
from ranking.queries.hall.table import SHOWN_FOR, TableState
from ranking.services.hall.calls import call_director, end_call
from ranking.services.hall.tables import end_round


@dataclass(frozen=True)
class BoardRow:
    id: int
    board: int
    is_missing: bool
    result: Result | None
    """Only if this phone may show it."""


@dataclass(frozen=True)
class Receipt:
    board: int
    is_held: bool
    is_replaced: bool
    result: Result | None
    so_far: dict[Side, Fraction]


def current_round(visit: Visit, result_id: int | None = None) -> HttpResponse:
    """With `result_id`, it also says whether this phone's entry for that board has arrived."""
    state = TableState(visit.table, visit.phone)
    meeting = state.current
    shown = state.shown(meeting) if meeting else set()
    response = visit.render(
        "round",
        meeting=meeting,
        pairs=zip(Side, state.pairs_of(meeting), strict=True) if meeting else [],
        rows=_rows(meeting, shown) if meeting else [],
        left_behind=state.left_behind,
        receipt=_receipt(state, result_id) if result_id else None,
        gives_imps=state.method.gives_imps,
    )
    if shown:
        response["Refresh"] = f"{SHOWN_FOR.seconds}; url={visit.url()}"
    return response


def _rows(meeting: Meeting, shown: set[int]) -> list[BoardRow]:
    return [
        BoardRow(key, result.board, result.is_missing, result if key in shown else None)
        for key, result in meeting.results.items()
    ]


def _receipt(state: TableState, result_id: int) -> Receipt | None:
    meeting = state.meeting_with(result_id)
    own = [entry for entry in state.own_entries(meeting) if entry.result_id == result_id] if meeting else []
    if not meeting or not own:
        return None
    result, is_held = meeting.results[result_id], own[-1].state == TableEntry.State.HELD
    is_shown = meeting == state.current and result_id in state.shown(meeting) and not is_held
    so_far = state.so_far(result) if is_shown and state.table.live.shows_percentage else {}
    is_replaced = not is_held and own[-1].fields["score"] != result.score
    return Receipt(result.board, is_held, is_replaced, result if is_shown else None, so_far)


def end_of_round(visit: Visit, round_number: int) -> HttpResponse:
    """It shows no result, because it is what the next pairs find on a tablet."""
    state = TableState(visit.table, visit.phone)
    if not (meeting := next((each for each in state.meetings if each.round == round_number), None)):
        return redirect(visit.url())
    if visit.request.method == "POST":
        end_round(visit.table, round_number)
        return redirect(visit.url())
    return visit.render(
        "moves",
        meeting=meeting,
        moves=state.moves_after(meeting),
        following=state.next_after(meeting),
        is_over=state.is_over(meeting),
    )


def director(visit: Visit) -> HttpResponse:
    if visit.request.method == "POST":
        act = end_call if "never_mind" in visit.request.POST else call_director
        act(visit.table.live, visit.table.line, visit.table.number)
    return redirect(visit.url())
