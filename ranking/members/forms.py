"""The forms on a member's page."""

import datetime
from typing import Any

from django import forms
from django.utils import timezone
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from club.models import Notice, Player
from club.services.name_matching import Roster
from ranking.queries.sign_off.plans import Plan
from ranking.web.date_fields import DateInput, require_period


class NoticeForm(forms.Form):
    """What a button sends. Whether it may be done is for the service to say."""

    kind = forms.ChoiceField(choices=Notice.Kind)
    evening = forms.IntegerField(min_value=1, max_value=10**15)
    other = forms.ModelChoiceField(Player.objects.all(), required=False)
    partner_too = forms.BooleanField(required=False)


def possible_partners(plan: Plan) -> list[tuple[int, str]]:
    """Everyone, available or not: a list of who is free would show who is away from home."""
    roster, day = Roster.load(), plan.evening.date
    return [
        (each.id, each.surname_first + roster.label(each, public=True).removeprefix(each.name))
        for each in roster.by_id.values()
        if each not in (plan.player, plan.regular_partner) and not each.has_left(day)
    ]


class AbsenceForm(forms.Form):
    prefix = "away"
    first_day = forms.DateField(label=_("First day"), widget=DateInput)
    last_day = forms.DateField(label=_("Last day"), widget=DateInput)
    partner = forms.TypedChoiceField(label=_("Who"), widget=forms.RadioSelect, coerce=int)

    def __init__(self, data: Any, partners: list[Player]) -> None:
        super().__init__(data if self.prefix in data else None, label_suffix="")
        self.partners = {each.id: each for each in partners}
        together = [(each.id, gettext("%(name)s and I") % {"name": each}) for each in partners]
        who: Any = self.fields["partner"]
        who.choices = [*together, (0, gettext("Only I"))]
        if not partners:
            who.widget, who.initial = forms.HiddenInput(), 0

    def clean(self) -> None:
        require_period(self, "first_day", "last_day")
        if not self.errors and self.cleaned_data["first_day"] > timezone.localdate() + datetime.timedelta(days=730):
            self.add_error("first_day", gettext("Check the year of %(date)s.") % {"date": self["first_day"].data})
