"""Whether a backup is of this club. A backup bears no mark of that, so it is told from what it holds."""

from django.db import DEFAULT_DB_ALIAS

from club.models import ChangeRecord, Player


def is_same_club(backup_alias: str) -> bool:
    """They share an entry in the change log. If either has no log, most players are the same, under the same ids."""
    ours, theirs = (
        set(ChangeRecord.objects.using(alias).values_list("made_at", "kind"))
        for alias in (DEFAULT_DB_ALIAS, backup_alias)
    )
    if ours and theirs:
        return not ours.isdisjoint(theirs)
    here, there = (Player.objects.using(alias).in_bulk() for alias in (DEFAULT_DB_ALIAS, backup_alias))
    named = [each for each in here.keys() & there if not (here[each].is_erased or there[each].is_erased)]
    return 2 * sum(here[each].name == there[each].name for each in named) > len(named)
