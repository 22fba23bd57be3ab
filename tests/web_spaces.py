"""Real FTPS and SFTP servers on loopback, each serving a local folder. They need no Django.

    with ftps_space(folder) as space:
        store_login(Login(**space.login))

`space.login` has the server's fingerprint, as if the owner had accepted it. The site comes in `space.site`.
"""

import asyncio
import errno
import hashlib
import logging
import os
import ssl
import threading
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from tempfile import TemporaryDirectory

USER, PASSWORD, FOLDER = "club", "sans atout één", "public_html/ranking"


@dataclass
class Space:
    root: Path
    protocol: str
    port: int = 0
    fingerprint: str = ""
    authority: bytes = b""
    """The certificate of whoever signed the FTPS server's."""
    passwords_seen: list = field(default_factory=list)
    is_full: bool = False
    is_read_only: bool = False
    renames_onto_files: bool = True

    def __post_init__(self):
        self.site.parent.mkdir(parents=True, exist_ok=True)

    @property
    def site(self):
        return self.root / FOLDER

    @property
    def login(self):
        where = {"protocol": self.protocol, "host": "127.0.0.1", "port": self.port, "folder": FOLDER}
        who = {"user": USER, "password": PASSWORD, "fingerprint": self.fingerprint}
        return where | who | {"address": "https://bridgeclub.example/ranking/"}

    def accepts(self, user, password):
        self.passwords_seen.append(password)
        return (user, password) == (USER, PASSWORD)

    def before_writing(self):
        if self.is_full or self.is_read_only:
            number = errno.ENOSPC if self.is_full else errno.EACCES
            raise OSError(number, os.strerror(number))

    def before_renaming_to(self, path):
        if not self.renames_onto_files and Path(os.fsdecode(path)).exists():
            raise OSError(errno.EEXIST, os.strerror(errno.EEXIST))


@contextmanager
def ftps_space(root, *, port=0, certified_name="127.0.0.1", has_tls=True):
    """Like many a real one, it gives another address for files than its own, and hides names that start with a dot."""
    import trustme
    from pyftpdlib.authorizers import DummyAuthorizer
    from pyftpdlib.exceptions import AuthenticationFailed
    from pyftpdlib.filesystems import AbstractedFS
    from pyftpdlib.handlers import FTPHandler, TLS_FTPHandler
    from pyftpdlib.ioloop import IOLoop
    from pyftpdlib.servers import FTPServer

    space, authority = Space(Path(root), "ftps"), trustme.CA()
    certificate = authority.issue_cert(certified_name)
    encoded = ssl.PEM_cert_to_DER_cert(certificate.cert_chain_pems[0].bytes().decode())
    space.fingerprint, space.authority = hashlib.sha256(encoded).digest().hex(":").upper(), authority.cert_pem.bytes()

    class Accounts(DummyAuthorizer):
        def validate_authentication(self, username, password, handler):
            if not space.accepts(username, password):
                raise AuthenticationFailed

    class Files(AbstractedFS):
        def open(self, filename, mode):
            if "w" in mode:
                space.before_writing()
            return super().open(filename, mode)

        def rename(self, src, dst):
            space.before_renaming_to(dst)
            super().rename(src, dst)

        def listdir(self, path):
            return [name for name in super().listdir(path) if not name.startswith(".")]

        def chdir(self, path):
            """pyftpdlib's own changes the working folder of the whole process."""
            os.scandir(path).close()
            self.cwd = self.fs2ftp(path)

    class Handler(TLS_FTPHandler if has_tls else FTPHandler):
        authorizer, abstracted_fs = Accounts(), Files
        tls_control_required = tls_data_required = True
        masquerade_address, auth_failed_timeout, ssl_context = "127.0.0.9", 0.001, None

    Handler.authorizer.add_user(USER, PASSWORD, str(root), perm="elradfmwM")
    # With a handler of its own, pyftpdlib leaves the logging alone.
    logging.getLogger("pyftpdlib").addHandler(logging.NullHandler())
    with TemporaryDirectory() as folder:
        Handler.certfile = str(Path(folder) / "server.pem")
        certificate.private_key_and_cert_chain_pem.write_to_path(Handler.certfile)
        server, stop = FTPServer(("127.0.0.1", port), Handler, ioloop=IOLoop()), threading.Event()
        space.port = server.address[1]

        def serve():
            while not stop.is_set():
                server.ioloop.loop(timeout=0.02, blocking=False)
            server.close_all()

        with _running(serve, stop.set):
            yield space


@contextmanager
def sftp_space(root, *, port=0):
    """It has a new host key each time."""
    import asyncssh

    space, key = Space(Path(root), "sftp"), asyncssh.generate_private_key("ssh-ed25519")
    space.fingerprint, connections = key.get_fingerprint(), []

    class Accounts(asyncssh.SSHServer):
        def connection_made(self, connection):
            connections.append(connection)

        def password_auth_supported(self):
            return True

        def validate_password(self, username, password):
            return space.accepts(username, password)

    class Files(asyncssh.SFTPServer):
        def __init__(self, channel):
            super().__init__(channel, chroot=os.fsencode(root))

        def open(self, path, pflags, attrs):
            if pflags & asyncssh.FXF_WRITE:
                space.before_writing()
            return super().open(path, pflags, attrs)

        def posix_rename(self, oldpath, newpath):
            if not space.renames_onto_files:
                raise asyncssh.SFTPOpUnsupported("Unsupported")
            super().posix_rename(oldpath, newpath)

    async def start():
        return await asyncssh.listen(
            "127.0.0.1", port, server_host_keys=[key], server_factory=Accounts, sftp_factory=Files, gss_host=None
        )

    async def stop():
        for each in (listener, *connections):
            each.close()
        await asyncio.gather(*(each.wait_closed() for each in connections))

    loop = asyncio.new_event_loop()
    try:
        with _running(loop.run_forever, lambda: loop.call_soon_threadsafe(loop.stop)):
            listener = asyncio.run_coroutine_threadsafe(start(), loop).result()
            space.port = listener.get_port()
            try:
                yield space
            finally:
                asyncio.run_coroutine_threadsafe(stop(), loop).result(30)
    finally:
        loop.close()


SPACES = {"ftps": ftps_space, "sftp": sftp_space}


@contextmanager
def _running(serve, stop):
    thread = threading.Thread(target=serve, daemon=True)
    thread.start()
    try:
        yield
    finally:
        stop()
        thread.join()
