"""Which deals an evening has. It tells nothing of their cards, since the committee plays them too."""

from dataclasses import dataclass
from itertools import groupby
from operator import attrgetter

from club.models import Competition, Deal, Evening, Scoresheet
from club.services.double_dummy import is_solved
from club.services.number_ranges import as_ranges


@dataclass(frozen=True)
class DealSet:
    line: str
    """Empty if all lines play it."""
    count: int
    boards: str
    solved: int
    """How many have all their makeable tricks."""


def uses_boards(competition: Competition) -> bool:
    """Whether any of its evenings has boards or deals. A club that only wants the ranking is not offered them."""
    return any(model.objects.filter(evening__competition=competition).exists() for model in (Scoresheet, Deal))


def deal_sets(evening: Evening) -> list[DealSet]:
    sets = []
    for line, group in groupby(evening.deals.order_by("line"), attrgetter("line")):
        deals = list(group)
        solved = sum(is_solved(deal.makeable) for deal in deals)
        sets.append(DealSet(line, len(deals), as_ranges(deal.board for deal in deals), solved))
    return sets
