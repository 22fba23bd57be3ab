"""Made-up deals, and the file that a dealing program makes of them."""

import random

from club.formats.board_records import DealRecord
from tests.board_club import shuffled_hands


def made_up_deals(count, seed=7):
    dice = random.Random(seed)
    return [DealRecord(board, shuffled_hands(dice)) for board in range(1, count + 1)]


def pbn_of(deals, date="????.??.??"):
    return "".join(f'[Date "{date}"]\n[Board "{deal.board}"]\n[Deal "{deal.hands}"]\n\n' for deal in deals)
