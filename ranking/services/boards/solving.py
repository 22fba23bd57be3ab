"""Filling in the makeable tricks that deals came without. It happens after their write, never under its lock."""

import logging
import threading
from functools import partial
from queue import SimpleQueue

from django.db import connections, transaction
from django.db.models import QuerySet
from django.utils.translation import gettext as _
from tqdm import tqdm

from club.models import Deal
from club.services import double_dummy
from club.services.double_dummy import StoredTricks, is_solved
from club.services.refusal import Refusal
from club.services.transactions import write_transaction
from ranking.services.write_frame.guard import Guard, guarding

DEALS_AT_ONCE = 40

_waiting_evenings: SimpleQueue[int] = SimpleQueue()
_has_thread = threading.Event()


def start_solving_in_background() -> None:
    """From now on a write does not wait for its deals to be solved."""
    if double_dummy.has_solver() and not _has_thread.is_set():
        _has_thread.set()
        threading.Thread(target=_keep_solving, name="solver", daemon=True).start()


def solve_once_stored(evening_id: int) -> None:
    """A write that is rolled back, such as a preview, solves nothing."""
    if double_dummy.has_solver():
        transaction.on_commit(partial(_waiting_evenings.put if _has_thread.is_set() else _solve_evening, evening_id))


def solve_all() -> int:
    """For deals that came in before the extra was installed. What is done stays if this is broken off."""
    if not double_dummy.has_solver():
        raise Refusal(_("Makeable tricks can only be worked out with the extra “analysis”; install that first."))
    return _solve(Deal.objects.all())


def _solve(deals: QuerySet[Deal]) -> int:
    """Complete the makeable tricks of these deals, newest first. Gives how many different deals lacked any."""
    rows = deals.order_by("-evening__date", "board").values_list("hands", "makeable")
    unsolved = list(dict.fromkeys(hands for hands, makeable in rows if not is_solved(makeable)))
    # With `disable=None` the bar shows on a terminal only.
    is_hidden = True if _has_thread.is_set() or not unsolved else None
    with tqdm(total=len(unsolved), desc=_("Makeable tricks"), unit="", leave=False, disable=is_hidden) as progress:
        for start in range(0, len(unsolved), DEALS_AT_ONCE):
            batch = unsolved[start : start + DEALS_AT_ONCE]
            _store(deals, _tricks_of(batch))
            progress.update(len(batch))
    return len(unsolved)


def _tricks_of(batch: list[str]) -> dict[str, StoredTricks]:
    stored = Deal.objects.filter(hands__in=batch).values_list("hands", "makeable")
    known = {hands: makeable for hands, makeable in stored if makeable and is_solved(makeable)}
    unknown = [hands for hands in batch if hands not in known]
    return known | double_dummy.solve(unknown) if unknown else known


def _store(deals: QuerySet[Deal], tricks: dict[str, StoredTricks]) -> None:
    """By their cards, since a deal may have been replaced or removed meanwhile."""
    # This is nobody's own change, so it is not held against the page that brought the deals.
    with guarding(Guard()), write_transaction(is_public=False):
        lacking = [deal for deal in deals.filter(hands__in=tricks) if not is_solved(deal.makeable)]
        with write_transaction(is_public=any(deal.evening.is_played for deal in lacking)):
            for deal in lacking:
                deal.makeable = tricks[deal.hands]
                deal.save(update_fields=["makeable"])


def _solve_evening(evening_id: int) -> None:
    try:
        _solve(Deal.objects.filter(evening=evening_id))
    except Refusal as refusal:
        # The write has succeeded, and deals are of use without their makeable tricks.
        logging.getLogger(__name__).error("%s", refusal)


def _keep_solving() -> None:
    while True:
        try:
            _solve_evening(_waiting_evenings.get())
        except Exception as error:
            logging.getLogger(__name__).error("Solving deals was broken off; “rebuild --deals” finishes it: %s", error)
        connections.close_all()
