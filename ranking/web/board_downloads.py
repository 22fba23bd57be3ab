"""An evening's confirmed boards as a download, for members and for the committee."""

from django.http import Http404, HttpResponse
from django.utils.translation import gettext as _

from club.formats.downloads import Cell
from club.models import Evening
from club.scoring.seats import Side
from club.services.scoresheets import StoredBoards, confirmed_boards
from ranking.queries.boards import notation
from ranking.queries.boards.evening_files import WRITERS, evening_file, no_boards
from ranking.queries.boards.exports import earned_by, in_traveller_order
from ranking.queries.boards.public_boards import players_by_pair
from ranking.web.addresses import evening_slug
from ranking.web.downloads import Sheet, attachment, download

_FILE_TYPES = {"usebio": ("xml", "application/xml"), "pbn": ("pbn", "application/x-pbn")}


def boards_download(evening: Evening, kind: str, *, with_federation_numbers: bool) -> HttpResponse:
    """Raises `Refusal` if the evening has nothing for this kind of file."""
    if kind not in ("xlsx", "csv", *WRITERS):
        raise Http404
    title = f"{_('Boards')} {evening_slug(evening)}"
    if kind in WRITERS:
        content = evening_file(evening, kind, with_federation_numbers=with_federation_numbers)
        return attachment(content, title, *_FILE_TYPES[kind])
    if not (boards := confirmed_boards(evening)):
        raise no_boards(evening)
    return download(kind, title, *_sheet(boards))


def _sheet(boards: StoredBoards) -> Sheet:
    names = {pair: " & ".join(each.name for each in players) for pair, players in players_by_pair(boards).items()}
    sides = [notation.side_text(side) for side in Side]
    unit = _("IMPs") if boards.method.gives_imps else "%"
    header = [
        *(_("Line"), _("Board"), _("Round")),
        *(f"{heading} {side}" for side in sides for heading in (_("Pair"), _("Names"))),
        *(_("Contract"), _("Declarer"), _("Tricks"), _("Lead"), f"{_('Score')} {sides[0]}"),
        *(f"{unit} {side}" for side in sides),
        _("Remark"),
    ]
    rows: list[list[Cell]] = [
        [
            *(result.line, result.board, result.round),
            *(result.north_south.number, names[result.north_south], result.east_west.number, names[result.east_west]),
            *(_plain(notation.contract_text(result.contract)), notation.seat_letter(result.declarer), result.tricks),
            *(_plain(notation.card_text(result.lead)), result.score),
            *(earned_by(boards, result, side) for side in Side),
            notation.ruling_text(result.ruling) if result.counts else notation.result_text(result),
        ]
        for result in in_traveller_order(boards)
    ]
    return header, rows


def _plain(text: str) -> str:
    """A spreadsheet draws no emoji, and may show the mark against them as a box."""
    return text.replace(notation.AS_TEXT, "")
