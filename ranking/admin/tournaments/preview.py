"""The page that shows what storing tournaments will do."""

from collections.abc import Callable, Iterator, Sequence
from itertools import groupby

from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext, gettext_lazy

from club.models import TournamentEntry
from ranking.admin.base import committee_page
from ranking.page_frame.resending import fields_to_resend
from ranking.services.results.tournaments import RecordedTournaments
from ranking.services.write_frame.guard import previewing

ADD_PLAYERS = gettext_lazy("Add the other names as members, unless they are very like a known one")


def preview_page(
    request: HttpRequest, record: Callable[[], RecordedTournaments], remarks: Sequence[str] = ()
) -> HttpResponse:
    """A dry run of `record`. Its buttons send the same form again, with `confirm` or `edit`."""
    with previewing() as preview:
        recorded = record()
    return committee_page(
        request,
        "tournaments_preview",
        gettext("Check and confirm"),
        recorded=recorded,
        remarks=remarks,
        tournaments=[(stored, list(by_entrant(stored.entries))) for stored in recorded.stored],
        consequences=preview.consequences,
        resent=list(fields_to_resend(request)),
    )


def by_entrant(entries: list[TournamentEntry]) -> Iterator[list[TournamentEntry]]:
    """The entries of each player, pair or team."""
    for _entrant, team in groupby(entries, lambda entry: (entry.entrant, entry.points, entry.rounds_played)):
        yield list(team)
