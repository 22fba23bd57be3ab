"""The four seats and two sides at a table, and what a board's number says about them."""

from enum import StrEnum


class Side(StrEnum):
    NORTH_SOUTH = "NS"
    EAST_WEST = "EW"

    @property
    def other(self) -> "Side":
        return Side.EAST_WEST if self is Side.NORTH_SOUTH else Side.NORTH_SOUTH

    @property
    def sign(self) -> int:
        """Scores are written for north-south. Times this, they are this side's own."""
        return 1 if self is Side.NORTH_SOUTH else -1


class Seat(StrEnum):
    """Clockwise."""

    NORTH = "N"
    EAST = "E"
    SOUTH = "S"
    WEST = "W"

    @property
    def side(self) -> Side:
        return Side.NORTH_SOUTH if self in (Seat.NORTH, Seat.SOUTH) else Side.EAST_WEST

    @property
    def left(self) -> "Seat":
        """Of a declarer, this is who leads."""
        return SEATS[(SEATS.index(self) + 1) % 4]

    @property
    def partner(self) -> "Seat":
        return self.left.left


SEATS = tuple(Seat)

_VULNERABLE: tuple[frozenset[Side], ...] = (
    frozenset(),
    frozenset([Side.NORTH_SOUTH]),
    frozenset([Side.EAST_WEST]),
    frozenset(Side),
)


def dealer(board: int) -> Seat:
    return SEATS[(board - 1) % 4]


def vulnerable_sides(board: int) -> frozenset[Side]:
    """Law 2: nobody, north-south, east-west, both; and each next four boards start one further on."""
    fours, position = divmod(board - 1, 4)
    return _VULNERABLE[(fours + position) % 4]
