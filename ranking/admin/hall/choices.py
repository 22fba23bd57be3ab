"""The forms with which the director starts an evening, and changes those choices during it."""

from collections.abc import Sequence
from dataclasses import asdict, fields

from django import forms
from django.http import HttpRequest
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from club.models import Scoresheet
from club.scoring.evening import BoardMethod
from club.services.bridgemate_access import current_access
from ranking.queries.bridgemate.sessions import session_in_use
from ranking.queries.lineups.lineup import Lineup
from ranking.services.hall.starting import Choices

LONGEST_ROUND = 120


def _lines_field(label: StrOrPromise, letters: Sequence[str], required: bool) -> forms.Field:
    return forms.MultipleChoiceField(
        label=label,
        choices=[(letter, gettext("Line %(letter)s") % {"letter": letter}) for letter in letters],
        required=required,
        widget=forms.CheckboxSelectMultiple,
        error_messages={"required": _("Tick at least one line.")},
    )


class ChoicesForm(forms.Form):
    prefix = "choices"

    method = forms.TypedChoiceField(label=_("Scoring"), choices=Scoresheet.Method.choices, coerce=BoardMethod)
    round_minutes = forms.IntegerField(label=_("Minutes in a round"), min_value=1, max_value=LONGEST_ROUND)
    across = forms.BooleanField(label=_("All lines play the same cards, and are compared together"), required=False)
    asks_lead = forms.BooleanField(label=_("Tables also enter the lead"), required=False)
    shows_percentage = forms.BooleanField(label=_("Tables see their score so far on a board"), required=False)

    def __init__(self, request: HttpRequest, choices: Choices, letters: Sequence[str], has_bridgemates: bool) -> None:
        is_sent = self.prefix in request.POST
        super().__init__(request.POST if is_sent else None, initial=asdict(choices), label_suffix="")
        self.letters = letters
        if len(letters) < 2:
            del self.fields["across"]
        if has_bridgemates:
            self.fields["bridgemate_lines"] = _lines_field(_("Lines with Bridgemates"), letters, required=False)

    def clean_bridgemate_lines(self) -> tuple[str, ...]:
        """A page from before a colleague chose these lines must not take them off again."""
        ticked = tuple(self.cleaned_data["bridgemate_lines"])
        is_untouched = ticked == tuple(self.data.get("bridgemates_seen", ""))
        return tuple(self.initial["bridgemate_lines"]) if is_untouched else ticked

    @property
    def choices(self) -> Choices:
        names = {field.name for field in fields(Choices)}
        return Choices(**{name: value for name, value in self.cleaned_data.items() if name in names})


class StartForm(ChoicesForm):
    prefix = "start"

    def __init__(self, request: HttpRequest, lineup: Lineup) -> None:
        letters = [line.letter for line in lineup.lines if line.movement]
        in_use = session_in_use()
        self.evening_on_bridgemates = in_use.live.evening if in_use else None
        super().__init__(request, Choices.usual(lineup.evening.competition), letters, bool(current_access()))
        if in_use:
            self.initial["bridgemate_lines"] = ()
        if len(letters) > 1:
            self.fields["lines"] = _lines_field(_("Lines that are scored here"), letters, required=True)
            self.initial["lines"] = letters
            self.order_fields([name for name in self.fields if name != "bridgemate_lines"])

    def clean_bridgemate_lines(self) -> tuple[str, ...]:
        return tuple(self.cleaned_data["bridgemate_lines"])

    @property
    def lines(self) -> list[str]:
        return list(self.cleaned_data.get("lines", self.letters))
