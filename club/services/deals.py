"""Reading and storing the deals of an evening."""

from collections.abc import Iterable

from club.formats.board_records import DealRecord
from club.models import Deal, Evening
from club.scoring.cards import Hands, MakeableTricks, Strain
from club.scoring.seats import Seat


def deals_of(evening: Evening, line: str) -> dict[int, DealRecord]:
    """By board: the line's own deal, or else that of all lines. The caller sees to it that they may be shown."""
    return {deal.board: deal_record(deal) for deal in evening.deals.filter(line__in=["", line])}


def deal_record(deal: Deal) -> DealRecord:
    makeable = {
        (Seat(seat), Strain(strain)): tricks
        for seat, by_strain in (deal.makeable or {}).items()
        for strain, tricks in by_strain.items()
    }
    return DealRecord(deal.board, Hands.from_code(deal.hands), makeable or None, deal.line)


def makeable_as_json(makeable: MakeableTricks | None) -> dict[str, dict[str, int]] | None:
    stored: dict[str, dict[str, int]] = {}
    for (seat, strain), tricks in (makeable or {}).items():
        stored.setdefault(seat.value, {})[strain.value] = tricks
    return stored or None


def store_deals(evening: Evening, deals: Iterable[DealRecord]) -> None:
    """In place of those with the same line and number. The caller holds the write lock.

    Cards that are stored already keep the makeable tricks that the new record lacks.
    """
    stored = {(deal.line, deal.board): deal for deal in evening.deals.all()}
    for record in deals:
        key, hands = (record.line, record.board), str(record.hands)
        deal = stored.setdefault(key, Deal(evening=evening, line=record.line, board=record.board))
        known = deal_record(deal).makeable if deal.hands == hands else None
        makeable = makeable_as_json({**(known or {}), **(record.makeable or {})})
        if (deal.hands, deal.makeable) != (hands, makeable):
            deal.hands, deal.makeable = hands, makeable
            if deal.id:
                deal.save()
    Deal.objects.bulk_create(deal for deal in stored.values() if not deal.id)
