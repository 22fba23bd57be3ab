"""The director's page of one round at one table."""

from collections.abc import Sequence
from typing import ClassVar

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from club.models import Correction
from club.scoring.results import Result
from club.services.scoresheets import StoredBoards
from ranking.admin.director.forms import CorrectionForm
from ranking.admin.director.frame import director_page, director_view, overview_url, with_forms
from ranking.admin.director.rows import result_rows
from ranking.queries.hall.meetings import Meeting, meetings_in
from ranking.queries.hall.running import running
from ranking.services.boards import edits
from ranking.services.boards.correcting import BoardsAreGone, Decision, Kind, correct_results
from ranking.services.hall.tables import reset_table


class MeetingForm(CorrectionForm):
    """About all the boards of one round at one table."""

    kind: ClassVar[Kind]

    def __init__(self, request: HttpRequest, boards: StoredBoards, meeting: Meeting) -> None:
        super().__init__(request, boards)
        self.meeting = meeting

    def edit(self, result: Result) -> Result:
        raise NotImplementedError

    def carry_out(self, decision: Decision) -> list[Correction]:
        return correct_results(self.boards.evening, self.meeting.results, self.kind, self.edit, decision)


class WrongWayForm(MeetingForm):
    prefix = "directions"
    kind = Kind.DIRECTIONS
    heading = _("The pairs sat the other way round")
    explanation = _("This holds for the whole round, also for the boards that are still to come.")
    usual_reason = _("Sat the other way round")

    def edit(self, result: Result) -> Result:
        return edits.with_pairs_swapped(result)


class OutOfTimeForm(MeetingForm):
    prefix = "skipped"
    kind = Kind.NOT_PLAYED
    heading = _("The remaining boards are not played")
    explanation = _("A board that was not played counts for nobody.")
    usual_reason = _("Not played")

    def edit(self, result: Result) -> Result:
        return edits.as_not_played(result) if result.is_missing else result


class AgainForm(MeetingForm):
    prefix = "again"
    kind = Kind.RESULT
    heading = _("Let the table enter this round again")
    explanation = _("Its results are missing again. Use this when they belong to another table or round.")
    usual_reason = _("Entered wrongly")

    def edit(self, result: Result) -> Result:
        return edits.as_missing(result)


@director_view
def meeting(request: HttpRequest, boards: StoredBoards, line: str, table: int, round_number: int) -> HttpResponse:
    evening, where = boards.evening, (line, table, round_number)
    found = next((each for each in meetings_in(boards) if (each.line, each.table, each.round) == where), None)
    if found is None:
        raise BoardsAreGone
    about = {"table": f"{line}{table}", "round": round_number}
    if "reset" in request.POST:
        reset_table(evening, *where)
        messages.success(request, gettext("Table %(table)s has been reset to round %(round)s.") % about)
        return redirect(overview_url(evening))
    is_live = bool(running(evening) and boards.sheets[line].live_id)
    applying = {WrongWayForm: True, OutOfTimeForm: found.missing, AgainForm: is_live}
    forms = [form(request, boards, found) for form, applies in applying.items() if applies]

    def page(reasons: Sequence[str]) -> HttpResponse:
        return director_page(
            request,
            boards,
            "meeting",
            gettext("Table %(table)s, round %(round)s") % about,
            reasons=reasons,
            rows=[row for row in result_rows(boards) if row.id in found.results],
            forms=forms,
            form_contents=list(found.results.values()),
            can_reset=is_live,
        )

    return with_forms(request, forms, page)
