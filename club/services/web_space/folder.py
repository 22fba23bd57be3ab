"""Our folder on the web space, in which a file appears whole or not at all."""

import posixpath
import secrets
from collections.abc import Iterator
from contextlib import closing, contextmanager

from club.services.web_space.login import SFTP, Login
from club.services.web_space.server import Server
from club.services.web_space.trouble import Cause, Trouble

# No dot in front: servers hide such names, or forbid them.
OWN_FOLDER = "clubranking-record"
TEMPORARY = ".tmp"
SET_ASIDE = f"{OWN_FOLDER}/aside{TEMPORARY}"


@contextmanager
def connected(login: Login) -> Iterator[Server]:
    """The password is sent only once the server has proved who it is."""
    server: Server
    if login.protocol == SFTP:
        try:
            from club.services.web_space.sftp import SftpServer
        except ImportError as error:
            # Such as a library that a virus scanner has taken away.
            raise Trouble(Cause.NO_LIBRARY, detail=str(error)) from error
        server = SftpServer(login)
    else:
        from club.services.web_space.ftps import FtpsServer

        server = FtpsServer(login)
    with closing(server):
        yield server


class Folder:
    """Names are relative to it, with slashes. It lasts for one connection, and lists each folder once."""

    def __init__(self, server: Server, path: str) -> None:
        self.server, self.path = server, posixpath.join(server.home, path).rstrip("/") or "/"
        self.bytes_sent = 0
        self._listings: dict[str, set[str]] = {}
        self._known_folders: set[str] = set()
        # A name of its own, because the server may still be writing for a connection that was broken off.
        self._upload = f"{OWN_FOLDER}/{secrets.token_hex(4)}{TEMPORARY}"

    def names_in(self, folder: str) -> set[str]:
        """As they were when first asked for."""
        if folder not in self._listings:
            exists = not folder or self.had(folder)
            self._listings[folder] = self.server.names_in(self._whole(folder)) if exists else set()
        return self._listings[folder]

    def had(self, name: str) -> bool:
        folder, last = posixpath.split(name)
        if last in self.names_in(folder):
            return True
        return last.startswith(".") and (self.server.is_folder(self._whole(name)) or self.read(name) is not None)

    def read(self, name: str) -> bytes | None:
        return self.server.read(self._whole(name))

    def put(self, name: str, content: bytes) -> None:
        self._make(OWN_FOLDER)
        self._make(posixpath.dirname(name))
        self.server.write(self._whole(self._upload), content)
        self.bytes_sent += len(content)
        if self.rename(self._upload, name):
            return
        # This server does not rename onto an existing file. The old one is kept until the new one is in place.
        self.server.remove(self._whole(SET_ASIDE))
        if not (self.rename(name, SET_ASIDE) and self.rename(self._upload, name)):
            self.rename(SET_ASIDE, name)
            raise Trouble(Cause.NO_RIGHT, self._whole(name))
        self.remove(SET_ASIDE)

    def rename(self, name: str, new_name: str) -> bool:
        return self.server.rename(self._whole(name), self._whole(new_name))

    def remove(self, name: str) -> None:
        """It may be gone already."""
        path = self._whole(name)
        if not self.server.remove(path) and posixpath.basename(path) in self.server.names_in(posixpath.dirname(path)):
            raise Trouble(Cause.NO_RIGHT, path)

    def remove_folder_if_empty(self, folder: str) -> None:
        self.server.remove_folder_if_empty(self._whole(folder))

    def _make(self, folder: str) -> None:
        if folder not in self._known_folders:
            if folder:
                self._make(posixpath.dirname(folder))
            if not self.server.is_folder(self._whole(folder)):
                self.server.make_folder(self._whole(folder))
            self._known_folders.add(folder)

    def _whole(self, name: str) -> str:
        return posixpath.join(self.path, name) if name else self.path
