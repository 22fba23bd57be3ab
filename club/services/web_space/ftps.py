"""A server that speaks FTP over TLS."""

import ftplib
import posixpath
import re
import socket
import ssl
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress

from club.services.web_space import certificates
from club.services.web_space.login import Login
from club.services.web_space.server import LARGEST_READ, SECONDS_TO_ANSWER, reach
from club.services.web_space.trouble import Cause, Trouble

# The last two are how vsftpd and Pure-FTPd say it.
SAYS_FULL = re.compile(r"^[45]52|quota|no space|disk full|failure writing|error during write", re.IGNORECASE)


class FtpsServer:
    def __init__(self, login: Login) -> None:
        self.login = login
        self.ftp = verified_connection(login)
        self.may_chmod = True
        with ExitStack() as on_failure, self._explaining():
            on_failure.callback(self.close)
            try:
                self.ftp.login(_encoded(login.user), _encoded(login.password))
            except ftplib.error_perm:
                raise Trouble(Cause.WRONG_PASSWORD) from None
            self.ftp.prot_p()
            self.ftp.voidcmd("TYPE I")
            self._allows("OPTS UTF8 ON")
            self.home = _decoded(self.ftp.pwd()) or "/"
            on_failure.pop_all()

    def is_folder(self, path: str) -> bool:
        return self._allows(f"CWD {path}")

    def names_in(self, path: str) -> set[str]:
        # A path after NLST would be read as a pattern, and vsftpd has no MLSD.
        listing = self._fetch("NLST") if self.is_folder(path) else None
        return {posixpath.basename(line) for line in (listing or b"").decode(errors="replace").splitlines()}

    def read(self, path: str) -> bytes | None:
        return self._fetch(f"RETR {path}")

    def write(self, path: str, content: bytes) -> None:
        with self._explaining(posixpath.dirname(path)):
            try:
                with self._transfer(f"STOR {path}") as line:
                    # In pieces, since the time limit is on each.
                    for start in range(0, len(content), 16384):
                        line.sendall(content[start : start + 16384])
            except OSError:
                # A server that hangs up on the file says why on the other line.
                self.ftp.voidresp()
                raise
            self.ftp.voidresp()
        self.may_chmod = self.may_chmod and self._allows(f"SITE CHMOD 644 {path}")

    def rename(self, path: str, new_path: str) -> bool:
        return self._allows(f"RNFR {path}") and self._allows(f"RNTO {new_path}")

    def remove(self, path: str) -> bool:
        return self._allows(f"DELE {path}")

    def make_folder(self, path: str) -> None:
        with self._explaining(path):
            self.ftp.voidcmd(_encoded(f"MKD {path}"))
        self._allows(f"SITE CHMOD 755 {path}")

    def remove_folder_if_empty(self, path: str) -> None:
        # Some servers keep the folder that one is in.
        self.is_folder(self.home)
        self._allows(f"RMD {path}")

    def close(self) -> None:
        with suppress(*ftplib.all_errors):
            self.ftp.putcmd("QUIT")
        self.ftp.close()

    def _allows(self, command: str) -> bool:
        with self._explaining():
            try:
                self.ftp.sendcmd(_encoded(command))
            except (ftplib.error_perm, ftplib.error_temp) as answer:
                if str(answer).startswith("421"):
                    raise
                return False
        return True

    def _fetch(self, command: str) -> bytes | None:
        with self._explaining():
            try:
                with self._transfer(command) as line, line.makefile("rb") as stream:
                    content = stream.read(LARGEST_READ)
                self.ftp.voidresp()
            except (ftplib.error_perm, ftplib.error_temp) as answer:
                # ProFTPD answers 450 for an empty folder.
                if str(answer).startswith(("550", "450")):
                    return None
                raise
        return content

    @contextmanager
    def _transfer(self, command: str) -> Iterator[ssl.SSLSocket]:
        """Unlike ftplib's own, it resumes the TLS session, which most servers demand."""
        control = self.ftp.sock
        assert isinstance(control, ssl.SSLSocket)
        # ftplib takes only the port from the answer. The address in it is often a private one.
        address = self.ftp.makepasv()
        try:
            plain = socket.create_connection(address, SECONDS_TO_ANSWER)
        except OSError:
            raise Trouble(Cause.NO_DATA_CONNECTION) from None
        with plain:
            plain.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            if self.ftp.sendcmd(_encoded(command)).startswith("2"):
                self.ftp.getresp()
            with control.context.wrap_socket(plain, server_hostname=self.login.host, session=control.session) as line:
                if line.getpeercert(True) != control.getpeercert(True):
                    raise Trouble(Cause.CHANGED_KEY)
                yield line
                # Not every server says goodbye. Its answer on the other line tells whether all has arrived.
                with suppress(OSError):
                    line.unwrap()

    @contextmanager
    def _explaining(self, path: str = "") -> Iterator[None]:
        try:
            yield
        except ftplib.Error as error:
            answer = _decoded(str(error)).replace(self.login.password, "…")[:300]
            if SAYS_FULL.search(answer):
                raise Trouble(Cause.FULL, detail=answer) from None
            if path and isinstance(error, ftplib.error_perm):
                raise Trouble(Cause.NO_RIGHT, path, answer) from None
            raise Trouble(Cause.SERVER_FAULT, detail=answer) from None
        except (OSError, EOFError):
            raise Trouble(Cause.BROKEN_OFF) from None


def verified_connection(login: Login) -> ftplib.FTP_TLS:
    if login.fingerprint:
        ftp = _secured(login, certificates.context_for_pinning())
        if (found := certificates.fingerprint_of(_certificate_of(ftp))) != login.fingerprint:
            ftp.close()
            raise Trouble(Cause.CHANGED_KEY, to_accept=found)
        return ftp
    try:
        return _secured(login, certificates.verifying_context())
    except ssl.SSLCertVerificationError as error:
        # Once more, only to see the certificate.
        with closing(_secured(login, certificates.context_for_pinning())) as ftp:
            raise certificates.objection_to(_certificate_of(ftp), error) from None


def _secured(login: Login, context: ssl.SSLContext) -> ftplib.FTP_TLS:
    # Latin-1 reads any greeting. What we send is turned into UTF-8 by `_encoded`.
    ftp = ftplib.FTP_TLS(context=context, encoding="latin-1")
    ftp.host, ftp.sock = login.host, reach(login)
    ftp.af, ftp.file = ftp.sock.family, ftp.sock.makefile("r", encoding=ftp.encoding)
    with ExitStack() as on_failure:
        on_failure.callback(ftp.close)
        try:
            ftp.getresp()
            ftp.auth()
        except ssl.SSLCertVerificationError:
            raise
        except ftplib.error_proto:
            raise Trouble(Cause.OTHER_PROTOCOL, "FTPS") from None
        except ftplib.error_temp as error:
            raise Trouble(Cause.SERVER_FAULT, detail=str(error)[:300]) from None
        except (ftplib.Error, ssl.SSLError) as error:
            raise Trouble(Cause.NO_TLS, detail=str(error)[:300]) from None
        except (OSError, EOFError):
            raise Trouble(Cause.NO_ANSWER, login.host) from None
        on_failure.pop_all()
    ftp.sock.settimeout(SECONDS_TO_ANSWER)
    return ftp


def _certificate_of(ftp: ftplib.FTP_TLS) -> bytes:
    assert isinstance(ftp.sock, ssl.SSLSocket)
    return ftp.sock.getpeercert(True) or b""


def _encoded(text: str) -> str:
    return text.encode().decode("latin-1")


def _decoded(text: str) -> str:
    return text.encode("latin-1", "replace").decode(errors="replace")
