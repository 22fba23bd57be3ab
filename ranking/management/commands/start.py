import threading
import webbrowser
from argparse import ArgumentParser
from contextlib import suppress
from typing import Any

from django.conf import settings
from django.core.management import call_command
from django.urls import reverse
from django.utils import translation
from django.utils.translation import gettext as _

from club.services.refusal import Refusal
from club.site.background import start_background_work
from club.site.console import has_window_to_itself, unfreezable_window
from ranking.management.base import ClubCommand
from ranking.management.laptop.damaged_database import set_aside_if_damaged
from ranking.management.laptop.error_log import errors_logged
from ranking.management.laptop.last_backup import back_up_last_changes
from ranking.management.laptop.running_copy import RunningCopy, Turn
from ranking.management.laptop.steady_port import claim_steady_port, remembered_port
from ranking.management.laptop.wifi_watch import start_following_wifi
from ranking.management.serving import LOOPBACK
from ranking.management.web_server import WebServer
from ranking.services.accounts.first_setup import setup_token
from ranking.services.accounts.recovery_link import recovery_path
from ranking.website.publishing.status import is_waiting

SECONDS_FOR_THE_BROWSER = 5


class Command(ClubCommand):
    help = "Serve the club's pages on a laptop, and open the browser. If they are being served already, only open it."
    needs_tables = False

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--port", type=int, metavar="N", help="last time's unless given, and at first 8000")
        parser.add_argument("--recover", action="store_true", help="open the page for an owner's forgotten password")

    def handle(self, *, port: int | None, recover: bool, **options: Any) -> None:
        self.recover, window_will_vanish = recover, has_window_to_itself()
        with unfreezable_window(_("Clubranking: leave this window open")), Turn() as turn:
            copy = turn.take_or_find_copy(on_waiting=lambda: self.say(_("Clubranking is busy in another window…")))
            if copy:
                self.show(copy)
                return
            with errors_logged():
                self.prepare_database()
                self.serve(port, turn)
                # Said first: a window that is being closed has only seconds left.
                if is_website_behind := is_waiting():
                    self.say(
                        "", _("THE WEBSITE IS NOT UP TO DATE YET. Start Clubranking again, and look at the home page.")
                    )
                back_up_last_changes()
        self.say(_("Clubranking has stopped."))
        if is_website_behind and window_will_vanish:
            with suppress(EOFError):
                input(_("Press Enter to close this window."))

    def show(self, copy: RunningCopy) -> None:
        if not copy.is_this_version:
            raise Refusal(
                _("Another version of Clubranking is still running. Close its window, and then start this one again.")
            )
        self.say(_("Clubranking is running already, in another window."))
        self.open_browser(copy.address).join(SECONDS_FOR_THE_BROWSER)

    def prepare_database(self) -> None:
        """Unlike `serve`, this goes on with an empty database beside backups: the setup page offers to restore them."""
        self.say(_("Clubranking is starting. The first time, and after an upgrade, that can take a minute."))
        if folder := set_aside_if_damaged():
            sentence = _("The database was damaged, and has been set aside in %(folder)s")
            self.say(sentence % {"folder": folder}, _("You can put a backup back in the browser."))
        call_command("migrate", verbosity=0)

    def serve(self, asked: int | None, turn: Turn) -> None:
        last_time = remembered_port()
        server = WebServer(claim_steady_port(asked))
        if (wanted := asked or last_time) and asked != 0 and server.port != wanted:
            sentence = _("Another program uses port %(wanted)s, so Clubranking takes port %(port)s from now on.")
            self.say(sentence % {"wanted": wanted, "port": server.port})
        if last_time and last_time != remembered_port():
            self.say(_("The address has changed. If the tables have QR cards, print them again."))
        address = settings.SITE_URL if settings.BEHIND_PROXY else f"http://{LOOPBACK}:{server.port}"

        def when_ready() -> None:
            start_background_work()
            # Behind a proxy, nothing else may be able to reach the port.
            if not settings.BEHIND_PROXY:
                start_following_wifi(server)
            turn.announce(address)
            self.say(
                "",
                _("Clubranking is running. LEAVE THIS WINDOW OPEN while you use it; you may make it small."),
                _("To stop, close this window or press Ctrl-C."),
                "",
                _("Its data folder is %(folder)s") % {"folder": settings.DATA_DIR},
            )
            self.open_browser(address)

        server.run(when_ready, when_stopping=turn.withdraw)

    def open_browser(self, address: str) -> threading.Thread:
        link = address + self.first_page()
        self.say(_("If the browser does not open by itself, go to %(link)s") % {"link": link})
        # With some browsers, the call lasts until they are closed.
        opening = threading.Thread(target=webbrowser.open, args=[link], name="browser", daemon=True)
        opening.start()
        return opening

    def first_page(self) -> str:
        with translation.override(settings.LANGUAGE_CODE):
            if token := setup_token():
                return reverse("setup", args=[token])
            return recovery_path() if self.recover else reverse("admin:index")

    def say(self, *lines: str) -> None:
        # The terminal may have been closed.
        with suppress(OSError):
            self.stdout.write("\n".join(lines))
            self.stdout.flush()
