"""Admin forms that save only what their user has changed, so that a colleague's change to another field stands."""

from typing import Any

from django import forms
from django.contrib import messages
from django.http import HttpRequest
from django.utils.translation import gettext as _


def merging(form: Any, request: HttpRequest) -> Any:
    """A subclass that sends back each field's value as its page had it, and takes today's where that was left alone."""

    class Merging(form):  # type: ignore[misc]
        def __init__(self, *args: Any, **kwargs: Any) -> None:
            super().__init__(*args, **kwargs)
            if self.instance.pk is not None:
                for field in self.fields.values():
                    field.show_hidden_initial = not field.disabled
                if self.is_bound and (kept := _bring_up_to_date(self)):
                    sentence = _("Someone else had changed this meanwhile, and that stays: %(fields)s.")
                    messages.warning(request, sentence % {"fields": ", ".join(kept)})

    return Merging


def _bring_up_to_date(form: forms.BaseForm) -> list[str]:
    """Returns the labels of the fields that took someone else's value."""
    data: Any = form.data.copy()  # type: ignore[attr-defined]
    kept = []
    for field in form:
        if not field.field.show_hidden_initial:
            continue
        stored = field.field.prepare_value(field.initial)
        text = "" if stored is None else str(stored)
        if field.html_initial_name in data and field.name not in form.changed_data:
            if _differs(field.field, text, data[field.html_initial_name]):
                kept.append(str(field.label))
            data[field.html_name] = text
        data[field.html_initial_name] = text
    form.data = data
    vars(form).pop("changed_data", None)
    return kept


def _differs(field: forms.Field, stored: str, seen: str) -> bool:
    try:
        return bool(field.to_python(stored) != field.to_python(seen.replace("\r\n", "\n")))
    except forms.ValidationError:
        return True
