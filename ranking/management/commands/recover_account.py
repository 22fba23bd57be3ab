from argparse import ArgumentParser
from typing import Any

from django.utils.translation import gettext as _

from ranking.management.base import ClubCommand
from ranking.services.accounts.recovery import recover_account


class Command(ClubCommand):
    help = "Give an account a new password and print it. The account is unlocked and made active."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("name", metavar="NAME", help="the user name; a wrong one lists those that exist")
        parser.add_argument("--owner", action="store_true", help="also let it do everything, making it if needed")

    def handle(self, *, name: str, owner: bool, **options: Any) -> None:
        password = recover_account(name, owner)
        self.stdout.write(_("The new password of %(name)s is: %(password)s") % {"name": name, "password": password})
