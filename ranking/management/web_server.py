"""Waitress, on addresses that can come and go while it runs."""

import socket
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from contextlib import suppress
from queue import SimpleQueue
from typing import Any

from django.conf import settings
from django.core.handlers.wsgi import WSGIHandler
from django.db import connections
from waitress import wasyncore
from waitress.server import create_server

from ranking.management.ports import listening_socket
from ranking.management.request_queues import MAX_CONNECTIONS, RequestQueues

# Well above the largest upload, which gets a message of its own.
LARGEST_REQUEST = 200 * 1024 * 1024
# On Windows, Ctrl-C is noticed only between two waits for the sockets.
SECONDS_PER_WAIT = 0.5
SECONDS_FOR_A_CHANGE = 10


class WebServer:
    def __init__(self, sockets: Sequence[socket.socket]) -> None:
        self.port: int = sockets[0].getsockname()[1]
        # `get_wsgi_application` would set Django up again, and with it the logging.
        self._application = WSGIHandler()
        self._queues = RequestQueues()
        self._watched: dict[int, Any] = {}
        self._fixed = [self._accept_on(each) for each in sockets]
        self._own_hosts = list(settings.ALLOWED_HOSTS)
        self._extra: dict[str, Any] = {}
        self._closed: list[Any] = []
        self._changes: SimpleQueue[tuple[list[str], Future[list[str]]]] = SimpleQueue()

    def run(self, when_ready: Callable[[], None], when_stopping: Callable[[], None] = lambda: None) -> None:
        """Serve until interrupted. Requests that are being answered then get a few seconds to finish."""
        with suppress(KeyboardInterrupt):
            when_ready()
            connections.close_all()
            while True:
                # The default way of watching sockets fails beyond a thousand open files.
                wasyncore.loop(SECONDS_PER_WAIT, use_poll=True, map=self._watched, count=1)
                while not self._changes.empty():
                    numbers, outcome = self._changes.get()
                    outcome.set_result(self._change_extra(numbers))
                self._send_off_visitors_of_closed_addresses()
        when_stopping()
        for listener in (*self._fixed, *self._extra.values()):
            wasyncore.dispatcher.close(listener)
        self._queues.shutdown()

    def listen_also_on(self, numbers: list[str]) -> list[str]:
        """These take the place of the last call's. Returns those that worked. For any thread but the one in `run`."""
        outcome: Future[list[str]] = Future()
        self._changes.put((numbers, outcome))
        self._fixed[0].pull_trigger()
        return outcome.result(SECONDS_FOR_A_CHANGE)

    def _accept_on(self, listening: socket.socket) -> Any:
        options: dict[str, Any] = {"connection_limit": MAX_CONNECTIONS, "max_request_body_size": LARGEST_REQUEST}
        if settings.BEHIND_PROXY:
            # In a container network the proxy has no fixed address. Only the proxy may be able to reach this port.
            options |= {"trusted_proxy": "*", "trusted_proxy_headers": "x-forwarded-for x-forwarded-proto"}
        return create_server(self._application, self._watched, _dispatcher=self._queues, sockets=[listening], **options)

    def _change_extra(self, numbers: list[str]) -> list[str]:
        for number in self._extra.keys() - numbers:
            self._closed.append(listener := self._extra.pop(number))
            # Its own `close` would also take the trigger, with which a request in progress sends its answer.
            wasyncore.dispatcher.close(listener)
        for number in numbers - self._extra.keys():
            with suppress(OSError):
                self._extra[number] = self._accept_on(listening_socket(number, self.port))
        # Numbers only. Answering to any name would let a website point its own name at this computer, and read along.
        settings.ALLOWED_HOSTS = [*self._own_hosts, *self._extra]
        return list(self._extra)

    def _send_off_visitors_of_closed_addresses(self) -> None:
        """A browser keeps its connection, and could go on using it."""
        for listener in list(self._closed):
            for channel in listener.active_channels.values():
                if not channel.requests:
                    channel.close_when_flushed = True
            if not listener.active_channels:
                listener.trigger.close()
                self._closed.remove(listener)
