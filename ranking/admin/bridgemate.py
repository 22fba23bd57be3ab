"""The page on which a club says where its Bridgemates are, and tries the connection."""

from django import forms
from django.contrib import messages
from django.contrib.auth.decorators import permission_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext_lazy as _
from django.views.decorators.debug import sensitive_post_parameters, sensitive_variables

from club.services.bridgemate_access import (
    Access,
    current_access,
    forget_access,
    full_address,
    is_overridden,
    store_access,
)
from ranking.admin.as_typed import AS_TYPED
from ranking.admin.base import committee_page
from ranking.queries.bridgemate.sessions import session_in_use
from ranking.services.bridgemate.connector import Connector, ConnectorTrouble


class AccessForm(forms.Form):
    address = forms.CharField(
        label=_("Address of the computer with Bridgemate Control Software"),
        help_text=_("Such as 192.168.1.50, or localhost if Clubranking runs on that same computer."),
        max_length=200,
        widget=forms.TextInput(AS_TYPED),
    )
    club_id = forms.CharField(label=_("Club id"), max_length=100, widget=forms.TextInput({"autocomplete": "off"}))
    key = forms.CharField(
        label=_("Licence key"), max_length=500, widget=forms.PasswordInput({"autocomplete": "new-password"})
    )

    def __init__(self, request: HttpRequest, stored: Access | None) -> None:
        initial = {"address": stored.address, "club_id": stored.club_id} if stored else {}
        super().__init__(request.POST if "address" in request.POST else None, initial=initial, label_suffix="")
        self.stored_key = stored.key if stored else ""
        if stored:
            self.fields["key"].required = False
            self.fields["key"].help_text = _("A key is stored. Leave this empty to keep it.")

    def clean_address(self) -> str:
        if not (address := full_address(self.cleaned_data["address"])):
            raise forms.ValidationError(_("Write it like 192.168.1.50, or with a port, like 192.168.1.50:5079."))
        return address

    @property
    def access(self) -> Access:
        data = self.cleaned_data
        return Access(data["address"], data["club_id"], data["key"] or self.stored_key)


@sensitive_post_parameters()
@sensitive_variables()
@permission_required("club.change_competition", raise_exception=True)
def bridgemate(request: HttpRequest) -> HttpResponse:
    access = current_access()
    form = None if is_overridden() else AccessForm(request, access)
    if request.method != "POST" or (form and form.errors):
        address = access and access.address
        return committee_page(request, "bridgemate", _("Bridgemates"), form=form, address=address)
    if form and form.is_bound:
        store_access(form.access)
        messages.success(request, _("The settings are stored."))
    if form and "forget" in request.POST:
        _forget(request)
    elif "test" in request.POST:
        _try_connection(request)
    return redirect("bridgemate")


def _forget(request: HttpRequest) -> None:
    if session := session_in_use():
        sentence = _("The Bridgemates are in use for %(evening)s. Confirm that evening, or take its lines off them.")
        messages.error(request, sentence % {"evening": session.live.evening})
    else:
        forget_access()
        messages.success(request, _("The address, club id and licence key have been removed."))


def _try_connection(request: HttpRequest) -> None:
    try:
        Connector(current_access()).ping()
        messages.success(request, _("The connection works. Nothing on the Bridgemates has changed."))
    except ConnectorTrouble as trouble:
        messages.error(request, str(trouble))
