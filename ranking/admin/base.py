"""What the committee's pages share."""

from collections.abc import Callable, Iterator, Sequence
from copy import copy
from typing import Any, TypeVar

from django import forms
from django.contrib import admin, messages
from django.contrib.admin.utils import NestedObjects
from django.contrib.admin.widgets import RelatedFieldWidgetWrapper
from django.db import DEFAULT_DB_ALIAS, models
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.html import format_html
from django.utils.text import capfirst
from django.utils.translation import gettext

from club.models import Competition
from club.models.competition_names import names_competitions
from club.services.current_write import current_write
from club.services.refusal import Refusal
from ranking.admin.merged_forms import merging
from ranking.admin.site import site
from ranking.page_frame.guarded import forget_attempt, writing_if_posted
from ranking.page_frame.resending import AGREED_TO
from ranking.services.write_frame.guard import previewing
from ranking.web.date_fields import DateInput, TimeInput

Model = TypeVar("Model", bound=models.Model)


class ServiceAdmin(admin.ModelAdmin[Model]):
    """An admin that saves through a service. When that refuses, the form comes back with the reason and the input."""

    formfield_overrides = {models.DateField: {"widget": DateInput}, models.TimeField: {"widget": TimeInput}}
    show_facets = admin.ShowFacets.NEVER
    delete_confirmation_template = "committee/delete.html"

    def is_final(self, obj: Model) -> bool:
        """Whether the object can only be looked at."""
        return False

    def _shows_as_final(self, request: HttpRequest, obj: Model | None) -> bool:
        """A form from before it became final goes to the service, which says why not. "No access" would be untrue."""
        return obj is not None and request.method != "POST" and self.is_final(obj)

    def has_change_permission(self, request: HttpRequest, obj: Model | None = None) -> bool:
        return not self._shows_as_final(request, obj) and super().has_change_permission(request, obj)

    def has_delete_permission(self, request: HttpRequest, obj: Model | None = None) -> bool:
        return not self._shows_as_final(request, obj) and super().has_delete_permission(request, obj)

    def get_list_display(self, request: HttpRequest) -> list[Any]:
        first, *others = super().get_list_display(request)
        has_competition = any(field.name == "competition" for field in self.opts.fields)
        return [first, "competition", *others] if has_competition and names_competitions() else [first, *others]

    def get_list_select_related(self, request: HttpRequest) -> Any:
        related: Any = super().get_list_select_related(request)
        return [*related, "competition"] if related and "competition" in self.get_list_display(request) else related

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> Any:
        heading = {"title": capfirst(self.opts.verbose_name_plural)}
        return super().changelist_view(request, heading | (extra_context or {}))

    def formfield_for_dbfield(self, db_field: Any, request: HttpRequest, **kwargs: Any) -> Any:
        field: Any = super().formfield_for_dbfield(db_field, request, **kwargs)
        if field and db_field.unique:
            # Django's sentence gives the names of the model and the field capitals in mid-sentence.
            field.error_messages["unique"] = gettext("This is in use already. Fill in something else.")
        if field and isinstance(field.widget, RelatedFieldWidgetWrapper):
            # Its small icons change or remove the chosen player, where a volunteer expects to change the choice.
            field.widget = field.widget.widget
        return field

    def changeform_view(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        try:
            with writing_if_posted(request):
                return super().changeform_view(request, *args, **kwargs)
        except Refusal as refusal:
            forget_attempt(request)
            request.refused_because = refusal.reasons  # type: ignore[attr-defined]
        return super().changeform_view(request, *args, **kwargs)

    def get_form(self, request: HttpRequest, obj: Model | None = None, change: bool = False, **kwargs: Any) -> Any:
        form: Any = super().get_form(request, obj, change=change, **kwargs)
        reasons = getattr(request, "refused_because", ())
        form = merging(_refused(form, reasons) if reasons else form, request)
        # Last of all, because each subclass of a model form makes its fields anew.
        if competition := form.base_fields.get("competition"):
            _settle_competition(competition, is_stored=obj is not None)
        return form

    def get_formsets_with_inlines(self, request: HttpRequest, obj: Model | None = None) -> Iterator[Any]:
        for formset, inline in super().get_formsets_with_inlines(request, obj):
            formset.form = merging(formset.form, request)
            yield formset, inline

    def render_change_form(self, request: HttpRequest, context: dict[str, Any], *args: Any, **kwargs: Any) -> Any:
        if not names_competitions() and "competition" in context["adminform"].readonly_fields:
            context["adminform"].fieldsets = _without_competition(context["adminform"].fieldsets)
        inlines = [form for inline in context["inline_admin_formsets"] for form in inline.formset]
        context["form_contents"] = [form.initial for form in (context["adminform"].form, *inlines)]
        return super().render_change_form(request, context, *args, **kwargs)

    def construct_change_message(self, request: HttpRequest, form: Any, formsets: Any, add: bool = False) -> Any:
        """Django would note each field under its English label, and not find that in the catalogue again."""
        message = super().construct_change_message(request, form, formsets, add)
        if not add and (changed := [name for name in form.changed_data if name in form.fields]):
            message[0]["changed"]["fields"] = [str(form[name].label) for name in changed]
        return message

    def delete_view(self, request: HttpRequest, object_id: str, extra_context: Any = None) -> HttpResponse:
        try:
            with writing_if_posted(request):
                return super().delete_view(request, object_id, extra_context)
        except Refusal as refusal:
            forget_attempt(request)
            messages.error(request, str(refusal))
            return redirect(f"admin:{self.opts.app_label}_{self.opts.model_name}_change", object_id)

    def render_delete_form(self, request: HttpRequest, context: dict[str, Any]) -> Any:
        """The question comes with what a dry run of the deletion shows."""
        if not context["protected"]:
            try:
                with previewing() as preview:
                    self.delete_model(request, copy(context["object"]))
                    context["going_along"] = list(_deleted_with(self.model))
                context["consequences"] = preview.consequences
            except Refusal as refusal:
                context["reasons"] = refusal.reasons
        return super().render_delete_form(request, context)

    def get_deleted_objects(self, objs: Any, request: HttpRequest) -> Any:
        """Leave out the figures that go along: they are derived, would bury the question, and take a query each."""
        collector = NestedObjects(DEFAULT_DB_ALIAS, origin=objs)
        collector.collect(objs)
        protected = [_named_with_link(obj) for obj in collector.protected]
        return [str(obj) for obj in objs], {self.opts.verbose_name_plural: len(objs)}, set(), protected


def _refused(form: Any, reasons: Sequence[str]) -> Any:
    class Refused(form):  # type: ignore[misc]
        def clean(self) -> None:
            super().clean()
            raise forms.ValidationError(list(reasons))

    return Refused


def _named_with_link(obj: models.Model) -> str:
    kind = capfirst(obj._meta.verbose_name)
    if not site.is_registered(type(obj)):
        return f"{kind}: {obj}"
    page = reverse(f"admin:{obj._meta.app_label}_{obj._meta.model_name}_change", args=[obj.pk])
    return format_html('{}: <a href="{}">{}</a>', kind, page, obj)


def _deleted_with(model: type[models.Model]) -> Iterator[str]:
    journal = current_write().journal
    for other in journal.models:
        count = sum(change.after is None for change in journal.changes(other))
        if count and other is not model and not other._meta.auto_created:
            yield f"{other._meta.verbose_name_plural} ({count})"


def _without_competition(fieldsets: Any) -> list[Any]:
    return [
        (heading, {**options, "fields": [name for name in options["fields"] if name != "competition"]})
        for heading, options in fieldsets
    ]


def _settle_competition(field: Any, is_stored: bool) -> None:
    """Do not ask for the competition where there is no choice. It stays in the form, for the uniqueness checks."""
    competitions = list(Competition.objects.all()[:2])
    if len(competitions) == 1:
        field.initial, field.widget = competitions[0], forms.HiddenInput()
    field.disabled = is_stored or len(competitions) == 1


committee_page = site.page


def ask_then_do(
    request: HttpRequest,
    *,
    title: str,
    consequence: str,
    action: Callable[[], object],
    done: str,
    back: str,
    has_dry_run: bool = True,
) -> HttpResponse:
    """A page that says what will happen, with one button to make it happen.

    A dry run of the action adds who moves, or says why it cannot be done. Without one, `consequence` has to say it all.
    """
    if request.method != "POST":
        context: dict[str, Any] = {"consequences": None}
        try:
            if has_dry_run:
                with previewing() as preview:
                    action()
                context["consequences"] = preview.consequences
        except Refusal as refusal:
            context["reasons"] = refusal.reasons
        return committee_page(request, "confirm", title, consequence=consequence, back=back, **context)
    if AGREED_TO not in request.POST:
        request.guard.agreed_to = None  # type: ignore[attr-defined]
    try:
        action()
        messages.success(request, done)
    except Refusal as refusal:
        messages.error(request, str(refusal))
    return redirect(back)
