"""A server that speaks SFTP. Import this only where it is used: paramiko is slow to load."""

import logging
import posixpath
import re
import stat
import threading
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress

import paramiko
from paramiko.ssh_exception import IncompatiblePeer

from club.services.web_space.login import Login
from club.services.web_space.server import LARGEST_READ, SECONDS_TO_ANSWER, SECONDS_TO_CONNECT, reach
from club.services.web_space.trouble import Cause, Trouble

SAYS_FULL = re.compile(r"quota|no space|^failure$", re.IGNORECASE)

# It logs a traceback for every failure that it also raises.
logging.getLogger("paramiko").setLevel(logging.CRITICAL)


class SftpServer:
    def __init__(self, login: Login) -> None:
        self.login = login
        with ExitStack() as on_failure, self._explaining():
            line = on_failure.enter_context(reach(login))
            self.transport = on_failure.enter_context(paramiko.Transport(line))
            self.transport.start_client(timeout=SECONDS_TO_CONNECT)
            if not self.transport.initial_kex_done:
                raise Trouble(Cause.NO_ANSWER, login.host)
            if (found := self.transport.get_remote_server_key().fingerprint) != login.fingerprint:
                raise Trouble(Cause.CHANGED_KEY if login.fingerprint else Cause.UNKNOWN_KEY, to_accept=found)
            self._log_in()
            self.sftp = self._start_sftp()
            self.home = self.sftp.normalize(".")
            on_failure.pop_all()

    def is_folder(self, path: str) -> bool:
        with self._explaining(path), suppress(FileNotFoundError, PermissionError):
            return stat.S_ISDIR(self.sftp.stat(path).st_mode or 0)
        return False

    def names_in(self, path: str) -> set[str]:
        with self._explaining(path), suppress(FileNotFoundError):
            return set(self.sftp.listdir(path))
        return set()

    def read(self, path: str) -> bytes | None:
        with self._explaining(path), suppress(FileNotFoundError), self.sftp.open(path, "rb") as file:
            return file.read(LARGEST_READ)
        return None

    def write(self, path: str, content: bytes) -> None:
        # OpenSSH has only the word "Failure" for a full disk.
        with self._explaining(posixpath.dirname(path), may_be_full=True), self.sftp.open(path, "wb", 0) as file:
            file.write(content)
            self._allows(file.chmod, 0o644)

    def rename(self, path: str, new_path: str) -> bool:
        # Plain SFTP does not rename onto an existing file, and not every server has OpenSSH's extension for that.
        return self._allows(self.sftp.posix_rename, path, new_path) or self._allows(self.sftp.rename, path, new_path)

    def remove(self, path: str) -> bool:
        return self._allows(self.sftp.remove, path)

    def make_folder(self, path: str) -> None:
        with self._explaining(path):
            self.sftp.mkdir(path, 0o755)
        self._allows(self.sftp.chmod, path, 0o755)

    def remove_folder_if_empty(self, path: str) -> None:
        self._allows(self.sftp.rmdir, path)

    def close(self) -> None:
        self.transport.close()

    def _log_in(self) -> None:
        try:
            self.transport.auth_password(self.login.user, self.login.password)
        except paramiko.BadAuthenticationType:
            raise Trouble(Cause.NO_SFTP) from None
        except paramiko.AuthenticationException as error:
            # paramiko raises the same for a line that has gone dead.
            is_refused = "timeout" not in str(error) and "shut down" not in str(error)
            raise Trouble(Cause.WRONG_PASSWORD if is_refused else Cause.BROKEN_OFF) from None
        if not self.transport.is_authenticated():
            raise Trouble(Cause.NO_SFTP)

    def _start_sftp(self) -> paramiko.SFTPClient:
        channel = self.transport.open_session(timeout=SECONDS_TO_ANSWER)
        channel.settimeout(SECONDS_TO_ANSWER)
        # paramiko would wait for ever for the answer to this one request.
        watchdog = threading.Timer(SECONDS_TO_ANSWER, self.close)
        watchdog.daemon = True
        watchdog.start()
        try:
            channel.invoke_subsystem("sftp")
            return paramiko.SFTPClient(channel)
        except (paramiko.SSHException, paramiko.SFTPError):
            raise Trouble(Cause.NO_SFTP if self.transport.is_active() else Cause.BROKEN_OFF) from None
        finally:
            watchdog.cancel()

    def _allows(self, action: Callable[..., object], *arguments: object) -> bool:
        with self._explaining():
            try:
                action(*arguments)
            except OSError as error:
                if self._is_lost(error):
                    raise
                return False
        return True

    def _is_lost(self, error: OSError) -> bool:
        """paramiko raises `OSError` for the server's refusals too."""
        if isinstance(error, TimeoutError | ConnectionError) or not hasattr(self, "sftp"):
            return True
        return self.sftp.sock.closed or not self.transport.is_active()

    @contextmanager
    def _explaining(self, path: str = "", may_be_full: bool = False) -> Iterator[None]:
        try:
            yield
        except (paramiko.SSHException, paramiko.SFTPError, EOFError, UnicodeError, OSError) as error:
            answer = str(error).replace(self.login.password, "…")[:300]
            if isinstance(error, UnicodeError | IncompatiblePeer):
                cause = Cause.SERVER_FAULT
            elif not isinstance(error, OSError) or self._is_lost(error):
                cause = Cause.BROKEN_OFF
            else:
                cause = Cause.FULL if may_be_full and SAYS_FULL.search(answer) else Cause.NO_RIGHT
            raise Trouble(cause, path, answer) from None
