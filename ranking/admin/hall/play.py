"""The Play step: starting the evening, and then keeping an eye on every table."""

from collections.abc import Sequence
from typing import Any

from django.contrib import messages
from django.contrib.auth.decorators import permission_required
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils import timezone
from django.utils.translation import gettext as _

from club.models import Evening, LiveEvening
from club.services.bridgemate_access import current_access
from club.services.refusal import Refusal
from club.services.transactions import snapshot
from ranking.admin.director.rows import result_rows
from ranking.admin.evening_steps.steps import step_page, step_url
from ranking.admin.hall.buttons import press
from ranking.admin.hall.choices import ChoicesForm, StartForm
from ranking.queries.bridgemate.sessions import is_watched, lines_on_bridgemates, session_of, stray_text, strays
from ranking.queries.hall.clock import clock_now
from ranking.queries.hall.meetings import meetings_in
from ranking.queries.hall.plan import lines_to_add
from ranking.queries.hall.progress import held_entries, progress_of
from ranking.queries.hall.running import live_boards, live_sheets, running
from ranking.queries.lineups.lineup import published_lineup
from ranking.services.bridgemate.connector import SENTENCES, Trouble
from ranking.services.hall.starting import Choices, NotRunning, change_choices, start
from ranking.services.hall.tables import MOST_WRONG_CODES


@permission_required("club.change_score", raise_exception=True)
def play(request: HttpRequest, evening_id: int) -> HttpResponse:
    evening = get_object_or_404(Evening, id=evening_id)
    if "stop_line" in request.POST and not request.user.has_perm("club.delete_score"):
        raise PermissionDenied
    live = running(evening)
    form = _form_for(request, evening, live)
    reasons: Sequence[str] = ()
    if request.method == "POST" and not (form and form.errors):
        try:
            _carry_out(request, evening, form)
            return redirect(step_url(evening, "play"))
        except Refusal as refusal:
            reasons = refusal.reasons
    if live:
        with snapshot():
            overview = _overview(live)
    else:
        overview = {"has_draft": evening.scoresheets.exists()}
    return step_page(request, evening, "play", reasons=reasons, form=form, **overview)


def _form_for(request: HttpRequest, evening: Evening, live: LiveEvening | None) -> ChoicesForm | None:
    if live:
        letters = list(live_sheets(live).values_list("line", flat=True))
        return ChoicesForm(request, Choices.of(live), letters, bool(live.bridgemate_lines or current_access()))
    lineup = published_lineup(evening) if evening.is_published else None
    return StartForm(request, lineup) if lineup else None


def _carry_out(request: HttpRequest, evening: Evening, form: ChoicesForm | None) -> None:
    if isinstance(form, StartForm) and form.is_bound:
        start(evening, form.choices, form.lines)
        messages.success(request, _("The evening has started."))
    elif form and form.is_bound:
        change_choices(evening, form.choices)
        messages.success(request, _("The choices are stored."))
    elif StartForm.prefix not in request.POST:
        press(evening, request.POST)
    elif running(evening):
        messages.success(request, _("The evening had been started already. Its choices stay as they were."))
    else:
        raise NotRunning


def _overview(live: LiveEvening) -> dict[str, Any]:
    boards = live_boards(live)
    meetings = meetings_in(boards)
    doubted = [row for row in result_rows(boards) if row.is_score_in_doubt and not row.result.is_missing]
    tables = live.tables.filter(line__in=boards.sheets)
    return {
        "live": live,
        "boards": boards,
        "is_open": True,
        "are_tables_open": live.open_until > timezone.now(),
        "clock": clock_now(live, meetings),
        "lines": progress_of(meetings, {row.id for row in doubted}),
        "missing": sum(result.is_missing for result in boards.results.values()),
        "lines_to_add": list(lines_to_add(live.evening)),
        "doubted": doubted,
        "held": held_entries(live, boards),
        "calling": list(tables.exclude(called_at=None).order_by("called_at")),
        "locked": list(tables.filter(wrong_codes__gte=MOST_WRONG_CODES)),
        "bridgemates": _bridgemates(live),
    }


def _bridgemates(live: LiveEvening) -> dict[str, Any]:
    session = session_of(live)
    # A backup that is restored on another computer comes without the settings.
    trouble = session and (session.trouble if current_access() else Trouble.NOT_SET_UP)
    return {
        "session": session,
        "lines": session and lines_on_bridgemates(live),
        "is_watched": session and is_watched(session),
        "trouble": trouble and SENTENCES[Trouble(trouble)],
        "strays": {report_id: stray_text(report) for report_id, report in strays(live).items()},
    }
