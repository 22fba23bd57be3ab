"""The pages that upload and remove an evening's deals."""

from collections.abc import Sequence
from typing import Any

from django import forms
from django.contrib import messages
from django.contrib.auth.decorators import permission_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.urls import reverse
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from club.formats.limits import MAX_FILE_BYTES
from club.models import Evening
from club.services import double_dummy
from club.services.refusal import Refusal
from ranking.admin.base import ask_then_do, committee_page
from ranking.admin.result_entry.views import MOST_REASONS_SHOWN
from ranking.queries.boards.stored_deals import deal_sets
from ranking.rules.settings import LINES
from ranking.services.boards.deal_upload import import_deals, remove_deals

FEWEST_LINES_OFFERED = 6

may_change_deals = permission_required("club.change_score", raise_exception=True)


class DealsForm(forms.Form):
    upload = forms.FileField(
        label=_("File with the deals"),
        help_text=_("The PBN file of the dealing program, or a USEBIO or Bridgemate file with deals."),
        allow_empty_file=True,
    )
    line = forms.ChoiceField(label=_("Played by"), help_text=_("A line may have deals of its own."), required=False)

    def __init__(self, *args: Any, evening: Evening) -> None:
        super().__init__(*args)
        known = {
            *evening.scores.values_list("line", flat=True),
            *evening.published_lines.values_list("line", flat=True),
        }
        lines = sorted(known | set(LINES[:FEWEST_LINES_OFFERED]))
        choices = [(line, gettext("Line %(line)s") % {"line": line}) for line in lines]
        self.fields["line"].choices = [("", gettext("All lines")), *choices]  # type: ignore[attr-defined]


@may_change_deals
def upload(request: HttpRequest, evening_id: int) -> HttpResponse:
    evening = get_object_or_404(Evening, id=evening_id)
    form = DealsForm(*((request.POST, request.FILES) if request.method == "POST" else ()), evening=evening)
    reasons: Sequence[str] = ()
    if form.is_valid():
        file = form.cleaned_data["upload"]
        try:
            done = import_deals(evening, file.name, file.read(MAX_FILE_BYTES + 1), form.cleaned_data["line"])
            messages.success(request, done)
            return redirect("upload_deals", evening.id)
        except Refusal as refusal:
            reasons = refusal.reasons[:MOST_REASONS_SHOWN]
    context = {"evening": evening, "form": form, "reasons": reasons, "has_solver": double_dummy.has_solver()}
    return committee_page(request, "deals", gettext("Deals"), sets=deal_sets(evening), **context)


@may_change_deals
def remove(request: HttpRequest, evening_id: int) -> HttpResponse:
    evening = get_object_or_404(Evening, id=evening_id)
    return ask_then_do(
        request,
        title=gettext("Remove the deals of %(evening)s") % {"evening": evening},
        consequence=gettext("The cards of all boards are removed. The results and the rankings stay as they are."),
        action=lambda: remove_deals(evening),
        done=gettext("The deals are removed."),
        back=reverse("upload_deals", args=[evening.id]),
    )
