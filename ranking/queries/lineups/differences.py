"""What differs between two line-ups of one evening: who moves, which guide cards change, who loses a fixed table."""

from dataclasses import dataclass
from functools import cached_property

from ranking.queries.lineups.lineup import Line, Lineup, Seated


@dataclass(frozen=True)
class Repair:
    """A change from `published` to `lineup`, on offer or already made."""

    published: Lineup
    lineup: Lineup

    @cached_property
    def _before_and_after(self) -> list[tuple[Seated | None, Seated]]:
        before = self.published.by_partners
        return [(before.get(pair.entrant.key), pair) for pair in self.lineup.seated]

    @property
    def moves(self) -> list[tuple[Seated | None, Seated]]:
        """Each pair that is new or gets another number: where it was, and where it goes."""
        moves = ((old, new) for old, new in self._before_and_after if not old or old.label != new.label)
        return sorted(moves, key=lambda move: bool(move[0]))

    @property
    def renumbered(self) -> int:
        return sum(old is not None for old, _new in self.moves)

    @property
    def dropped_out(self) -> list[Seated]:
        after = self.lineup.by_partners
        return [pair for pair in self.published.seated if pair.entrant.key not in after]

    @property
    def swapped(self) -> list[Seated]:
        """The two pairs that have taken each other's seat, if that is all that happens."""
        left, taken = {old and old.label for old, _new in self.moves}, {new.label for _old, new in self.moves}
        is_swap = len(taken) == 2 and left == taken and not self.dropped_out
        return [new for _old, new in self.moves] if is_swap else []

    @property
    def lines_with_another_movement(self) -> list[Line]:
        before = {line.letter: line.movement for line in self.published.lines}
        return [line for line in self.lineup.lines if line.movement != before.get(line.letter)]

    @cached_property
    def cards_to_reprint(self) -> list[Seated]:
        """A card also changes for a pair that stays put, when it gains or loses a sit-out or its movement changes."""
        return [new for old, new in self._before_and_after if new.rounds and (not old or _card(old) != _card(new))]

    @property
    def lost_fixed_tables(self) -> list[Seated]:
        """The pairs with a player who needs a fixed table, had one, and is left without. A new partner is no excuse."""
        had_one = {player.id for pair in self.published.seated if pair.is_stationary for player in pair.players}
        return [
            pair
            for pair in self.lineup.seated
            if any(player.needs_fixed_table and player.id in had_one for player in pair.players)
            and not pair.is_stationary
        ]


def _card(pair: Seated) -> tuple[object, ...]:
    """What a guide card says, apart from the names."""
    return pair.label, pair.rounds, pair.line.movement and pair.line.movement.name
