"""Importing the club's own movements."""

from collections.abc import Iterable
from pathlib import PurePath

from django.utils.translation import gettext as _

from club.formats.asc import read_movement
from club.formats.names import tidy
from club.services.current_write import warn
from club.services.refusal import Reason, Refusal, reading
from club.services.transactions import write_transaction
from ranking.models import ImportedMovement
from ranking.queries.movement_remarks import remark_on_fixed_tables
from ranking.queries.movements import NamedMovement


@write_transaction()
def import_movements(files: Iterable[tuple[str, bytes]]) -> list[str]:
    """Store all files or none, and say what became of each. Of two for one size, the later one stays."""
    report = []
    for file_name, data in files:
        with reading(file_name):
            movement = read_movement(data)
        if movement.pairs % 2:
            sentence = _("This movement is for an odd number of pairs. Import the one for %(pairs)s: it serves both.")
            raise Refusal(Reason(sentence % {"pairs": movement.pairs + 1}, None, file_name))
        size = {"pairs": movement.pairs, "rounds": len(movement.rounds)}
        new = NamedMovement(movement, tidy(PurePath(file_name).stem)[:100] or "asc")
        for old in ImportedMovement.objects.filter(**size):
            if old.asc != new.asc:
                warn(_("%(new)s takes the place of %(old)s, which is removed.") % {"new": new.name, "old": old})
            old.delete()
        ImportedMovement.objects.create(name=new.name, asc=new.asc, **size)
        stored = _("%(name)s is now the movement for %(pairs)s pairs and %(rounds)s rounds.")
        report.append(f"{stored % {'name': new.name, **size}} {remark_on_fixed_tables(movement)}".strip())
    return report
