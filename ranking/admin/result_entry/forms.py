"""The forms that say which evening a result is for."""

from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from club.models import Competition, Evening
from club.models.evening import MAX_SITTING
from ranking.admin.uploads import SeveralFilesInput, contents_of, paste_box
from ranking.services.calendar.competitions import first_competition
from ranking.web.date_fields import DateInput


class EveningChoiceForm(forms.Form):
    """Which evening a result is for, and how it was scored."""

    competition = forms.ModelChoiceField(Competition.objects.all(), label=_("Competition"), empty_label=None)
    date = forms.DateField(label=_("Date"), widget=DateInput, required=False)
    sitting = forms.IntegerField(label=_("Sitting"), min_value=1, max_value=MAX_SITTING, required=False)
    scoring = forms.ChoiceField(label=_("Scoring"), choices=Evening.Scoring.choices, required=False)
    divisor = forms.IntegerField(
        label=_("Boards or matches"),
        min_value=1,
        max_value=200,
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
