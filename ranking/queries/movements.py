"""The movements that the club plays: its own where it has imported them, otherwise the built-in ones."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import product
from pathlib import PurePath

from django.utils.translation import gettext as _

from club.formats.asc import read_movement, write_movement
from club.formats.movement import Movement
from club.formats.names import tidy
from club.services.refusal import Refusal, located, reading
from club.services.transactions import writing
from ranking.models import ImportedMovement
from ranking.rules.late_changes import numbers_needed
from ranking.rules.movements import PAIRS, ROUNDS, built_in_movement


@dataclass(frozen=True)
class NamedMovement:
    movement: Movement
    own_name: str = ""
    """Empty for a built-in movement."""

    @classmethod
    def stored(cls, asc: str, own_name: str) -> "NamedMovement":
        return cls(read_movement(asc.encode()), own_name)

    @property
    def asc(self) -> str:
        return write_movement(self.movement).decode()

    @property
    def name(self) -> str:
        return self.own_name or f"Clubranking {self.movement.pairs}-{len(self.movement.rounds)}"


def movement_for(pairs: int, rounds: int) -> NamedMovement | None:
    if imported := ImportedMovement.objects.filter(pairs=numbers_needed(pairs), rounds=rounds).first():
        return NamedMovement.stored(imported.asc, imported.name)
    built_in = built_in_movement(numbers_needed(pairs), rounds)
    return NamedMovement(built_in) if built_in else None


def all_movements() -> list[NamedMovement]:
    """By rounds, then by pairs."""
    sizes = {*product(ROUNDS, PAIRS), *ImportedMovement.objects.values_list("rounds", "pairs")}
    return [found for rounds, pairs in sorted(sizes) if (found := movement_for(pairs, rounds))]


@writing()
def import_movements(files: Iterable[tuple[str, bytes]]) -> list[str]:
    """Store all files or none, and say what became of each. Of two for one size, the later one stays."""
    report = []
    for file_name, data in files:
        with reading(file_name):
            movement = read_movement(data)
        if movement.pairs % 2:
            sentence = _("This movement is for an odd number of pairs. Import the one for %(pairs)s: it serves both.")
            raise Refusal(located(sentence % {"pairs": movement.pairs + 1}, None, file_name))
        size = {"pairs": movement.pairs, "rounds": len(movement.rounds)}
        new = NamedMovement(movement, tidy(PurePath(file_name).stem)[:100] or "asc")
        ImportedMovement.objects.filter(**size).delete()
        ImportedMovement.objects.create(name=new.name, asc=new.asc, **size)
        report.append(
            _("%(name)s is now the movement for %(pairs)s pairs and %(rounds)s rounds.") % {"name": new.name, **size}
        )
    return report
