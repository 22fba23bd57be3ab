"""The page behind the one-time link that `start --recover` opens, for an owner who has forgotten the password."""

from typing import Any

from django import forms
from django.contrib import messages
from django.contrib.auth import login
from django.contrib.auth.forms import SetPasswordMixin, UsernameField
from django.contrib.auth.models import User
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import redirect, render
from django.utils.translation import gettext_lazy as _
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.debug import sensitive_post_parameters, sensitive_variables

from club.models import Club
from club.services.transactions import write_transaction
from ranking.admin.site import site
from ranking.page_frame.guarded import guarded
from ranking.services.accounts.first_setup import setup_token
from ranking.services.accounts.recovery_link import KEY, recover_owner, recovery_is_allowed

NEW_PASSWORD = forms.PasswordInput({"autocomplete": "new-password"})


class RecoveryForm(SetPasswordMixin, forms.Form):  # type: ignore[type-arg]
    password1 = forms.CharField(
        label=_("New password"),
        help_text=_("At least 8 characters, and not easy to guess."),
        strip=False,
        widget=NEW_PASSWORD,
    )
    password2 = forms.CharField(label=_("The new password once more"), strip=False, widget=NEW_PASSWORD)

    def __init__(self, data: Any, owners: list[str]) -> None:
        super().__init__(data, label_suffix="")
        self.fields["username"] = _choice_of(owners) if owners else _any_name()
        self.order_fields(["username"])

    def clean(self) -> None:
        self.validate_passwords()
        self.validate_password_for_user(User(username=self.cleaned_data.get("username", "")), "password1")


def _choice_of(owners: list[str]) -> forms.Field:
    return forms.ChoiceField(
        label=_("Your user name"),
        choices=[(name, name) for name in owners],
        initial=owners[0] if len(owners) == 1 else None,
        widget=forms.RadioSelect,
    )


def _any_name() -> forms.Field:
    return UsernameField(
        label=_("Your user name"), help_text=_("Without spaces."), max_length=150, validators=[User.username_validator]
    )


@sensitive_variables()
def _recover(request: HttpRequest) -> HttpResponse:
    key = request.POST.get(KEY) or request.GET.get(KEY, "")
    if not recovery_is_allowed(key):
        return render(request, "recovery.html", {"club": Club.get()}, status=404)
    if token := setup_token():
        return redirect("setup", token)
    names = User.objects.order_by("username").values_list("username", flat=True)
    owners = list(names.filter(is_superuser=True, is_active=True))
    form = RecoveryForm(request.POST if request.method == "POST" else None, owners)
    if not form.is_valid():
        context = {"club": Club.get(), "form": form, "key": key, "has_owner": bool(owners), "names": names}
        return render(request, "recovery.html", context)
    owner = recover_owner(key, form.cleaned_data["username"], form.cleaned_data["password1"])
    with write_transaction():
        login(request, owner, "django.contrib.auth.backends.ModelBackend")
    sentence = _("Your new password is stored, and you are logged in. Your user name is %(name)s.")
    messages.success(request, sentence % {"name": owner.username})
    return redirect("admin:index")


# A forged form can do nothing without the key, and the usual check fails on a page that sends no referrer.
@csrf_exempt
@never_cache
@sensitive_post_parameters()
def recover(request: HttpRequest) -> HttpResponseBase:
    response = guarded(_recover, site.page)(request)
    response["Referrer-Policy"] = "no-referrer"
    return response
