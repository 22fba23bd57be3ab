"""Working out makeable tricks, where the `analysis` extra has brought endplay."""

import json
from collections.abc import Collection
from importlib.util import find_spec

from django.utils.translation import gettext as _

from club.formats.own_process import ReaderFailed, TooHeavy, answer_of
from club.scoring.cards import Strain
from club.scoring.seats import SEATS
from club.services.refusal import Refusal

# Far more than an evening's deals need.
MAX_SECONDS = 600

StoredTricks = dict[str, dict[str, int]]
"""As in `Deal.makeable`."""


def has_solver() -> bool:
    return find_spec("endplay") is not None


def is_solved(makeable: StoredTricks | None) -> bool:
    return sum(map(len, (makeable or {}).values())) == len(SEATS) * len(Strain)


def solve(deals: Collection[str]) -> dict[str, StoredTricks]:
    """By deal, each written as in `Deal.hands`. It takes seconds, so the caller must not hold the write lock."""
    try:
        return dict(answer_of("club.services.solver_process", [], json.dumps(list(deals)).encode(), MAX_SECONDS))
    except TooHeavy:
        raise Refusal(_("Working out the makeable tricks took too much time or memory.")) from None
    except ReaderFailed as cause:
        raise Refusal(_("The makeable tricks could not be worked out (%(cause)s).") % {"cause": cause}) from None
