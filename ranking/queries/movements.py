"""The movements that the club plays: its own where it has imported them, otherwise the built-in ones."""

from dataclasses import dataclass

from club.formats.asc import read_movement, write_movement
from club.formats.movement import Movement
from ranking.models import ImportedMovement
from ranking.rules.late_changes import numbers_needed
from ranking.rules.movements import SIZES, built_in_movement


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
    sizes = {*SIZES, *ImportedMovement.objects.values_list("pairs", "rounds")}
    by_rounds = sorted((rounds, pairs) for pairs, rounds in sizes)
    return [found for rounds, pairs in by_rounds if (found := movement_for(pairs, rounds))]
