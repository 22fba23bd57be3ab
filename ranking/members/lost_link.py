"""The page on which a member asks for their personal link by mail."""

from django import forms
from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext_lazy as _

from club.models import Player
from club.services.mail_account import sends_mail
from club.services.site_address import configured_address
from ranking.members.visit import link_address, member_page
from ranking.services.sign_off.personal_links import mail_lost_links


class AddressForm(forms.Form):
    email = forms.EmailField(label=_("Your e-mail address"), widget=forms.EmailInput({"autocomplete": "email"}))


def lost_link(request: HttpRequest) -> HttpResponse:
    """The answer is the same for every address, so it tells nobody who is a member."""
    # Where any host name is accepted, a stranger could choose the one that the mailed link leads to.
    if not (sends_mail() and (configured_address() or "*" not in settings.ALLOWED_HOSTS)):
        return member_page(request, "lost_link")
    form = AddressForm(request.POST if request.method == "POST" else None, label_suffix="")
    if form.is_valid() and (players := Player.objects.filter(email__iexact=form.cleaned_data["email"])):
        mail_lost_links(list(players), lambda link: link_address(request, link))
    return member_page(request, "lost_link", form=form, is_sent=form.is_valid())
