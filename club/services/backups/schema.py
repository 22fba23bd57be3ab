"""Which version's tables a database has."""

from functools import cached_property

from django.db.backends.base.base import BaseDatabaseWrapper
from django.db.migrations.executor import MigrationExecutor
from django.db.models import Model
from django.utils.translation import gettext as _

from club.services.refusal import Refusal


class Schema:
    def __init__(self, connection: BaseDatabaseWrapper) -> None:
        self.executor = MigrationExecutor(connection)
        self.graph = self.executor.loader.graph
        self.applied = list(self.executor.loader.applied_migrations)
        # Apps that are not installed here are ignored by Django, and so are their tables by a backup.
        if any(key not in self.graph.nodes and key[0] in ("club", "ranking") for key in self.applied):
            raise Refusal(_("These data are from a later version of Clubranking; install that version first."))
        self.applied = [key for key in self.applied if key in self.graph.nodes]

    @property
    def has_club(self) -> bool:
        return any(app == "club" for app, _name in self.applied)

    @property
    def is_behind(self) -> bool:
        return bool(self.executor.migration_plan(self.graph.leaf_nodes()))

    @cached_property
    def models(self) -> list[type[Model]]:
        """As they are in that database, which may be older than the code."""
        return list(self.graph.make_state(self.applied).apps.get_models(include_auto_created=True))

    def bring_up_to_date(self) -> None:
        self.executor.migrate(self.graph.leaf_nodes())
