"""From a slam to its public board."""

from collections.abc import Iterable

from club.models import Evening
from ranking.queries.boards.public_boards import is_still_in_play
from ranking.queries.slams import Slam, slams_of
from ranking.web.addresses import board_url


class SlamLinks:
    """For all the slams of a page. Their evenings are best read with their competition and season."""

    def __init__(self, slams: Iterable[Slam]) -> None:
        evenings = {slam.evening for slam in slams if slam.pair}
        self._public = {evening for evening in evenings if not is_still_in_play(evening)}

    def url(self, slam: Slam) -> str:
        """The board as the pair played it. Empty for a typed slam, and while another line may yet play the board."""
        if slam.pair and slam.board and slam.evening in self._public:
            return board_url(slam.evening, slam.board, slam.pair)
        return ""


def public_slams(evening: Evening) -> list[tuple[Slam, str]]:
    """Each with its link. None while another line may yet play the boards: a contract gives a board away."""
    slams = slams_of([evening])
    if slams and is_still_in_play(evening):
        return []
    links = SlamLinks(slams)
    return [(slam, links.url(slam)) for slam in slams]
