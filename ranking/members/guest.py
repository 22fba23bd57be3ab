"""The page on which a member asks to bring a new guest."""

from collections.abc import Sequence

from django import forms
from django.http import HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext_lazy as _

from club.services.refusal import Refusal
from ranking.members.visit import Visit
from ranking.queries.sign_off.guests import request_in
from ranking.queries.sign_off.plans import Plan, evenings_to_come
from ranking.services.sign_off import guests


class GuestNameForm(forms.Form):
    name = forms.CharField(label=_("Your guest's first name and surname"), max_length=100)
    partner_stays_away = forms.BooleanField(required=False)


def bring_guest(visit: Visit, evening_id: str) -> HttpResponse:
    request, player = visit.request, visit.player
    if not (evening := evenings_to_come(player).to_play().filter(id=evening_id).first()):
        return redirect(visit.url)
    plan = Plan(player, evening)
    asked = request_in(plan)
    initial = {"name": asked and asked.name, "partner_stays_away": not asked or asked.partner_stays_away}
    form = GuestNameForm(request.POST if request.method == "POST" else None, initial=initial, label_suffix="")
    reasons: Sequence[str] = ()
    try:
        if "withdraw" in request.POST:
            guests.withdraw(player, evening)
            return redirect(visit.evening_url(evening.id))
        if form.is_valid():
            guests.ask_to_bring(player, evening, **form.cleaned_data)
            return redirect(visit.evening_url(evening.id))
    except Refusal as refusal:
        reasons = refusal.reasons
    return visit.render("guest", plan=plan, form=form, reasons=reasons)
