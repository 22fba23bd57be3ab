from typing import Any

from django.core.management.commands import migrate

from ranking.services.committee import grant_committee_rights


class Command(migrate.Command):
    def handle(self, *args: Any, **options: Any) -> None:
        super().handle(*args, **options)
        # Permissions exist only once all migrations have run, so no migration can grant them.
        if not any(options[partial] for partial in ("app_label", "plan", "check_unapplied", "prune")):
            grant_committee_rights()
