"""The forms that say which evening a result is for."""

from typing import Any

from django import forms
from django.urls import reverse
from django.utils.translation import gettext_lazy as _

from club.models import Competition, Evening
from club.models.evening import MAX_SITTING
from ranking.admin.uploads import SeveralFilesInput, contents_of, paste_box
from ranking.services.calendar.competitions import first_competition
from ranking.web.date_fields import DateInput

MAX_DIVISOR = 200


class EveningChoiceForm(forms.Form):
    """Which evening a result is for, and how it was scored."""

    competition = forms.ModelChoiceField(Competition.objects.all(), label=_("Competition"), empty_label=None)
    date = forms.DateField(label=_("Date"), widget=DateInput, required=False)
    sitting = forms.IntegerField(label=_("Sitting"), min_value=1, max_value=MAX_SITTING, required=False)
    scoring = forms.ChoiceField(label=_("Scoring"), choices=Evening.Scoring.choices, required=False)
    divisor = forms.IntegerField(
        label=_("Boards or matches"),
        min_value=1,
        max_value=MAX_DIVISOR,
        required=False,
        help_text=_("For IMPs or VP that are totals: over how many boards or matches."),
    )
    not_counting = forms.BooleanField(label=_("Does not count for the ranking"), required=False)

    def __init__(self, *args: Any, evening: Evening | None, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.label_suffix = ""
        self.evening = evening
        self.initial["competition"] = evening.competition if evening else first_competition()
        if evening:
            self.initial.update({"date": evening.date, "sitting": evening.sitting, "not_counting": not evening.counts})
            self.initial.update({"scoring": evening.scoring, "divisor": evening.divisor})
            self.settle("competition", "date", "sitting")
        elif Competition.objects.count() == 1:
            self.settle("competition")

    @property
    def evening_meant(self) -> Evening | None:
        """The page's own evening, or the one that the fields name, which is unsaved if it does not exist yet."""
        if self.evening or not self.is_valid() or not self.cleaned_data["date"]:
            return self.evening
        when = {name: self.cleaned_data[name] for name in ("competition", "date")}
        when["sitting"] = self.cleaned_data["sitting"] or 1
        return Evening.objects.filter(**when).first() or Evening(**when)

    @property
    def action(self) -> str:
        """Not quite the form's own address: a browser forgets a page to which it posts, and Back needs that page."""
        return reverse("enter_result", args=[self.evening.id] if self.evening else []) + "?verder"

    @property
    def counts(self) -> bool | None:
        """Only a form about one evening knows whether it counts. Otherwise an unticked box leaves that as planned."""
        is_ticked = self.cleaned_data["not_counting"]
        return not is_ticked if is_ticked or self.evening else None

    def settle(self, *names: str) -> None:
        for name in names:
            self.fields[name].disabled = True

    @property
    def unusual_fields(self) -> list[forms.BoundField]:
        """What an ordinary evening does not need, and the page therefore folds away."""
        return [
            field
            for name in ("sitting", "scoring", "divisor", "not_counting")
            if not (field := self[name]).field.disabled
        ]

    @property
    def is_unusual(self) -> bool:
        ordinary = (None, "", False, 1, "1", Evening.Scoring.PAIRS)
        return any(field.errors or field.value() not in ordinary for field in self.unusual_fields)


class UploadForm(EveningChoiceForm):
    uploads = forms.Field(label=_("File from the scoring program"), widget=SeveralFilesInput, required=False)
    pasted = paste_box(_("Or paste the result here"))

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["date"].help_text = _("Only needed if the file has no date.")

    def clean(self) -> None:
        self.contents = contents_of(self.cleaned_data.get("uploads") or [], self.cleaned_data.get("pasted", ""))


class EntryForm(EveningChoiceForm):
    replace = forms.BooleanField(label=_("Replace the result that is there"), required=False)
    add_players = forms.BooleanField(
        label=_("Add the other names as members, unless they are very like a known one"), required=False
    )
    # The uploaded files, carried along so that nothing is stored until the result is confirmed.
    packed_files = forms.CharField(widget=forms.HiddenInput, required=False)
    # What the reader said about them, a sentence a line.
    file_remarks = forms.CharField(widget=forms.HiddenInput, required=False)
    # Several evenings are shown as a summary. A single one goes into the rows of the form.
    is_archive = forms.BooleanField(widget=forms.HiddenInput, required=False)
    # What was stored when the rows were last filled from it. A row that is gone since is meant to go.
    stored_seen = forms.CharField(widget=forms.HiddenInput, required=False)
    # The answer to the preview's question whether the lines were scored together.
    across = forms.NullBooleanField(widget=forms.HiddenInput, required=False)
    # The answer to the preview's question whether a pair that left halfway counts.
    leavers_overruled = forms.CharField(widget=forms.HiddenInput, required=False)
    # The file knows more of its rows than the form shows, such as their boards. They find that by their numbers.
    has_boards = forms.BooleanField(widget=forms.HiddenInput, required=False)


class DraftForm(EveningChoiceForm):
    """What is said of a Bridgemate file, besides who its pairs are."""

    across = forms.BooleanField(label=_("The lines played the same deals and are scored together"), required=False)
    add_players = EntryForm.base_fields["add_players"]
    packed_files = forms.CharField(widget=forms.HiddenInput)
    # Which line-up and lines the names on the page were filled in from.
    named_from = forms.CharField(widget=forms.HiddenInput, required=False)
    scoring = forms.ChoiceField(
        label=_("Scoring"), choices=[each for each in Evening.Scoring.choices if each[0] != Evening.Scoring.TEAMS]
    )
    divisor = None  # type: ignore[assignment]

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["date"].required = True

    @property
    def unusual_fields(self) -> list[forms.BoundField]:
        return [self[name] for name in ("sitting", "not_counting") if not self.fields[name].disabled]
