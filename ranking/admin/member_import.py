"""Importing a list of members."""

from collections.abc import Callable
from functools import cached_property, partial
from typing import Any

from django import forms
from django.contrib import messages
from django.contrib.auth.decorators import permission_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.html import format_html
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from club.formats.members import read_members
from club.formats.remarks import collecting_remarks
from club.formats.values import parse_whole_number
from club.models import Competition
from club.models.competition_names import with_competition
from club.services.file_remarks import worded
from club.services.refusal import Refusal, reading
from ranking.admin.base import committee_page
from ranking.admin.uploads import contents_of, pack, paste_box, unpack
from ranking.services.calendar.competitions import first_competition
from ranking.services.players.member_import import import_members
from ranking.services.players.member_import_report import MemberImportReport
from ranking.services.write_frame.guard import previewing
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
    skip_start_values = forms.BooleanField(label=_("Skip the start values: no ranking changes"), required=False)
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

    @cached_property
    def file(self) -> tuple[str, bytes]:
        """Its name, which is empty for pasted text, and its content."""
        return unpack(self.cleaned_data["packed"])[0]


@permission_required(["club.add_player", "club.add_regularpair", "ranking.add_startvalue"], raise_exception=True)
def import_list(request: HttpRequest) -> HttpResponse:
    form = MembersForm(request.POST, request.FILES) if request.method == "POST" else MembersForm()
    reasons = list(map(str, form.non_field_errors()))
    if form.is_valid():
        try:
            return _store(request, form) if "confirm" in request.POST else _preview(request, form)
        except Refusal as refusal:
            reasons += refusal.reasons
    return committee_page(request, "members_upload", gettext("Import members"), form=form, reasons=reasons)


def _preview(request: HttpRequest, form: MembersForm) -> HttpResponse:
    with collecting_remarks() as remarks:
        run = _import_asked_for(request, form)
    with previewing() as preview:
        report = run()
    return committee_page(
        request,
        "members_preview",
        gettext("Check and confirm"),
        form=form,
        report=report,
        remarks=worded(remarks, form.file[0]),
        consequences=preview.consequences,
        doubts=[(row, alike, request.POST.get(f"same-{row.row}")) for row, alike in report.doubts],
        has_start_values=any(row.start_value is not None for _player, row in report.members),
    )


def _store(request: HttpRequest, form: MembersForm) -> HttpResponse:
    report, competition = _import_asked_for(request, form)(), form.cleaned_data["competition"]
    done = with_competition(report.summary, competition.id)
    if report.start_values and (season := competition.seasons.filter(starts_on__lte=report.day).first()):
        address = reverse("players", args=[competition.slug, season.name])
        done = format_html('{} <a href="{}">{}</a>', done, address, gettext("See the ranking"))
    messages.success(request, done)
    return redirect("admin:club_player_changelist")


def _import_asked_for(request: HttpRequest, form: MembersForm) -> Callable[[], MemberImportReport]:
    """The file is read here, so that it does not hold up other writers."""
    asked = form.cleaned_data
    name, data = form.file
    with reading(name):
        rows = read_members(data)
    answers = {row.row: parse_whole_number(request.POST.get(f"same-{row.row}", "")) for row in rows}
    same_as = {row: player_id for row, player_id in answers.items() if player_id}
    return partial(import_members, asked["competition"], rows, name, asked["date"], same_as, asked["skip_start_values"])
