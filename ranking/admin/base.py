"""What the committee's pages share."""

from collections.abc import Callable
from contextlib import nullcontext
from typing import Any, TypeVar

from django import forms
from django.contrib import admin, messages
from django.db import models
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.template.response import TemplateResponse

from club.models import Competition
from club.services.refusal import Refusal
from club.services.transactions import write_transaction
from ranking.admin.site import site
from ranking.web.date_fields import DateInput, TimeInput

Model = TypeVar("Model", bound=models.Model)


class ServiceAdmin(admin.ModelAdmin[Model]):
    """An admin that saves through a service. When that refuses, the form comes back with the reason and the input."""

    formfield_overrides = {models.DateField: {"widget": DateInput}, models.TimeField: {"widget": TimeInput}}
    show_facets = admin.ShowFacets.NEVER

    def changeform_view(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        if request.method == "POST":
            try:
                with write_transaction():
                    return super().changeform_view(request, *args, **kwargs)
            except Refusal as refusal:
                request.refused_because = refusal.reasons  # type: ignore[attr-defined]
        return super().changeform_view(request, *args, **kwargs)

    def get_form(self, request: HttpRequest, obj: Model | None = None, change: bool = False, **kwargs: Any) -> Any:
        form: Any = super().get_form(request, obj, change, **kwargs)
        if competition := form.base_fields.get("competition"):
            _settle_competition(competition, is_stored=obj is not None)
        if not (reasons := getattr(request, "refused_because", ())):
            return form

        class Refused(form):  # type: ignore[misc]
            def clean(self) -> None:
                raise forms.ValidationError(list(reasons))

        return Refused

    def construct_change_message(self, request: HttpRequest, form: Any, formsets: Any, add: bool = False) -> Any:
        """Django would note each field under its English label, and not find that in the catalogue again."""
        message = super().construct_change_message(request, form, formsets, add)
        if form.changed_data and not add:
            message[0]["changed"]["fields"] = [str(form[name].label) for name in form.changed_data]
        return message

    def delete_view(self, request: HttpRequest, object_id: str, extra_context: Any = None) -> HttpResponse:
        try:
            with write_transaction() if request.method == "POST" else nullcontext():
                return super().delete_view(request, object_id, extra_context)
        except Refusal as refusal:
            messages.error(request, str(refusal))
            return redirect(f"admin:{self.opts.app_label}_{self.opts.model_name}_change", object_id)

    def get_deleted_objects(self, objs: Any, request: HttpRequest) -> Any:
        """Leave out the figures that go along: they are derived, and would bury the question."""
        *_listed, protected = super().get_deleted_objects(objs, request)
        return [str(obj) for obj in objs], {self.opts.verbose_name_plural: len(objs)}, set(), protected[:10]


def _settle_competition(field: Any, is_stored: bool) -> None:
    """Do not ask for the competition where there is no choice. It stays in the form, for the uniqueness checks."""
    competitions = list(Competition.objects.all()[:2])
    if len(competitions) == 1:
        field.initial, field.widget = competitions[0], forms.HiddenInput()
    field.disabled = is_stored or len(competitions) == 1


def committee_page(request: HttpRequest, template: str, title: object, **context: Any) -> HttpResponse:
    return TemplateResponse(
        request, f"committee/{template}.html", site.each_context(request) | {"title": title, **context}
    )


def ask_then_do(
    request: HttpRequest, *, title: str, consequence: str, action: Callable[[], object], done: str, back: str
) -> HttpResponse:
    """A page that says what will happen, with one button to make it happen."""
    if request.method != "POST":
        return committee_page(request, "confirm", title, consequence=consequence, back=back)
    try:
        action()
        messages.success(request, done)
    except Refusal as refusal:
        messages.error(request, str(refusal))
    return redirect(back)
