"""What the scorecard and a board's page share: the evening's confirmed boards, and their pairs' names and links."""

from dataclasses import dataclass
from functools import cached_property

from django.http import Http404, HttpRequest
from django.utils.translation import gettext as _

from club.models import Evening, Player
from club.scoring.results import PairId, Result
from club.scoring.seats import Side
from club.services.scoresheets import confirmed_boards
from ranking.queries.boards.notation import side_text
from ranking.queries.boards.order_of_play import OrderOfPlay, order_of_play
from ranking.queries.boards.public_boards import is_still_in_play, players_by_pair
from ranking.viewer.boards.rows import Row
from ranking.viewer.page import Page
from ranking.viewer.plain_file import once
from ranking.web.addresses import board_url, evening_url, scorecard_url
from ranking.web.figures import together


@dataclass(frozen=True)
class NamedPair:
    id: PairId
    players: list[Player]
    url: str

    @property
    def number(self) -> str:
        """A3, or A3 EW on an evening with two winners."""
        line, number, direction = self.id
        return f"{line}{number}\N{NO-BREAK SPACE}{side_text(Side(direction))}" if direction else f"{line}{number}"

    def __str__(self) -> str:
        return together(self.players) or _("pair %(number)s") % {"number": self.number}


class BoardsPage(Page):
    """A page under the results tab, whose address always names an evening that was played."""

    evening: Evening

    def __init__(self, request: HttpRequest, address: dict[str, str]) -> None:
        super().__init__(request, "results", address)
        if is_still_in_play(self.evening):
            raise Http404
        self.boards = once(request, confirmed_boards, self.evening)
        self.gives_imps = self.boards.method.gives_imps

    @cached_property
    def looks_back(self) -> bool:
        """A file stays as it was first written: an evening has too many of these to send again a week later."""
        return not self.plain_file and super().looks_back

    @cached_property
    def pairs(self) -> dict[PairId, NamedPair]:
        return {
            pair: NamedPair(pair, players, scorecard_url(self.evening, pair))
            for pair, players in players_by_pair(self.boards).items()
        }

    def pair_and_order(self, label: str) -> tuple[NamedPair, OrderOfPlay]:
        """For the pair that the address names."""
        pair = next((pair for pair in self.pairs.values() if str(pair.id) == label), None)
        if not pair or not (order := order_of_play(self.boards, pair.id)).encounters:
            raise Http404
        return pair, order

    def row(self, result: Result, side: Side) -> Row:
        url = board_url(self.evening, result.board, result.pair(side))
        return Row(result, side, self.boards.scored.earned(result, side), self.gives_imps, url)

    def results_url(self, line: str) -> str:
        return f"{evening_url('results', self.evening)}#line-{line}"
