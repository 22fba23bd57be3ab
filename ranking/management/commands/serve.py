from argparse import ArgumentParser
from typing import Any

from django.conf import settings
from django.core.management import call_command
from django.urls import reverse
from django.utils import translation
from django.utils.translation import gettext as _

from club.services.backups.lost_data import require_no_lost_data
from club.site.background import start_background_work
from ranking.management.base import ClubCommand
from ranking.management.serving import LOOPBACK, add_serving_options, serve, serve_for_development
from ranking.services.accounts.first_setup import setup_token


class Command(ClubCommand):
    help = "Bring the database up to date, then serve the club's pages."
    needs_tables = False

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--host", default=LOOPBACK, metavar="H", help="0.0.0.0 lets other devices in")
        add_serving_options(parser)

    def handle(self, *, host: str, port: int, dev: bool, **options: Any) -> None:
        require_no_lost_data()
        call_command("migrate", verbosity=0)
        if host not in (LOOPBACK, "localhost", "::1") and not settings.NAMED_HOSTS:
            # A laptop on the club's wifi is reached under whatever address the router gave it today.
            settings.ALLOWED_HOSTS = ["*"]
        start = serve_for_development if dev else serve
        start(host, port, self.announce)

    def announce(self, address: str) -> None:
        start_background_work()
        self.stdout.write(_("Clubranking runs at %(address)s (stop it with Ctrl-C).") % {"address": f"{address}/"})
        self.stdout.write(_("Its data folder is %(folder)s") % {"folder": settings.DATA_DIR})
        if token := setup_token():
            with translation.override(settings.LANGUAGE_CODE):
                link = (settings.SITE_URL or address) + reverse("setup", args=[token])
            self.stdout.write(_("Set up the club with this link, which works once: %(link)s") % {"link": link})
        self.stdout.flush()
