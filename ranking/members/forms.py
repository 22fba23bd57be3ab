"""The forms on a member's page."""

import datetime
from collections.abc import Sequence
from typing import Any

from django import forms
from django.utils import timezone
from django.utils.crypto import salted_hmac
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from club.models import Notice, Player
from club.models.player import Pair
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

    usual = plan.trio.players if plan.trio else (plan.player, plan.regular_partner)
    return [
        (key_of(each), label(each))
        for each in roster.by_id.values()
        if each not in usual and not (each.has_left(day) or each.is_erased)
    ]


def trio_buttons(plan: Plan) -> dict[str, Any]:
    """What `trio_choice.html` needs."""
    if not plan.trio:
        return {}
    return {
        "rest_choices": [(each, key_of(each), plan.trio.others(each)) for each in plan.may_be_told_to_rest],
        "absent_mates": [(each, key_of(each)) for each in plan.absent_mates],
    }


class AbsenceForm(forms.Form):
    prefix = "away"
    first_day = forms.DateField(label=_("First day"), widget=DateInput)
    last_day = forms.DateField(label=_("Last day"), widget=DateInput)
    partner = forms.ChoiceField(label=_("Who"), widget=forms.RadioSelect)

    def __init__(self, data: Any, partners: list[Player], trios: Sequence[Pair] = ()) -> None:
        super().__init__(data if self.prefix in data else None, label_suffix="")
        companies: list[Sequence[Player]] = [*trios, *([each] for each in partners)]
        self.partners = {"-".join(str(each.id) for each in company): company for company in companies}
        together = [
            (key, gettext("%(name)s and I") % {"name": ", ".join(map(str, company))})
            for key, company in self.partners.items()
        ]
        who: Any = self.fields["partner"]
        who.choices = [*together, (0, gettext("Only I"))]
        if not partners:
            who.widget, who.initial = forms.HiddenInput(), 0

    def clean(self) -> None:
        require_period(self, "first_day", "last_day")
        if not self.errors and self.cleaned_data["first_day"] > timezone.localdate() + datetime.timedelta(days=730):
            self.add_error("first_day", gettext("Check the year of %(date)s.") % {"date": self["first_day"].data})
