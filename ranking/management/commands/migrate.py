from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from django.core.management.commands import migrate
from django.db import connection
from django.utils.translation import gettext as _

from club.services.backups.automatic import BEFORE_MIGRATION, back_up
from club.services.backups.lost_data import require_no_lost_data
from club.services.backups.schema import Schema
from ranking.management.base import ClubCommand
from ranking.services.accounts.rights import grant_committee_rights
from ranking.services.recalculation.leaders import store_missing_leaders
from ranking.services.write_frame.series_winners import complete_winners

MIGRATION_LOCK = 0x436C7562


class Command(ClubCommand, migrate.Command):
    needs_tables = False

    def handle(self, *args: Any, **options: Any) -> None:
        only_looks = any(options[flag] for flag in ("plan", "check_unapplied", "prune"))
        with one_process_at_a_time():
            # `restore` calls this command too, and is the very way out of an empty database.
            if self._called_from_command_line and not only_looks:
                require_no_lost_data()
            schema = Schema(connection)
            if schema.has_club and (schema.is_behind or options["migration_name"]) and not only_looks:
                saved = back_up(BEFORE_MIGRATION)
                self.stderr.write(_("The data as they were have been saved in %(file)s") % {"file": saved}, str)
            super().handle(*args, **options)
            # Permissions exist only once all migrations have run, so no migration can grant them. Nor can one
            # work out leaders: the rules need today's models.
            if not (only_looks or options["app_label"]):
                grant_committee_rights()
                store_missing_leaders()
                complete_winners()


@contextmanager
def one_process_at_a_time() -> Iterator[None]:
    """Processes that share a PostgreSQL database may all start at once after an upgrade."""
    if connection.vendor != "postgresql":
        yield
        return
    with connection.cursor() as cursor:
        cursor.execute("SELECT pg_advisory_lock(%s)", [MIGRATION_LOCK])
        # After a failure the command ends, and the lock goes with its connection.
        yield
        cursor.execute("SELECT pg_advisory_unlock(%s)", [MIGRATION_LOCK])
