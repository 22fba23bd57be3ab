"""The result step: what is stored, for whom it counts, where it came from, and undoing that."""

from collections.abc import Sequence

from django.contrib import messages
from django.contrib.auth.decorators import permission_required
from django.core.exceptions import PermissionDenied
from django.db.models import Q, QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.urls import reverse
from django.utils.http import content_disposition_header
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from club.models import Evening, KeptFile, ResultImport, Scoresheet
from club.services.refusal import Refusal
from ranking.admin.base import ask_then_do
from ranking.admin.evening_steps.desk_forms import players_in
from ranking.admin.evening_steps.excuses import ExcuseForm, excuses_in, halves_of
from ranking.admin.evening_steps.no_shows import takes_no_shows
from ranking.admin.evening_steps.steps import step_page, step_url
from ranking.queries.across import seemingly_across
from ranking.queries.boards.stored_deals import uses_boards
from ranking.queries.line_results import line_results
from ranking.queries.slam_offer import offers_typing
from ranking.services.results.excusing import excuse
from ranking.services.results.undoing import undo_import
from ranking.web.figures import together
from ranking.web.tables import ResultTable


@permission_required("club.view_evening", raise_exception=True)
@takes_no_shows
def result(request: HttpRequest, evening_id: int) -> HttpResponse:
    evening = get_object_or_404(Evening, id=evening_id)
    halves = halves_of(evening)
    form = ExcuseForm(request.POST, halves)
    reasons: Sequence[str] = ()
    if request.method == "POST" and not request.user.has_perm("club.change_participation"):
        raise PermissionDenied
    if request.method == "POST" and not form.errors:
        try:
            messages.success(request, _change_excuse(request, evening, form))
            return redirect(step_url(evening, "result"))
        except Refusal as refusal:
            reasons = refusal.reasons
    lines = line_results(Evening.objects.filter(id=evening.id))
    sources = ResultImport.objects.filter(evenings__evening=evening).order_by("-id")
    states = set(evening.scoresheets.values_list("state", flat=True))
    return step_page(
        request,
        evening,
        "result",
        reasons=reasons,
        seems_across=bool(seemingly_across(Evening.objects.filter(id=evening.id))),
        compared=evening.scoresheets.filter(state=Scoresheet.State.CONFIRMED, across=True),
        has_draft=Scoresheet.State.DRAFT in states,
        has_boards=Scoresheet.State.CONFIRMED in states,
        offers_deals=uses_boards(evening.competition),
        offers_slams=offers_typing(evening),
        excuse_form=form,
        excuses=excuses_in(halves),
        tables=[ResultTable(line, line.pairs, orderable=False) for line in lines],
        imports=[(source, _files_behind(source)) for source in sources],
    )


def _files_behind(source: ResultImport) -> QuerySet[KeptFile]:
    """Its own, or those of the draft that it confirmed."""
    uploads = source.confirmed_sheets.values("upload__source")
    return KeptFile.objects.filter(Q(source=source) | Q(source__in=uploads)).order_by("id").defer("content")


def _change_excuse(request: HttpRequest, evening: Evening, form: ExcuseForm) -> str:
    """Do what was asked, and say what was done."""
    if form.is_bound:
        players, reason = players_in(form.cleaned_data["who"]), form.cleaned_data["reason"]
        done = _("This evening no longer counts for %(names)s.")
    else:
        players, reason = players_in(request.POST.get("count_again", "")), ""
        done = _("This evening counts again for %(names)s.")
    excuse(evening, players, reason)
    return done % {"names": together(players)}


@permission_required("club.change_score", raise_exception=True)
def kept_file(request: HttpRequest, file_id: int) -> HttpResponse:
    file = get_object_or_404(KeptFile, id=file_id)
    # Always as a download: shown in the browser, an XML file could run a script on this site.
    response = HttpResponse(bytes(file.content), "application/octet-stream")
    response["Content-Disposition"] = str(content_disposition_header(True, file.name or "uitslag.txt"))
    return response


@permission_required("club.delete_score", raise_exception=True)
def undo(request: HttpRequest, import_id: int) -> HttpResponse:
    if not (source := ResultImport.objects.filter(id=import_id).first()):
        messages.warning(request, _("That entry has been undone or removed already."))
        return redirect("admin:index")
    imported = list(source.evenings.select_related("evening").order_by("evening__date"))
    consequence = ngettext(
        "The result of %(count)s evening goes back to what it was.",
        "The results of %(count)s evenings go back to what they were.",
        len(imported),
    )
    along = _(
        "The files, spellings, federation numbers and new players that came with it go too, except players and numbers "
        "that have been edited or confirmed by a member list since."
    )
    if source.confirmed_sheets.filter(was_draft=True).exists():
        along = _("The draft keeps its file, names and corrections.")
    # An evening that the import made goes with it.
    staying = [each.evening_id for each in imported if each.fields_before is not None]
    return ask_then_do(
        request,
        title=_("Undo this entry"),
        consequence=f"{consequence % {'count': len(imported)}} {along}",
        action=lambda: undo_import(source),
        done=_("It is undone, and the rankings are recalculated."),
        back=reverse("evening_result", args=staying[-1:]) if staying else reverse("admin:index"),
    )
