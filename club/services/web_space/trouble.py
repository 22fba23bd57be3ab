"""What can go wrong with a web space, in words for a volunteer."""

import errno
import socket
from enum import StrEnum

from django.utils.translation import gettext_lazy as _

from club.services.refusal import Refusal


class Cause(StrEnum):
    OFFLINE = "offline"
    UNKNOWN_HOST = "unknown_host"
    NO_ANSWER = "no_answer"
    BROKEN_OFF = "broken_off"
    OTHER_PROTOCOL = "other_protocol"
    NO_TLS = "no_tls"
    NO_SFTP = "no_sftp"
    UNKNOWN_KEY = "unknown_key"
    OTHER_NAME = "other_name"
    UNTRUSTED = "untrusted"
    CHANGED_KEY = "changed_key"
    WRONG_PASSWORD = "wrong_password"
    NO_DATA_CONNECTION = "no_data_connection"
    NO_FOLDER = "no_folder"
    NOT_PUBLIC = "not_public"
    NO_RIGHT = "no_right"
    FULL = "full"
    NOT_OURS = "not_ours"
    OTHER_CLUB = "other_club"
    SERVER_FAULT = "server_fault"
    OWN_FAULT = "own_fault"
    NO_LIBRARY = "no_library"


SENTENCES = {
    Cause.OFFLINE: _("This computer has no internet."),
    Cause.UNKNOWN_HOST: _("The server %(name)s cannot be found. The name is wrong, or this computer has no internet."),
    Cause.NO_ANSWER: _(
        "The server %(name)s does not answer. The name or the port is wrong, or this network does not let it through."
    ),
    Cause.BROKEN_OFF: _("The connection with the web space was broken off."),
    Cause.OTHER_PROTOCOL: _("The server does not speak %(name)s on this port. Try the other kind of connection."),
    Cause.NO_TLS: _(
        "The server offers no safe FTPS. With plain FTP, others can read the password, so it has not been sent. "
        "Try SFTP, or ask the hosting company to switch on FTPS."
    ),
    Cause.NO_SFTP: _("The server does not allow SFTP with a password for this user. Try FTPS."),
    Cause.UNKNOWN_KEY: _("Clubranking does not know this server yet."),
    Cause.OTHER_NAME: _(
        "The server's certificate is for another name: %(name)s. If that is your hosting company's, "
        "fill in that name as the server."
    ),
    Cause.UNTRUSTED: _(
        "The server's certificate is self-made or out of date, so it does not prove whose server it is."
    ),
    Cause.CHANGED_KEY: _(
        "The server has another key or certificate than before. The hosting company may have renewed it, "
        "or someone is posing as the server. The password has not been sent."
    ),
    Cause.WRONG_PASSWORD: _("The server does not accept this user name and password."),
    Cause.NO_DATA_CONNECTION: _(
        "Logging in works, but files do not get through. A firewall may be in the way. Try SFTP, or another network."
    ),
    Cause.NO_FOLDER: _("The folder %(name)s does not exist on the web space."),
    Cause.NOT_PUBLIC: _("Visitors cannot see that folder. You probably mean %(name)s."),
    Cause.NO_RIGHT: _("The server does not let this user write or remove %(name)s."),
    Cause.FULL: _("The web space is full. Make room there, or ask the hosting company for more."),
    Cause.NOT_OURS: _(
        "The folder holds %(name)s, which Clubranking has not put there and leaves alone. "
        "Choose a new folder inside it, such as “ranking”. If these are Clubranking's pages, copied by hand, "
        "you can also remove them first."
    ),
    Cause.OTHER_CLUB: _(
        "The site on the web space was made from other data: of another club, or newer than what this computer has. "
        "It has been left as it is."
    ),
    Cause.SERVER_FAULT: _("The server reports a fault."),
    Cause.OWN_FAULT: _("The pages could not be made on this computer."),
    Cause.NO_LIBRARY: _("The part of the program that speaks SFTP cannot be loaded on this computer. Try FTPS."),
}
NO_CONNECTION = {Cause.OFFLINE, Cause.UNKNOWN_HOST, Cause.NO_ANSWER, Cause.BROKEN_OFF}


class Trouble(Refusal):
    """`name` goes into the sentence, and `detail` is what the server said.

    `to_accept` is what the owner can agree to in order to go on: a fingerprint, or the mark of other data.
    """

    def __init__(self, cause: Cause, name: str = "", detail: str = "", to_accept: str = "") -> None:
        self.cause, self.name, self.detail, self.to_accept = cause, name, detail, to_accept
        super().__init__(SENTENCES[cause] % {"name": name})

    @property
    def needs_settings(self) -> bool:
        """Whether it is unlikely to pass by itself, or by making room."""
        return self.cause not in {*NO_CONNECTION, Cause.FULL, Cause.SERVER_FAULT, Cause.OWN_FAULT}


def unreachable(host: str, error: OSError) -> Trouble:
    if error.errno in (socket.EAI_AGAIN, errno.ENETUNREACH, errno.ENETDOWN):
        return Trouble(Cause.OFFLINE)
    return Trouble(Cause.UNKNOWN_HOST if isinstance(error, socket.gaierror) else Cause.NO_ANSWER, host)
