"""What the committee must know before a file's deals are stored with an evening."""

from collections.abc import Iterator, Sequence

from django.utils.formats import date_format
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from club.formats.board_records import DealRecord
from club.formats.deal_files import DealsOfFile
from club.models import Deal, Evening
from club.scoring.doubts import FEWEST_LEADS_AGAINST_A_DEAL
from club.services.number_ranges import as_ranges
from club.services.scoresheets import working_boards


def warnings_about(evening: Evening, file: DealsOfFile) -> Iterator[str]:
    if file.date and file.date != evening.date:
        sentence = _("The file dates these deals %(date)s. Check that they are this evening's.")
        yield sentence % {"date": date_format(file.date)}
    elsewhere = Deal.objects.filter(hands__in={str(deal.hands) for deal in file.deals}).exclude(evening=evening)
    if other := elsewhere.select_related("evening").first():
        sentence = _("The same cards are stored with %(evening)s. Check that this is the right file.")
        yield sentence % {"evening": other.evening}
    yield from _about_leads(evening, file.deals)
    if boards := _replaced_boards(evening, file.deals):
        yield ngettext(
            "The stored deal of board %(boards)s is replaced by other cards.",
            "The stored deals of boards %(boards)s are replaced by other cards.",
            len(boards),
        ) % {"boards": as_ranges(boards)}


def _about_leads(evening: Evening, deals: Sequence[DealRecord]) -> Iterator[str]:
    """With other cards than were played, three leads in four are in the wrong hand."""
    hands = {(deal.line, deal.board): deal.hands for deal in deals}
    fitting: dict[str, list[bool]] = {}
    for result in working_boards(evening).results.values():
        dealt = hands.get((result.line, result.board)) or hands.get(("", result.board))
        if dealt and result.declarer and result.lead and result.lead.rank:
            fitting.setdefault(result.line, []).append(result.lead in dealt.of(result.declarer.left))
    for line, fits in sorted(fitting.items()):
        if (wrong := fits.count(False)) >= FEWEST_LEADS_AGAINST_A_DEAL and 2 * wrong > len(fits):
            yield _(
                "In line %(line)s, %(wrong)s of the %(count)s leads are not in the leader's hand. "
                "These do not seem to be the deals that were played."
            ) % {"line": line, "wrong": wrong, "count": len(fits)}


def _replaced_boards(evening: Evening, deals: Sequence[DealRecord]) -> set[int]:
    new = {(deal.line, deal.board): str(deal.hands) for deal in deals}
    old = {(deal.line, deal.board): deal.hands for deal in evening.deals.all()}
    replaced = set()
    for line, board in new | old:
        before, after = (deals.get((line, board)) or deals.get(("", board)) for deals in (old, new))
        if before and after and before != after:
            replaced.add(board)
    return replaced
