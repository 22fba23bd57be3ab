"""The form in which the owner gives the club's mail server."""

import re
from dataclasses import asdict, replace
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from club.services.mail_account import STARTTLS, TLS, UNENCRYPTED, USUAL_PORTS, MailAccount, sender_is_overridden
from club.services.site_address import is_this_computer_only
from club.site.mail_checks import ONE_ADDRESS
from ranking.admin.as_typed import AS_TYPED

HOST_NAME = re.compile(r"([-a-z0-9]{1,63}\.)*[-a-z0-9]{1,63}")


def _can_be_sent(text: str) -> None:
    """Python's smtplib logs in with ASCII only."""
    if not (text.isascii() and text.isprintable()):
        raise forms.ValidationError(_("This has a character that cannot be sent to a mail server, such as é or €."))


class MailAccountForm(forms.Form):
    host = forms.CharField(
        label=_("Outgoing mail server (SMTP)"),
        help_text=_("Such as smtp.example.nl."),
        max_length=200,
        widget=forms.TextInput(AS_TYPED),
    )
    encryption = forms.ChoiceField(
        label=_("Encryption"),
        choices=[(STARTTLS, "STARTTLS (587)"), (TLS, "SSL/TLS (465)"), (UNENCRYPTED, _("None (25)"))],
    )
    port = forms.IntegerField(
        label=_("Port"),
        help_text=_("Leave this empty for the usual one, which is given with the encryption."),
        required=False,
        min_value=1,
        max_value=2**16 - 1,
    )
    user = forms.CharField(
        label=_("User name of the mailbox"),
        help_text=_("Usually the e-mail address."),
        required=False,
        max_length=200,
        validators=[_can_be_sent],
        widget=forms.TextInput(AS_TYPED),
    )
    password = forms.CharField(
        label=_("Password of the mailbox"),
        help_text=_("Some providers, such as Gmail, have you make an ‘app password’ for this."),
        required=False,
        strip=False,
        max_length=500,
        validators=[_can_be_sent],
        widget=forms.PasswordInput({"autocomplete": "new-password"}),
    )
    sender = forms.CharField(
        label=_("The sender's e-mail address"),
        help_text=_("Leave this empty if it is the user name. Members' replies go here."),
        required=False,
        max_length=200,
        widget=forms.TextInput(AS_TYPED | {"inputmode": "email"}),
    )
    sender_name = forms.CharField(
        label=_("The sender's name"),
        help_text=_("Leave this empty for the club's name."),
        required=False,
        max_length=100,
    )

    account: MailAccount
    """There once the form is valid."""

    def __init__(self, data: Any, stored: MailAccount | None) -> None:
        super().__init__(data, initial=_shown_of(stored) if stored else {}, label_suffix="")
        self.stored = stored
        if stored and stored.password:
            self.fields["password"].help_text = _("A password is stored. Leave this empty to keep it.")
        if sender_is_overridden():
            del self.fields["sender"], self.fields["sender_name"]

    def clean_host(self) -> str:
        host: str = self.cleaned_data["host"].lower()
        if not HOST_NAME.fullmatch(host):
            raise forms.ValidationError(_("Give only the server's name, like smtp.example.nl."))
        return host

    def clean(self) -> None:
        if not self.errors:
            self.account = self._with_stored_password(self._typed_account())
            self._check_login()
            if "sender" in self.fields and not ONE_ADDRESS.fullmatch(self.account.sender):
                self.add_error("sender", _("Give the e-mail address from which the club's mail comes."))

    def _typed_account(self) -> MailAccount:
        typed = self.cleaned_data
        port = typed["port"] or USUAL_PORTS[typed["encryption"]]
        return MailAccount(**typed | {"port": port, "sender": typed.get("sender") or typed["user"]})

    def _with_stored_password(self, typed: MailAccount) -> MailAccount:
        """Otherwise whoever finds the laptop unattended could have the password sent to a server of their own."""
        if self.stored and not typed.password and typed.has_same_login_as(self.stored):
            return replace(typed, password=self.stored.password)
        return typed

    def _check_login(self) -> None:
        account = self.account
        if account.password and not account.user:
            self.add_error("user", _("Give the user name that goes with this password."))
        elif account.user and not account.password and self.stored and self.stored.password:
            self.fields["password"].help_text = ""
            self.add_error("password", _("Type the password again: the server or the user name has changed."))
        elif account.user and not account.password:
            self.add_error("password", _("Give the password that goes with this user name."))
        elif account.password and account.encryption == UNENCRYPTED and not is_this_computer_only(f"//{account.host}"):
            self.add_error("encryption", _("Without encryption, others could read the password. Choose another."))


def _shown_of(account: MailAccount) -> dict[str, Any]:
    """What follows from another field stays empty, so that it goes on following when that one is changed."""
    return asdict(account) | {
        "password": "",
        "port": None if account.port == USUAL_PORTS[account.encryption] else account.port,
        "sender": "" if account.sender == account.user else account.sender,
    }
