"""The director's pages of one board, one table result and one pair."""

from collections.abc import Sequence

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _

from club.services.scoresheets import StoredBoards
from ranking.admin.director.forms import CorrectionForm, PenaltyForm, SeatsForm
from ranking.admin.director.frame import director_page, director_view, overview_url, with_forms
from ranking.admin.director.result_forms import (
    AddForm,
    DeclarerForm,
    DirectionsForm,
    FouledForm,
    NoContractForm,
    PlayForm,
)
from ranking.admin.director.rows import result_rows
from ranking.admin.director.ruling_forms import ArtificialForm, AssignedForm
from ranking.queries.boards.deals import working_deals
from ranking.queries.boards.standings import standings
from ranking.services.boards.correcting import BoardsAreGone, Decision, mark_as_checked

# The usual one first.
RESULT_FORMS = (PlayForm, NoContractForm, DirectionsForm, DeclarerForm, ArtificialForm, AssignedForm, FouledForm)


@director_view
def traveller(request: HttpRequest, boards: StoredBoards, line: str, board: int) -> HttpResponse:
    numbers = sorted({result.board for result in boards.results.values() if result.line == line})
    if board not in numbers:
        raise BoardsAreGone
    on_board = (row for row in result_rows(boards) if row.result.board == board)
    rows = [row for row in on_board if boards.across or row.result.line == line]
    return director_page(
        request,
        boards,
        "traveller",
        _("Board %(board)s of line %(line)s") % {"board": board, "line": line},
        line=line,
        board=board,
        rows=sorted(rows, key=lambda row: row.result.line != line),
        deal=working_deals(boards, line).get(board),
        previous=max((number for number in numbers if number < board), default=None),
        next=min((number for number in numbers if number > board), default=None),
    )


@director_view
def table_result(request: HttpRequest, boards: StoredBoards, result_id: int) -> HttpResponse:
    if not (result := boards.results.get(result_id)):
        raise BoardsAreGone
    if "checked" in request.POST:
        mark_as_checked(boards.evening, result_id, request.POST["checked"].split(), Decision())
        messages.success(request, _("Board %(board)s is noted as checked and fine.") % {"board": result.board})
        return redirect(overview_url(boards.evening))
    forms = [form(request, boards, result_id) for form in RESULT_FORMS if form.applies_to(result)]

    def page(reasons: Sequence[str]) -> HttpResponse:
        about = {"board": result.board, "north_south": result.north_south, "east_west": result.east_west}
        return director_page(
            request,
            boards,
            "table_result",
            _("Board %(board)s: %(north_south)s against %(east_west)s") % about,
            reasons=reasons,
            row=next(row for row in result_rows(boards) if row.id == result_id),
            deal=working_deals(boards, result.line).get(result.board),
            forms=forms,
            form_contents=result,
        )

    return with_forms(request, forms, page)


@director_view
def new_result(request: HttpRequest, boards: StoredBoards, line: str) -> HttpResponse:
    if line not in boards.sheets:
        raise BoardsAreGone
    form = AddForm(request, boards, line)
    title = _("Add a result to line %(line)s") % {"line": line}
    return with_forms(
        request, [form], lambda reasons: director_page(request, boards, "new_result", title, reasons=reasons, form=form)
    )


@director_view
def numbered_pair(request: HttpRequest, boards: StoredBoards, pair_id: int) -> HttpResponse:
    if not (pair := next((each for each in boards.pairs.values() if each.id == pair_id), None)):
        raise BoardsAreGone
    forms: list[CorrectionForm] = [PenaltyForm(request, boards, pair)]
    if len(pair.players) == 2:
        forms.append(SeatsForm(request, boards, pair))

    def page(reasons: Sequence[str]) -> HttpResponse:
        return director_page(
            request,
            boards,
            "pair",
            _("Pair %(pair)s") % {"pair": pair},
            reasons=reasons,
            standing=standings(boards)[pair.pair_id],
            rows=[row for row in result_rows(boards) if any(side.pair == pair for side in row.sides)],
            forms=forms,
            form_contents=[pair.penalty, pair.player1_id],
        )

    return with_forms(request, forms, page)
