"""Where the club's web space is, and how to get in.

It is kept in a private file and not in the database, so that the password is in no backup and no change log.
"""

from dataclasses import asdict, dataclass, field
from typing import Any

from club.services.private_files import forget_private, read_private, store_private

FILE = "web_space"
FTPS, SFTP = "ftps", "sftp"
USUAL_PORTS = {FTPS: 21, SFTP: 22}


@dataclass(frozen=True)
class Login:
    protocol: str
    host: str
    port: int
    user: str
    password: str = field(repr=False)
    folder: str
    """With slashes between its parts. Without one in front, it starts where the server lets the user in."""
    address: str = ""
    """Where members see that folder, ending in a slash."""
    fingerprint: str = ""
    """The host key or certificate that the owner has accepted. Without it, only a valid certificate will do."""
    site_id: str = ""
    """Also in the record on the web space. It tells that two logins lead to one folder, whatever they call it."""

    @property
    def server(self) -> tuple[str, str, int]:
        return self.protocol, self.host, self.port

    @property
    def place(self) -> str:
        return f"{self.host}/{self.folder.lstrip('/')}"


def stored_login() -> Login | None:
    return login_from(read_private(FILE))


def login_from(values: Any) -> Login | None:
    try:
        login = Login(**values)
    except TypeError:
        return None
    return login if login.protocol in USUAL_PORTS else None


def store_login(login: Login) -> None:
    store_private(FILE, asdict(login))


def forget_login() -> None:
    forget_private(FILE)


def published_address() -> str:
    """Where members see the published files, ending in a slash. Empty if the club publishes none."""
    login = stored_login()
    return login.address if login else ""
