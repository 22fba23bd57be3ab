"""The page behind the one-time link that `serve` prints for an empty installation."""

from typing import Any

from django import forms
from django.contrib.auth import login
from django.contrib.auth.forms import UserCreationForm
from django.contrib.auth.models import User
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.dates import WEEKDAYS
from django.utils.translation import gettext_lazy as _
from django.views.decorators.cache import never_cache

from club.services.transactions import write_transaction
from ranking.admin.site import site
from ranking.page_frame.guarded import guarded
from ranking.services.accounts.first_setup import set_up_club, setup_is_allowed


class SetupForm(UserCreationForm[User]):
    club_name = forms.CharField(label=_("Name of the club"), max_length=100)
    weekday = forms.TypedChoiceField(label=_("Playing day"), choices=[("", ""), *WEEKDAYS.items()], coerce=int)
    field_order = ["club_name", "weekday"]

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, label_suffix="", **kwargs)
        self.fields["username"].help_text = self.fields["password2"].help_text = ""
        self.fields["username"].widget.attrs.pop("autofocus")
        self.fields["password1"].help_text = _("At least 8 characters, and not easy to guess.")


def _setup(request: HttpRequest, token: str) -> HttpResponse:
    if not setup_is_allowed(token):
        return render(request, "setup.html", status=404)
    form = SetupForm(request.POST or None)
    if not form.is_valid():
        return render(request, "setup.html", {"form": form})
    owner = form.save(commit=False)
    with write_transaction():
        if setup_is_allowed(token):
            set_up_club(form.cleaned_data["club_name"], form.cleaned_data["weekday"], owner)
            login(request, owner, "django.contrib.auth.backends.ModelBackend")
    return redirect("admin:index")


setup = never_cache(guarded(_setup, site.page))
