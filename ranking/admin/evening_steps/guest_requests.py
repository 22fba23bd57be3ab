"""The committee's answer to members who want to bring a new guest."""

from collections.abc import Sequence
from typing import Any

from django import forms
from django.contrib import messages
from django.contrib.auth.decorators import permission_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from club.formats.names import tidy
from club.models import Evening, GuestRequest, Player
from club.services.name_matching import Roster, Written
from club.services.refusal import Refusal
from ranking.admin.base import committee_page
from ranking.admin.evening_steps.desk_forms import StartValueField, players_in
from ranking.admin.evening_steps.steps import step_url
from ranking.queries.sign_off.guests import may_mean, requests_for, waiting_for
from ranking.queries.sign_off.wording import describe
from ranking.services.sign_off import guests

NEW_GUEST = "new"


class AnswerForm(forms.Form):
    who = forms.ChoiceField(label=_("Who is meant?"), widget=forms.RadioSelect)
    name = forms.CharField(label=_("Name"), max_length=100)
    start_value = StartValueField(_("For a new guest. It may be left empty."))
    federation_number = forms.IntegerField(label=_("Federation number"), required=False, min_value=0, max_value=10**15)
    asked_name = forms.CharField(widget=forms.HiddenInput)

    def __init__(self, data: Any, asked: GuestRequest, roster: Roster) -> None:
        prefix = f"guest{asked.id}"
        initial = {"name": asked.name, "asked_name": asked.name}
        super().__init__(data if prefix in data else None, prefix=prefix, initial=initial, label_suffix="")
        self.asked = asked
        known = [(str(each.id), roster.label(each)) for each in may_mean(asked, roster)]
        who: Any = self.fields["who"]
        who.choices = [*known, (NEW_GUEST, gettext("A new guest"))]
        if not known:
            who.widget, who.initial = forms.HiddenInput(), NEW_GUEST

    @property
    def guest(self) -> Player | Written:
        answer = self.cleaned_data
        if answer["who"] == NEW_GUEST:
            return Written(tidy(answer["name"]), answer["federation_number"] or None)
        return players_in(answer["who"], 1)[0]


@permission_required("club.change_attendance", raise_exception=True)
def guest_requests(request: HttpRequest, evening_id: int) -> HttpResponse:
    evening = get_object_or_404(Evening, id=evening_id)
    roster = Roster.load()
    answers = [AnswerForm(request.POST, asked, roster) for asked in requests_for(evening)]
    reasons: Sequence[str] = ()
    if request.method == "POST":
        try:
            if _answer(request, answers):
                return redirect(request.path if waiting_for(evening) else step_url(evening, "attendance"))
        except Refusal as refusal:
            reasons = refusal.reasons
            if not any(form.is_bound and not _is_out_of_date(form) for form in answers):
                answers = [AnswerForm({}, asked, roster) for asked in requests_for(evening)]
    return committee_page(
        request, "evening/guest_requests", gettext("Guests of members"), evening=evening, forms=answers, reasons=reasons
    )


def _is_out_of_date(form: AnswerForm) -> bool:
    """Whether the member has asked for someone else since the page was opened."""
    return bool(form["asked_name"].data != form.asked.name)


def _answer(request: HttpRequest, answers: list[AnswerForm]) -> bool:
    """Carry out the button that was pressed. False if its form has to be corrected first."""
    form = next((each for each in answers if each.is_bound), None)
    if form is None or _is_out_of_date(form):
        raise guests.no_longer_asked()
    if request.POST[str(form.prefix)] == "decline":
        guests.decline(form.asked)
        messages.success(request, gettext("Declined. %(name)s sees this on their page.") % {"name": form.asked.player})
        return True
    if form.is_valid():
        notice = guests.approve(form.asked, form.guest, form.cleaned_data["start_value"], request.user.get_username())
        messages.success(request, describe(notice))
    return form.is_valid()
