"""The form in which the owner gives the login of the web space."""

from collections.abc import Callable, Sequence
from typing import Any, TypeVar

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext_lazy as _

from club.services.refusal import Refusal
from club.services.web_space.login import FTPS, SFTP, USUAL_PORTS, Login
from club.services.web_space.pasted import PastedServer, read_address, read_folder, read_server
from ranking.admin.as_typed import AS_TYPED

IMPLICIT_TLS_PORT = 990

Read = TypeVar("Read")


class LoginForm(forms.Form):
    protocol = forms.ChoiceField(
        label=_("Kind of connection"),
        choices=[(FTPS, _("FTPS (FTP with TLS)")), (SFTP, "SFTP")],
        help_text=_("If the hosting company says “FTP”, choose FTPS. Plain FTP is not possible, as it is not safe."),
    )
    host = forms.CharField(
        label=_("Server"), help_text=_("Such as ftp.example.nl."), max_length=300, widget=forms.TextInput(AS_TYPED)
    )
    port = forms.IntegerField(
        label=_("Port"),
        help_text=_("Leave this empty, unless the hosting company names one."),
        required=False,
        min_value=1,
        max_value=65535,
    )
    user = forms.CharField(
        label=_("User name at the hosting company"), max_length=200, widget=forms.TextInput(AS_TYPED)
    )
    password = forms.CharField(
        label=_("Password at the hosting company"),
        max_length=500,
        required=False,
        widget=forms.PasswordInput({"autocomplete": "new-password"}),
    )
    folder = forms.CharField(
        label=_("Folder on the web space"),
        help_text=_("A new folder inside that of the website, such as public_html/ranking. Clubranking makes it."),
        max_length=300,
        required=False,
        widget=forms.TextInput(AS_TYPED),
    )
    address = forms.CharField(
        label=_("Address at which members see that folder"),
        help_text=_("Such as https://www.example.nl/ranking/."),
        max_length=300,
        widget=forms.TextInput(AS_TYPED | {"inputmode": "url"}),
    )

    def __init__(self, data: QueryDict | None, known: Sequence[Login]) -> None:
        """`known` has the logins whose password and fingerprint may be kept. The first fills the form."""
        super().__init__(data, initial=_shown(known[0]) if known else {}, label_suffix="")
        self.known = known
        if known:
            self.fields["password"].help_text = _("Leave this empty to keep the password that you gave before.")

    def clean_host(self) -> PastedServer:
        return self._read("host", read_server)

    def clean_folder(self) -> str:
        return self._read("folder", read_folder) or ("." if self.cleaned_data["folder"] else "")

    def clean_address(self) -> str:
        return self._read("address", read_address)

    def clean(self) -> None:
        for name in ("user", "password"):
            if any(letter < " " for letter in self.cleaned_data.get(name, "")):
                self.add_error(name, _("This holds a tab or a line break. Type it again."))
        if self.errors:
            self._hide_pasted_password()
            return
        data, server = self.cleaned_data, self.cleaned_data["host"]
        port = server.port or data["port"]
        # An address that says `sftp://`, or a port that does, knows better than a list that was left as it was.
        protocol = server.protocol or {22: SFTP, 21: FTPS}.get(port) or data["protocol"]
        port = port or USUAL_PORTS[protocol]
        same_server = [each for each in self.known if each.server == (protocol, server.host, port)]
        password = data["password"] or next((each.password for each in same_server if each.user == data["user"]), "")
        folder = data["folder"] or self._folder_in(server)
        if not password:
            self.add_error(
                "password", _("Fill in the password. An earlier one is kept only for the same server and user.")
            )
        if not folder:
            self.add_error("folder", _("Write it like public_html/ranking."))
        if (protocol, port) == (FTPS, IMPLICIT_TLS_PORT):
            self.add_error("port", _("Port 990 is for an older kind of FTPS. Leave the port empty."))
        if not self.errors:
            fingerprint = next((each.fingerprint for each in same_server if each.fingerprint), "")
            folder = "" if folder == "." else folder
            self.login = Login(
                protocol, server.host, port, data["user"], password, folder, data["address"], fingerprint
            )

    def _read(self, name: str, read: Callable[[str], Read]) -> Read:
        try:
            return read(self.cleaned_data[name])
        except Refusal as refusal:
            raise forms.ValidationError(str(refusal)) from None

    def _folder_in(self, server: PastedServer) -> str:
        try:
            return read_folder(server.folder)
        except Refusal:
            return ""

    def _hide_pasted_password(self) -> None:
        """As in `sftp://user:password@host`, which the form would show again."""
        self.data = self.data.copy()  # type: ignore[attr-defined]
        for name in {"host", "folder", "address"} & self.errors.keys():
            self.data[name] = self.data.get(name, "").rpartition("@")[2]  # type: ignore[index]


def _shown(login: Login) -> dict[str, Any]:
    return {
        "protocol": login.protocol,
        "host": f"[{login.host}]" if ":" in login.host else login.host,
        "port": None if login.port == USUAL_PORTS[login.protocol] else login.port,
        "user": login.user,
        "folder": login.folder or ".",
        "address": login.address,
    }
