"""Reading a server, a folder and an address as people paste them."""

import re
from dataclasses import dataclass
from urllib.parse import quote, unquote, urlsplit

from django.utils.translation import gettext as _

from club.services.refusal import Refusal
from club.services.web_space.login import FTPS, SFTP

# `ftp://` is what hosting companies write for FTPS too. It is tried with TLS, or not at all.
SCHEMES = {"sftp": SFTP, "ssh": SFTP, "ftps": FTPS, "ftpes": FTPS, "ftp": FTPS, "http": "", "https": "", "": ""}
HOST = re.compile(r"[\w-]+(\.[\w-]+)*|[0-9a-f:]+", re.ASCII)


@dataclass(frozen=True)
class PastedServer:
    host: str
    port: int | None
    protocol: str
    """Empty if it did not say."""
    folder: str


def read_server(text: str) -> PastedServer:
    text = text.strip().replace("\\", "/")
    scheme, _slashes, rest = text.rpartition("://")
    if ":" in rest.rpartition("@")[0]:
        raise Refusal(_("Fill in only the server's name here. The password has a field of its own."))
    try:
        url = urlsplit("//" + re.sub(r"\s*:\s*", ":", rest).lstrip("/"))
        host, port = _plain_host(url.hostname), url.port
    except ValueError:
        host, port = "", None
    if not host or port == 0 or scheme.lower() not in SCHEMES:
        raise Refusal(_("Write it like ftp.example.nl."))
    return PastedServer(host, port, SCHEMES[scheme.lower()], unquote(url.path).rstrip("/"))


def read_folder(text: str) -> str:
    text = text.strip().replace("\\", "/")
    steps = [step.strip() for step in text.removeprefix("~/").split("/") if step.strip() not in ("", ".")]
    if ".." in steps or ":" in text or not text.isprintable():
        raise Refusal(_("Write it like public_html/ranking."))
    return ("/" if text.startswith("/") else "") + "/".join(steps)


def read_address(text: str) -> str:
    text = text.strip().replace("\\", "/")
    try:
        url = urlsplit(text if "://" in text else f"https://{text}")
        host, port = _plain_host(url.hostname), url.port
    except ValueError:
        host = ""
    if not host or url.scheme not in ("http", "https") or "@" in url.netloc:
        raise Refusal(_("Write it like https://www.example.nl/ranking/."))
    path = quote(unquote(url.path).removesuffix("/index.html").rstrip("/"), safe="/~")
    return f"{url.scheme}://{f'[{host}]' if ':' in host else host}{f':{port}' if port else ''}{path}/"


def _plain_host(name: str | None) -> str:
    host = (name or "").rstrip(".").encode("idna").decode()
    return host if HOST.fullmatch(host) else ""
