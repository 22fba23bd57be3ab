"""The page that takes a correction back."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _

from club.services.refusal import Refusal
from club.services.scoresheets import StoredBoards, working_boards
from ranking.admin.director.frame import director_page, director_view, overview_url
from ranking.queries.boards.corrections import corrections_of
from ranking.queries.boards.standings import pair_moves, standings
from ranking.services.boards.correcting import BoardsAreGone
from ranking.services.boards.undoing import undo_correction
from ranking.services.write_frame.guard import previewing


@director_view
def undo(request: HttpRequest, boards: StoredBoards, correction_id: int) -> HttpResponse:
    evening, title = boards.evening, _("Undo this correction")
    if not (found := [each for each in corrections_of(boards) if each.correction.id == correction_id]):
        raise BoardsAreGone
    if found[0].correction.undone_at:
        messages.success(request, _("The correction is undone."))
        return redirect(overview_url(evening))
    try:
        if request.method == "POST":
            undo_correction(evening, correction_id)
            messages.success(request, _("The correction is undone."))
            return redirect(overview_url(evening))
        with previewing() as preview:
            before = standings(working_boards(evening))
            undo_correction(evening, correction_id)
            moves = pair_moves(before, standings(working_boards(evening)))
    except Refusal as refusal:
        return director_page(request, boards, "undo", title, corrections=found, reasons=refusal.reasons)
    return director_page(
        request, boards, "undo", title, corrections=found, moves=moves, consequences=preview.consequences
    )
