from typing import Any

from django import forms
from django.core.files.uploadedfile import UploadedFile
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from club.formats.limits import MAX_FILE_BYTES
from club.models import Competition, Evening
from club.models.evening import MAX_SITTING
from ranking.admin.base import DateInput, SeveralFilesInput
from ranking.services.competitions import first_competition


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
    pasted = forms.CharField(
        label=_("Or paste the result here"), widget=forms.Textarea({"rows": 6}), required=False, strip=False
    )

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["date"].help_text = _("Only needed if the file has no date.")

    def clean(self) -> None:
        uploads: list[UploadedFile] = self.cleaned_data.get("uploads") or []
        pasted = self.cleaned_data.get("pasted", "")
        if bool(uploads) == bool(pasted.strip()):
            raise forms.ValidationError(gettext("Choose a file or paste a result: one of the two."))
        if sum(upload.size or 0 for upload in uploads) > MAX_FILE_BYTES:
            sentence = gettext("An upload can be at most %(limit)s MB. Send it in parts.")
            raise forms.ValidationError(sentence % {"limit": MAX_FILE_BYTES // 2**20})
        self.contents = [(upload.name or "", upload.read()) for upload in uploads] or [("", pasted.encode())]


class EntryForm(EveningChoiceForm):
    replace = forms.BooleanField(label=_("Replace the result that is there"), required=False)
    add_players = forms.BooleanField(label=_("Add all other unknown names as members"), required=False)
    revision_seen = forms.IntegerField(widget=forms.HiddenInput, required=False)
    # The uploaded files, carried along so that nothing is stored until the result is confirmed.
    packed_files = forms.CharField(widget=forms.HiddenInput, required=False)
    # Several evenings are shown as a summary. A single one goes into the rows of the form.
    is_archive = forms.BooleanField(widget=forms.HiddenInput, required=False)
