"""An evening as a file for a website such as BridgeWebs or Pianola, or for a solver."""

from django.utils.translation import gettext as _

from club.formats.pbn.writer import write_pbn
from club.formats.usebio.writer import write_usebio
from club.models import Club, Evening, Scoresheet
from club.services.refusal import Refusal
from club.services.scoresheets import confirmed_boards
from ranking.queries.boards.exports import evening_record

WRITERS = {"usebio": write_usebio, "pbn": write_pbn}


def evening_file(evening: Evening, kind: str, *, with_federation_numbers: bool) -> bytes:
    """`kind` is one of `WRITERS`. PBN can hold the deals of an evening that has no table results."""
    record = evening_record(confirmed_boards(evening), with_federation_numbers=with_federation_numbers)
    if not record.results and not (kind == "pbn" and record.deals):
        raise no_boards(evening)
    return WRITERS[kind](record, club=Club.get().name, event=evening.title or evening.competition.name)


def no_boards(evening: Evening) -> Refusal:
    if evening.scoresheets.filter(state=Scoresheet.State.DRAFT).exists():
        sentence = _("The boards of %(evening)s are still a draft. They can be exported once they are confirmed.")
    elif evening.is_played:
        sentence = _("The result of %(evening)s has no boards. Only its scores can be exported, with the results.")
    else:
        sentence = _("There is no result for %(evening)s.")
    return Refusal(sentence % {"evening": evening})
