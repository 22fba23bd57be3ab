"""From the cards that a file lists to a deal, or to a refusal that says what is wrong with them."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace

from club.formats.board_records import DealRecord
from club.formats.problems import UnreadableFile, gettext_noop, unreadable
from club.formats.remarks import remark
from club.scoring.cards import RANKS, SUITS, Card, Hands
from club.scoring.seats import SEATS, Seat

NOT_A_HAND = gettext_noop("The deal of board %(board)s has “%(text)s”, which cannot be read as cards.")
CARDS_TWICE = gettext_noop("The deal of board %(board)s is not 52 different cards. More than once: %(cards)s.")
CARDS_MISSING = gettext_noop("The deal of board %(board)s is not 52 different cards. Missing: %(cards)s.")
CARDS_TWICE_AND_MISSING = gettext_noop(
    "The deal of board %(board)s is not 52 different cards. More than once: %(twice)s. Missing: %(missing)s."
)
UNEVEN_HANDS = gettext_noop(
    "In the deal of board %(board)s not every hand has 13 cards: "
    "north has %(N)s, east %(E)s, south %(S)s and west %(W)s."
)
DEALS_LEFT_OUT = gettext_noop("A faulty deal is left out. The results of its board are kept.")

_PACK = tuple(Card(suit, rank) for suit in SUITS for rank in RANKS)
_SYMBOLS = dict(zip(SUITS, "♠♥♦♣", strict=True))


def require_hands(board: int, holdings: Mapping[Seat, Sequence[str]]) -> Hands | None:
    """`holdings` has each seat's ranks in the four suits, from spades down, as `["AK10", "", "qj32", "-"]`.

    One seat may be left out, and then holds the rest. Without any card the deal was not filled in, which gives None.
    """
    held = {seat: list(_cards(board, suits)) for seat, suits in holdings.items()}
    counts = Counter(card for cards in held.values() for card in cards)
    if not counts:
        return None
    twice, missing = [card for card in _PACK if counts[card] > 1], [card for card in _PACK if not counts[card]]
    if len(left_out := [seat for seat in SEATS if not held.get(seat)]) == 1:
        held[left_out[0]], missing = missing, []
    if twice and missing:
        raise unreadable(CARDS_TWICE_AND_MISSING, board=board, twice=_listed(twice), missing=_listed(missing))
    if twice or missing:
        raise unreadable(CARDS_TWICE if twice else CARDS_MISSING, board=board, cards=_listed(twice or missing))
    sizes = {seat.value: len(held.get(seat, ())) for seat in SEATS}
    if set(sizes.values()) != {13}:
        raise unreadable(UNEVEN_HANDS, board=board, **sizes)
    return Hands(tuple(frozenset(held[seat]) for seat in SEATS))


@contextmanager
def skipping_a_faulty_deal(may_skip: bool) -> Iterator[None]:
    """Turn what is wrong with the deal that the block reads into a remark, if the file can do without it."""
    try:
        yield
    except UnreadableFile as error:
        if not may_skip:
            raise
        for problem in error.problems:
            remark(problem.message, row=None, sheet=None, **problem.values)
        remark(DEALS_LEFT_OUT)


def shared_if_equal(by_line: Mapping[str, DealRecord], lines: Collection[str]) -> list[DealRecord]:
    """Of one board: a single deal without a line if all these lines play the same cards, and else each line's."""
    deals = [by_line[line] for line in sorted(by_line)]
    if len({deal.hands for deal in deals}) == 1 and ("" in by_line or by_line.keys() >= set(lines)):
        return [replace(max(deals, key=lambda deal: len(deal.makeable or ())), line="")]
    return deals


def _cards(board: int, suits: Sequence[str]) -> Iterator[Card]:
    plain = ["".join(ranks.upper().split()).replace("10", "T").strip("-") for ranks in suits]
    if not any(plain):
        return
    if len(plain) != len(SUITS) or any(len(ranks) > len(_PACK) or set(ranks) - set(RANKS) for ranks in plain):
        raise unreadable(NOT_A_HAND, board=board, text=".".join(suits))
    yield from (Card(suit, rank) for suit, ranks in zip(SUITS, plain, strict=True) for rank in ranks)


def _listed(cards: Iterable[Card]) -> str:
    return " ".join(_SYMBOLS[card.suit] + card.rank.replace("T", "10") for card in cards)
