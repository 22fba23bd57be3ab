"""What publishing asks of a server, whichever protocol it speaks."""

import socket
from contextlib import ExitStack
from typing import Protocol

from club.services.web_space.login import SFTP, Login
from club.services.web_space.trouble import Cause, Trouble, unreachable

SECONDS_TO_CONNECT = 15.0
SECONDS_TO_ANSWER = 30.0
LARGEST_READ = 20_000_000


class Server(Protocol):
    """A connection that is logged in. Paths are absolute, and whatever fails raises `Trouble`."""

    home: str

    def is_folder(self, path: str) -> bool: ...

    def names_in(self, path: str) -> set[str]:
        """Empty if there is no such folder. Names that start with a dot may be left out."""

    def read(self, path: str) -> bytes | None:
        """None if there is no such file."""

    def write(self, path: str, content: bytes) -> None:
        """The web server can read it afterwards."""

    def rename(self, path: str, new_path: str) -> bool:
        """False if the server refuses, as some do when the new path exists."""

    def remove(self, path: str) -> bool:
        """False if the server refuses, or there is no such file."""

    def make_folder(self, path: str) -> None: ...

    def remove_folder_if_empty(self, path: str) -> None: ...

    def close(self) -> None: ...


def reach(login: Login) -> socket.socket:
    with ExitStack() as on_failure:
        try:
            line = on_failure.enter_context(socket.create_connection((login.host, login.port), SECONDS_TO_CONNECT))
            # Every file takes several short messages, and each would be held back for a moment.
            line.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            _check_greeting(line, login)
        except OSError as error:
            raise unreachable(login.host, error) from None
        on_failure.pop_all()
    return line


def _check_greeting(line: socket.socket, login: Login) -> None:
    """Each library would take the other protocol's greeting for a first line, and wait in vain for more."""
    try:
        greeting = line.recv(3, socket.MSG_PEEK)
    except TimeoutError:
        # A few SSH servers let the client speak first.
        if login.protocol == SFTP:
            return
        raise
    if not greeting:
        raise Trouble(Cause.NO_ANSWER, login.host)
    if greeting.isdigit() == (login.protocol == SFTP):
        raise Trouble(Cause.OTHER_PROTOCOL, login.protocol.upper())
