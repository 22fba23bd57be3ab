"""The page on which the travellers of a running evening are typed in."""

from django.contrib import messages
from django.contrib.auth.decorators import permission_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _

from club.formats.values import parse_whole_number
from club.models import Evening, LiveEvening
from ranking.admin.base import committee_page
from ranking.admin.evening_steps.steps import step_url
from ranking.admin.paper.traveller_form import TravellerForm, forms_of_line, send_row, show_answer, typed_texts
from ranking.queries.boards.notation import result_text
from ranking.queries.hall.running import live_sheets, running
from ranking.queries.hall.travellers import lines_on_paper
from ranking.services.boards.correcting import BoardsAreGone
from ranking.services.hall.starting import NotRunning

ROW = "rij"
# The script asks for one traveller, without the page around it.
ONLY_THE_FORM = "los"


@permission_required("club.change_score", raise_exception=True)
def start_typing(request: HttpRequest, evening_id: int, line: str = "") -> HttpResponse:
    """Leads to the first board that lacks a result."""
    evening = get_object_or_404(Evening, id=evening_id)
    if not (live := running(evening)):
        return _turn_away(request, evening, str(NotRunning()))
    line = line or (lines_on_paper(live) or _letters(live))[0]
    if not (forms := forms_of_line(live, line, request.user.get_username())):
        return _turn_away(request, evening, str(BoardsAreGone()))
    return redirect(_address(live, next((each for each in forms if not each.traveller.is_complete), forms[0])))


@permission_required("club.change_score", raise_exception=True)
def type_traveller(request: HttpRequest, evening_id: int, line: str, board: int) -> HttpResponse:
    evening, typist = get_object_or_404(Evening, id=evening_id), request.user.get_username()
    if not (live := running(evening)):
        return _turn_away(request, evening, str(NotRunning()))
    forms, texts = forms_of_line(live, line, typist), typed_texts(request.POST)
    form = _of_board(forms, board)
    if not form or texts.keys() - {row.id for row in form.rows}:
        return _turn_away(request, evening, str(BoardsAreGone()))
    if texts:
        sent = {
            row.id: (row.result, send_row(row, texts[row.id], request.POST, typist))
            for row in form.rows
            if row.id in texts
        }
        forms = forms_of_line(live, line, typist)
        if not (form := _of_board(forms, board)):
            return _turn_away(request, evening, str(BoardsAreGone()))
        for row in form.rows:
            if row.id in sent:
                before, answer = sent[row.id]
                show_answer(row, before, texts[row.id], answer)
    if ONLY_THE_FORM in request.GET:
        return render(request, "committee/paper/traveller_form.html", {"evening": evening, "form": form})
    if request.method == "POST" and not form.has_faults:
        return _go_on(request, live, forms, form)
    return _page(request, live, forms, form)


def _letters(live: LiveEvening) -> list[str]:
    return sorted(live_sheets(live).values_list("line", flat=True))


def _later_lines(live: LiveEvening, form: TravellerForm) -> list[str]:
    return [line for line in lines_on_paper(live) if line > form.traveller.line]


def _of_board(forms: list[TravellerForm], board: int) -> TravellerForm | None:
    return next((form for form in forms if form.traveller.board == board), None)


def _address(live: LiveEvening, form: TravellerForm) -> str:
    return reverse("type_traveller", args=[live.evening_id, form.traveller.line, form.traveller.board])


def _turn_away(request: HttpRequest, evening: Evening, reason: str) -> HttpResponse:
    if texts := typed_texts(request.POST):
        title = _("Type the travellers")
        return committee_page(request, "paper/not_stored", title, evening=evening, reason=reason, texts=texts.values())
    if ONLY_THE_FORM in request.GET:
        return HttpResponse(status=204)
    messages.warning(request, reason)
    return redirect(step_url(evening, "play"))


def _go_on(request: HttpRequest, live: LiveEvening, forms: list[TravellerForm], form: TravellerForm) -> HttpResponse:
    """Without the script, each Enter sends the form. The next page has the cursor one row further."""
    texts = typed_texts(request.POST)
    typed = [(number, row) for number, row in enumerate(form.rows, start=1) if row.id in texts]
    for _number, row in typed:
        name = _("Board %(board)s, %(north_south)s–%(east_west)s:") % vars(row.result)
        messages.success(request, f"{name} {result_text(row.result)}. {row.remark}")
    done = typed[-1][0] if typed else _row_asked(request)
    if done < len(form.rows) and "next" not in request.POST:
        return redirect(f"{_address(live, form)}?{ROW}={done + 1}")
    if following := forms[forms.index(form) + 1 :]:
        return redirect(_address(live, following[0]))
    if lines := _later_lines(live, form):
        return redirect(_address(live, forms_of_line(live, lines[0], request.user.get_username())[0]))
    return redirect(step_url(live.evening, "play"))


def _row_asked(request: HttpRequest) -> int:
    return parse_whole_number(request.POST.get(ROW) or request.GET.get(ROW, "")) or 1


def _page(request: HttpRequest, live: LiveEvening, forms: list[TravellerForm], form: TravellerForm) -> HttpResponse:
    """All the travellers that follow are on it too, hidden, so that the script never has to wait for the next one."""
    later = [forms_of_line(live, line, request.user.get_username()) for line in _later_lines(live, form)]
    at_fault = (number for number, row in enumerate(form.rows, start=1) if row.fault)
    return committee_page(
        request,
        "paper/typing",
        _("Type the travellers"),
        evening=live.evening,
        letters=_letters(live),
        lines={each[0].traveller.line: each for each in (forms, *later)},
        shown=form,
        cursor=next(at_fault, min(_row_asked(request), len(form.rows))),
    )
