"""Storing the deals that come with a result, in such a way that they can be taken back."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace
from typing import Any

from club.formats.board_records import DealRecord
from club.models import Deal, Evening
from club.services.deals import deal_record
from ranking.services.boards.deal_import import add_deals

DealChange = dict[str, Any]
"""A deal's `line` and `board`, with its `hands` and `makeable` as they were `before` and `after`, or None."""


@contextmanager
def noting_deal_changes(evening: Evening) -> Iterator[list[DealChange]]:
    """A list that is filled when the block ends."""
    changes: list[DealChange] = []
    before = _cards(evening)
    yield changes
    after = _cards(evening)
    changes += [
        {"line": line, "board": board, "before": before.get((line, board)), "after": after.get((line, board))}
        for line, board in sorted(before | after)
        if before.get((line, board)) != after.get((line, board))
    ]


def _cards(evening: Evening) -> dict[tuple[str, int], dict[str, Any]]:
    return {(deal.line, deal.board): {"hands": deal.hands, "makeable": deal.makeable} for deal in evening.deals.all()}


def add_deals_of_lines(
    evening: Evening, deals: Sequence[DealRecord], lines: Collection[str], other_lines: Collection[str]
) -> None:
    """A file about some of the lines does not say that the others played its deals. Theirs therefore stay."""
    if not deals:
        return
    stored = _cards(evening)
    placed = []
    for deal in deals:
        shared = stored.get(("", deal.board))
        if deal.line:
            placed.append(deal)
        elif other_lines and shared and shared["hands"] != str(deal.hands):
            placed += [replace(deal, line=line) for line in lines]
        else:
            placed += [deal, *(replace(deal, line=line) for line in lines if (line, deal.board) in stored)]
    add_deals(evening, placed)


def move_deals(evening: Evening, letters: Mapping[str, str]) -> None:
    """A line's own deals go with it to its new letter."""
    moving = evening.deals.filter(line__in=[line for line, letter in letters.items() if line != letter])
    if moved := [replace(deal_record(deal), line=letters[deal.line]) for deal in moving]:
        moving.delete()
        add_deals(evening, moved)


def take_back_deals(evening: Evening, changes: Iterable[DealChange]) -> None:
    """Other cards that were uploaded since stay."""
    stored = _cards(evening)
    for change in changes:
        which = {"line": change["line"], "board": change["board"]}
        if _hands(stored.get((change["line"], change["board"]))) != _hands(change["after"]):
            continue
        if change["before"]:
            Deal.objects.update_or_create(change["before"], evening=evening, **which)
        else:
            evening.deals.filter(**which).delete()


def _hands(cards: Mapping[str, Any] | None) -> str | None:
    return cards["hands"] if cards else None
