"""Importing a list of members."""

from typing import Any

from django import forms
from django.contrib import messages
from django.contrib.auth.decorators import permission_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from club.formats.members import read_members
from club.formats.values import parse_whole_number
from club.models import Competition
from club.services.refusal import Refusal, reading
from club.services.transactions import write_transaction
from ranking.admin.base import committee_page
from ranking.admin.uploads import Contents, contents_of, pack, paste_box, unpack
from ranking.services.calendar.competitions import first_competition
from ranking.services.players.member_import import MemberImportReport, import_members
from ranking.web.date_fields import DateInput


class MembersForm(forms.Form):
    upload = forms.FileField(label=_("File"), required=False, allow_empty_file=True)
    pasted = paste_box(_("Or paste the list here"))
    competition = forms.ModelChoiceField(Competition.objects.all(), label=_("Competition"), empty_label=None)
    date = forms.DateField(
        label=_("Pairs and start values hold from"),
        widget=DateInput,
        required=False,
        help_text=_("Leave it empty for: from the next result."),
    )
    packed = forms.CharField(widget=forms.HiddenInput, required=False)

    def __init__(self, data: Any = None, files: Any = None) -> None:
        super().__init__(data, files, label_suffix="", initial={"competition": first_competition()})
        self.fields["competition"].disabled = Competition.objects.count() == 1

    def clean(self) -> None:
        if not self.cleaned_data.get("packed"):
            upload = self.cleaned_data.get("upload")
            self.cleaned_data["packed"] = pack(
                contents_of([upload] if upload else [], self.cleaned_data.get("pasted", ""))
            )


@permission_required(["club.add_player", "club.add_regularpair", "ranking.add_startvalue"], raise_exception=True)
def import_list(request: HttpRequest) -> HttpResponse:
    form = MembersForm(request.POST, request.FILES) if request.method == "POST" else MembersForm()
    reasons = list(map(str, form.non_field_errors()))
    if form.is_valid():
        try:
            report = _import(request, form, unpack(form.cleaned_data["packed"]))
        except Refusal as refusal:
            reasons += refusal.reasons
        else:
            if "confirm" not in request.POST:
                return committee_page(
                    request, "members_preview", gettext("Check and confirm"), form=form, report=report
                )
            messages.success(request, report.summary)
            return redirect("admin:club_player_changelist")
    return committee_page(request, "members_upload", gettext("Import members"), form=form, reasons=reasons)


def _import(request: HttpRequest, form: MembersForm, contents: Contents) -> MemberImportReport:
    name, data = contents[0]
    with reading(name):
        rows = read_members(data)
    answers = {row.row: parse_whole_number(request.POST.get(f"same-{row.row}", "")) for row in rows}
    same_as = {row: player_id for row, player_id in answers.items() if player_id}
    with write_transaction(dry_run="confirm" not in request.POST):
        return import_members(form.cleaned_data["competition"], rows, name, form.cleaned_data["date"], same_as)
