"""The page on which the owner says at which address members reach this program."""

from urllib.parse import urlsplit

from django import forms
from django.conf import settings
from django.contrib import messages
from django.contrib.auth.decorators import permission_required
from django.http import HttpRequest, HttpResponse
from django.http.request import split_domain_port
from django.shortcuts import redirect
from django.utils.translation import gettext_lazy as _

from club.services.site_address import is_this_computer_only, is_whole_site, store_address, stored_address
from club.services.transactions import write_transaction
from club.services.web_space.login import published_address
from ranking.admin.as_typed import AS_TYPED
from ranking.admin.base import committee_page

TITLE = _("The address of this program")


class AddressForm(forms.Form):
    address = forms.CharField(
        label=_("Address"),
        help_text=_("Such as https://ranking.example.nl. Empty this field to remove the address."),
        required=False,
        max_length=200,
        widget=forms.TextInput(AS_TYPED | {"inputmode": "url"}),
    )

    def clean_address(self) -> str:
        address: str = self.cleaned_data["address"].lower().removesuffix("/")
        if not address:
            return ""
        if not is_whole_site(address):
            raise forms.ValidationError(_("Start with https:// or http://, and put nothing after the name."))
        if is_this_computer_only(address):
            raise forms.ValidationError(_("That address works on this computer only, so members cannot use it."))
        if urlsplit(address).netloc == urlsplit(published_address()).netloc.lower():
            raise forms.ValidationError(_("That is the club's own website. This program does not run there."))
        return address


@permission_required("club.change_club", raise_exception=True)
def set_site_address(request: HttpRequest) -> HttpResponse:
    if settings.SITE_URL:
        return committee_page(request, "site_address", TITLE, address=settings.SITE_URL)
    stored = stored_address()
    sent = request.POST if "address" in request.POST else None
    form = AddressForm(sent, initial={"address": stored}, label_suffix="")
    if not form.is_valid():
        return committee_page(request, "site_address", TITLE, form=form, address=stored, published=published_address())
    address = form.cleaned_data["address"]
    # Public pages that are kept in a cache hold the address too.
    with write_transaction():
        store_address(address, host_in_use=split_domain_port(request.get_host())[0])
    messages.success(request, _("The address is stored.") if address else _("The address has been removed."))
    return redirect("site_address")
