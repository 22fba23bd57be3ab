import secrets
from argparse import ArgumentParser
from typing import Any

from django.conf import settings
from django.contrib.auth.models import User
from django.core.management import call_command
from django.db import connection
from django.urls import reverse
from django.utils import timezone, translation
from django.utils.translation import gettext as _

from club.models import RegularPair
from club.services.refusal import Refusal
from ranking.management.base import ClubCommand
from ranking.management.demo_club import USERNAME, make_demo_club
from ranking.management.demo_tonight import TABLE_TO_TRY
from ranking.management.serving import LOOPBACK, add_serving_options, serve, serve_for_development
from ranking.queries.hall.running import running_evenings
from ranking.services.accounts.rights import grant_committee_rights, set_backup_right
from ranking.services.hall.tables import cards_for
from ranking.services.sign_off.personal_links import links_for
from ranking.web.screen import wall_url


class Command(ClubCommand):
    help = "Serve a made-up club from a temporary folder. It is gone when the demo stops."
    needs_tables = False

    def add_arguments(self, parser: ArgumentParser) -> None:
        add_serving_options(parser)

    def handle(self, *, port: int, dev: bool, **options: Any) -> None:
        # `club.site.cli` provides an empty folder. Started in any other way, this could be a real club's database.
        if connection.introspection.table_names():
            raise Refusal(_("The demo needs an empty database; start it with “clubranking demo”."))
        self.stderr.write(_("Making up a club; this takes a few seconds."), style_func=str)
        call_command("migrate", verbosity=0)
        make_demo_club(timezone.localdate())
        self.password = secrets.token_hex(6)
        account = User.objects.create_user(USERNAME, password=self.password, is_staff=True)
        account.groups.add(grant_committee_rights())
        set_backup_right(account, True)
        start = serve_for_development if dev else serve
        start(LOOPBACK, port, self.announce)

    def announce(self, address: str) -> None:
        expected = RegularPair.objects.filter(player1__notices_seen=None, player1__holidays=None)[0].player1
        with translation.override(settings.LANGUAGE_CODE):
            personal = reverse("member", args=[links_for([expected])[0].token])
            live, (line, number) = running_evenings().get(), TABLE_TO_TRY
            table, wall = reverse("table", args=[cards_for({line: number})[-1].token]), wall_url(live.evening)
        lines = [
            (_("For members:"), f"{address}/"),
            (_("A personal link:"), f"{address}{personal}"),
            (_("A table tonight:"), f"{address}{table}"),
            (_("Its code:"), live.code),
            (_("The screen on the wall:"), f"{address}{wall}"),
            (_("For the committee:"), f"{address}/admin/"),
            (_("User name:"), USERNAME),
            (_("Password:"), self.password),
        ]
        for label, value in lines:
            self.stdout.write(f"{label:<25}{value}")
        self.stdout.write(_("Stop the demo with Ctrl-C."))
        self.stdout.flush()
