"""A movement: which pair numbers meet at which table, over which boards, in each round."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Table:
    north_south: int
    east_west: int
    boards: str
    """The name of the board set: a number or a letter."""


@dataclass(frozen=True)
class Seat:
    """One round on a pair's guide card."""

    table: int
    north_south: bool
    opponent: int
    boards: str


@dataclass(frozen=True)
class Movement:
    pairs: int
    rounds: tuple[tuple[Table | None, ...], ...]
    """For each round its tables, from table 1 up. None is an idle table."""

    def guide_card(self, number: int) -> list[Seat | None]:
        """Where this pair sits in each round; None in a round in which it has no table."""
        return [_seat(number, tables) for tables in self.rounds]

    @property
    def tables_played(self) -> list[Table]:
        """Every table of every round, without the idle ones."""
        return [table for tables in self.rounds for table in tables if table]

    @property
    def stationary_numbers(self) -> frozenset[int]:
        """The pairs that play all their rounds at one table, in either direction."""
        return frozenset(
            number
            for number in range(1, self.pairs + 1)
            if len({seat.table for seat in self.guide_card(number) if seat}) == 1
        )


def _seat(number: int, tables: tuple[Table | None, ...]) -> Seat | None:
    for table_number, table in enumerate(tables, start=1):
        if table and number == table.north_south:
            return Seat(table_number, north_south=True, opponent=table.east_west, boards=table.boards)
        if table and number == table.east_west:
            return Seat(table_number, north_south=False, opponent=table.north_south, boards=table.boards)
    return None
