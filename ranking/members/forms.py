"""The forms on a member's page."""

import datetime
from typing import Any

from django import forms
from django.utils import timezone
from django.utils.crypto import salted_hmac
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from club.models import Notice, Player
from club.services.name_matching import Roster
from ranking.queries.sign_off.plans import Plan
from ranking.web.date_fields import DateInput, require_period


def key_of(player: Player) -> str:
    """What stands for a player in a list of names. Their id would tell who the public's `Anonymous 41` is."""
    return salted_hmac("partner", str(player.id)).hexdigest()[:20]


class NoticeForm(forms.Form):
    """What a button sends. Whether it may be done is for the service to say."""

    kind = forms.ChoiceField(choices=Notice.Kind)
    evening = forms.IntegerField(min_value=1, max_value=10**15)
    other = forms.CharField(required=False)
    partner_too = forms.BooleanField(required=False)

    def clean_other(self) -> Player | None:
        """An id will do as well, unless the answer to it would give a hidden name away."""
        if not (chosen := self.cleaned_data["other"]):
            return None
        for player in Player.objects.all():
            if chosen == key_of(player) or (chosen == str(player.id) and not player.hides_name):
                return player
        raise forms.ValidationError(gettext("Choose whom you are coming with."))


def possible_partners(plan: Plan) -> list[tuple[str, str]]:
    """Everyone, available or not: a list of who is free would show who is away from home."""
    roster, day = Roster.load(), plan.evening.date

    def label(player: Player) -> str:
        # Namesakes are told apart by their id.
        tag = "" if player.hides_name else roster.label(player, public=True).removeprefix(player.name)
        return player.surname_first + tag

    return [
        (key_of(each), label(each))
        for each in roster.by_id.values()
        if each not in (plan.player, plan.regular_partner) and not (each.has_left(day) or each.is_erased)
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
