"""One board: its deal and its traveller, as one pair played it or as a whole line did."""

from collections.abc import Sequence
from typing import Any

from django.http import Http404, HttpRequest, HttpResponse

from club.formats.board_records import DealRecord
from club.scoring.results import PairId
from club.scoring.seats import Side
from ranking.queries.boards.public_boards import public_deals
from ranking.viewer.boards.makeable import makeable_contracts
from ranking.viewer.boards.page import BoardsPage
from ranking.viewer.boards.sums import board_steps
from ranking.viewer.boards.traveller import traveller
from ranking.viewer.page import Link
from ranking.web.addresses import board_url


def board_of_pair(request: HttpRequest, pair: str, board: str, **address: str) -> HttpResponse:
    page, number = BoardsPage(request, address), int(board)
    own, order = page.pair_and_order(pair)
    if number not in order.boards:
        raise Http404
    result, side = order.boards[number]
    row = page.row(result, side)
    return page.render(
        "boards/board",
        own=own,
        row=row,
        opponents=page.pairs[result.pair(side.other)],
        steps=row.earned and board_steps(row.earned, page.boards.scored.totals[own.id]),
        **_board(page, result.line, number, side, public_deals(page.evening, result.line).get(number)),
        **_neighbours(page, own.id, list(order.boards), number),
    )


def board_of_line(request: HttpRequest, line: str, board: str = "", **address: str) -> HttpResponse:
    """Without a number, the first board. A line without table results shows its deals."""
    page = BoardsPage(request, address)
    deals = public_deals(page.evening, line)
    numbers = sorted({result.board for result in page.boards.results.values() if result.line == line} or deals)
    number = int(board) if board else min(numbers, default=0)
    if number not in numbers:
        raise Http404
    return page.render(
        "boards/board",
        results_url=page.results_url(line),
        **_board(page, line, number, Side.NORTH_SOUTH, deals.get(number)),
        **_neighbours(page, line, numbers, number),
    )


def _board(page: BoardsPage, line: str, number: int, side: Side, deal: DealRecord | None) -> dict[str, Any]:
    return {
        "board": number,
        "letter": line,
        "side": side,
        "deal": deal,
        "makeable": deal and makeable_contracts(deal, side),
        "traveller": traveller(page, line, number, side),
    }


def _neighbours(page: BoardsPage, seen_by: PairId | str, numbers: Sequence[int], number: int) -> dict[str, Any]:
    links = [Link(str(each), board_url(page.evening, each, seen_by), each == number) for each in numbers]
    index = numbers.index(number)
    earlier, _this, later = [None, *links, None][index : index + 3]
    return {"board_links": links, "earlier": earlier, "later": later}
