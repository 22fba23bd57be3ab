"""Trying a login before it is stored."""

import posixpath
import secrets
from dataclasses import replace

from club.services.web_space import record
from club.services.web_space.changes import FRONT_PAGE, require_room
from club.services.web_space.folder import OWN_FOLDER, TEMPORARY, Folder, connected
from club.services.web_space.ftps import verified_connection
from club.services.web_space.login import FTPS, Login
from club.services.web_space.server import Server
from club.services.web_space.trouble import Cause, Trouble

# Where hosting companies keep what visitors can see.
PUBLIC_FOLDERS = ("public_html", "httpdocs", "htdocs")


def try_login(login: Login) -> Login:
    """Log in, make the folder and write in it. Gives the login with the folder as this server knows it."""
    try:
        return _try(login)
    except Trouble as trouble:
        if login.protocol == FTPS and trouble.cause == Cause.CHANGED_KEY and _has_valid_certificate(login):
            return _try(replace(login, fingerprint=""))
        raise


def _has_valid_certificate(login: Login) -> bool:
    """Then it need not be pinned any more, and can be renewed without anyone being asked."""
    try:
        verified_connection(replace(login, fingerprint="")).close()
    except Trouble:
        return False
    return True


def _try(login: Login) -> Login:
    with connected(login) as server:
        folder = Folder(server, path := _find_folder(server, login.folder))
        index = record.read_index(folder)
        if not index.has_files:
            require_room(folder, [FRONT_PAGE])
        site_id = index.site_id or secrets.token_hex(8)
        if index.has_files:
            # Not the index: a round may be at work on it.
            folder.put(trial := f"{OWN_FOLDER}/trial{TEMPORARY}", b"trial")
            folder.remove(trial)
        else:
            record.write_index(folder, record.Index(site_id))
    return replace(login, folder=path, site_id=site_id)


def _find_folder(server: Server, typed: str) -> str:
    """`/public_html` may lie at the server's top, or in the user's home. Only the last step of a path is made."""
    paths = list(dict.fromkeys([typed.lstrip("/"), typed]))
    for path in paths:
        if server.is_folder(posixpath.join(server.home, path)):
            return path
    for path in paths:
        parent = posixpath.dirname(path)
        if not parent and (public := server.names_in(server.home).intersection(PUBLIC_FOLDERS)):
            raise Trouble(Cause.NOT_PUBLIC, f"{min(public)}/{path}")
        if server.is_folder(posixpath.join(server.home, parent)):
            return path
    at_home = sorted(name for name in server.names_in(server.home) if not name.startswith("."))
    raise Trouble(Cause.NO_FOLDER, posixpath.dirname(typed), f"{server.home}: {', '.join(at_home[:20])}")
