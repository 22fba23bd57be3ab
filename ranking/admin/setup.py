"""The pages behind the one-time link for an installation without an account: a new club, or a backup of one."""

from typing import Any

from django import forms
from django.contrib.auth import login
from django.contrib.auth.forms import UserCreationForm
from django.contrib.auth.models import User
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.dates import WEEKDAYS
from django.utils.translation import gettext_lazy as _
from django.views.decorators.cache import never_cache

from club.models import Club, Competition, Player
from club.services.backups.lost_data import backups_of_lost_data, set_backups_aside
from club.services.transactions import write_transaction
from ranking.admin.backups.restoring import described, restore_pages
from ranking.admin.site import site
from ranking.page_frame.guarded import guarded
from ranking.services.accounts.first_setup import set_up_club, setup_is_allowed

NEW_CLUB = "nieuw"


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
    weekday = Competition.objects.values_list("weekday", flat=True).first()
    form = SetupForm(request.POST or None, initial={"club_name": Club.get().name, "weekday": weekday})
    lost, is_new_club = backups_of_lost_data(), NEW_CLUB in request.GET or NEW_CLUB in request.POST
    if not form.is_valid() or (lost and not is_new_club):
        context = {"lost": lost and described(lost[-1]), "is_new_club": is_new_club, "token": token}
        return render(request, "setup.html", {"form": form, "has_players": Player.objects.exists(), **context})
    owner = form.save(commit=False)
    with write_transaction():
        if setup_is_allowed(token):
            set_up_club(form.cleaned_data["club_name"], form.cleaned_data["weekday"], owner)
            if lost:
                set_backups_aside()
            login(request, owner, "django.contrib.auth.backends.ModelBackend")
    return redirect("admin:index")


def _restore(request: HttpRequest, token: str) -> HttpResponse:
    if setup_is_allowed(token):
        return restore_pages(request, back=reverse("setup", args=[token]))
    # A second press of the button finds the accounts that the first has restored.
    return redirect("admin:login") if "waiting" in request.POST else render(request, "setup.html", status=404)


setup = never_cache(guarded(_setup, site.page))
setup_restore = never_cache(guarded(_restore, site.page))
