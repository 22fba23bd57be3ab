"""Adding deals to an evening, whichever way they come in."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from club.formats.board_records import DealRecord
from club.models import Evening
from club.services.deals import store_deals
from club.services.transactions import write_transaction
from ranking.services.boards.solving import solve_once_stored


def add_deals(evening: Evening, deals: Iterable[DealRecord]) -> None:
    """Store them in place of those with the same line and number. It may be part of a larger write.

    With the `analysis` extra, makeable tricks that they lack are worked out once that write has been stored.
    """
    with changing_deals_of(evening):
        store_deals(evening, deals)
        solve_once_stored(evening.id)


@contextmanager
def changing_deals_of(evening: Evening) -> Iterator[None]:
    """No public page shows the deals of an evening without a result. Only under the lock is it sure to have none."""
    with write_transaction(is_public=False):
        is_played = Evening.objects.played().filter(id=evening.id).exists()
        with write_transaction(is_public=is_played):
            yield
