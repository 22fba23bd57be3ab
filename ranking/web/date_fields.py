"""Dates in forms, for the members' pages and the committee's."""

from typing import Any

from django import forms
from django.utils.translation import gettext as _


class DateInput(forms.DateInput):
    """The browser's own date picker, which suits a tablet better than the admin's."""

    input_type = "date"

    def __init__(self, attrs: dict[str, Any] | None = None) -> None:
        super().__init__(attrs, format="%Y-%m-%d")


def require_period(form: forms.Form, first: str, last: str) -> None:
    """A period of more than a year is a slip in the year."""
    if not form.errors and not 0 <= (form.cleaned_data[last] - form.cleaned_data[first]).days <= 400:
        form.add_error(last, _("Choose a last day within a year after the first."))


class TimeInput(forms.TimeInput):
    input_type = "time"

    def __init__(self, attrs: dict[str, Any] | None = None) -> None:
        super().__init__(attrs, format="%H:%M")
