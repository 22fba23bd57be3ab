"""Dates in forms, for the members' pages and the committee's."""

import datetime
from typing import Any

from django import forms
from django.utils.translation import gettext as _

from club.services.calendar import YEARS

LONGEST_PERIOD = datetime.timedelta(days=400)


class DateInput(forms.DateInput):
    """The browser's own date picker, which suits a tablet better than the admin's."""

    input_type = "date"

    def __init__(self, attrs: dict[str, Any] | None = None) -> None:
        bounds = {"min": f"{YEARS[0]}-01-01", "max": f"{YEARS[-1]}-12-31"}
        super().__init__(bounds | (attrs or {}), format="%Y-%m-%d")


def require_period(form: forms.Form, first: str, last: str) -> None:
    """A period of more than a year is a slip in the year."""
    for name in (first, last):
        if (day := form.cleaned_data.get(name)) and day.year not in YEARS:
            form.add_error(name, _("Check the year of %(date)s.") % {"date": day.isoformat()})
    if form.errors:
        return
    if not form.cleaned_data[first] <= form.cleaned_data[last] <= form.cleaned_data[first] + LONGEST_PERIOD:
        form.add_error(last, _("Choose a last day within a year after the first."))


class TimeInput(forms.TimeInput):
    input_type = "time"

    def __init__(self, attrs: dict[str, Any] | None = None) -> None:
        super().__init__(attrs, format="%H:%M")
