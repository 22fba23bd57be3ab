"""What can be made on a deal when all four see every card, and its par."""

from typing import Any

from django.utils.translation import gettext as _

from club.formats.board_records import DealRecord
from club.scoring.cards import Strain
from club.scoring.contracts import BOOK
from club.scoring.par import ParContract, par
from club.scoring.seats import Seat, Side
from ranking.queries.boards.notation import contract_text, overtricks_text, score_text, seat_name, side_text

PARTNERS_TOGETHER = (Seat.NORTH, Seat.SOUTH, Seat.EAST, Seat.WEST)


def makeable_contracts(deal: DealRecord, side: Side) -> dict[str, Any] | None:
    """The context of `makeable.html`. The par's score is as this side sees it."""
    if not deal.makeable:
        return None
    best = par(deal.board, deal.makeable)
    return {
        "strains": list(Strain),
        "rows": [
            (seat, [_level(deal.makeable.get((seat, strain))) for strain in Strain]) for seat in PARTNERS_TOGETHER
        ],
        "par_score": best and score_text(best.score, side),
        "par_contracts": best and ([_par_text(each) for each in best.contracts] or [_("passed out")]),
    }


def _level(tricks: int | None) -> int | None:
    """0 where no contract makes, and None where the file does not say."""
    return None if tricks is None else max(tricks - BOOK, 0)


def _par_text(each: ParContract) -> str:
    first, *partner = each.declarers
    contract = f"{contract_text(each.contract)}\N{NO-BREAK SPACE}{overtricks_text(each.contract, each.tricks)}"
    return _("%(contract)s by %(declarer)s") % {
        "contract": contract,
        "declarer": side_text(first.side) if partner else seat_name(first),
    }
