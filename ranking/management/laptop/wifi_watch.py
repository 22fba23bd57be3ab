"""Following the laptop from one network to another."""

import threading
import time
from contextlib import suppress

from club.services import hall_wifi
from ranking.management.web_server import WebServer

SECONDS_BETWEEN_LOOKS = 5


def start_following_wifi(server: WebServer) -> None:
    hall_wifi.current = wifi = hall_wifi.HallWifi(server.port, server.listen_also_on)

    def watch() -> None:
        while True:
            # A server that is stopping, or was asleep, does not answer in time.
            with suppress(TimeoutError):
                wifi.refresh()
            time.sleep(SECONDS_BETWEEN_LOOKS)

    threading.Thread(target=watch, name="wifi", daemon=True).start()
