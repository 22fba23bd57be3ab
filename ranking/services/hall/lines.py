"""Adding a line to a running evening, and taking one off."""

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from club.models import Evening, Scoresheet
from club.services.current_write import warn
from club.services.refusal import Refusal
from club.services.transactions import write_transaction
from ranking.queries.hall.plan import lines_to_add
from ranking.queries.hall.running import live_sheets
from ranking.services.bridgemate.sessions import put_on_bridgemates
from ranking.services.hall.following import fill_sheet
from ranking.services.hall.starting import Choices, require_running


@write_transaction(is_public=False)
def add_line(evening: Evening, letter: str) -> None:
    live = require_running(evening)
    if live_sheets(live).filter(line=letter).exists():
        return
    if not (line := lines_to_add(evening).get(letter)):
        raise Refusal(_("That line has a result or a draft already, or it has no movement."))
    choices = Choices.of(live)
    sheet = Scoresheet.objects.create(
        evening=evening, line=letter, live=live, method=choices.method, across=choices.across
    )
    fill_sheet(live, sheet, line)


@write_transaction(is_public=False)
def stop_line(evening: Evening, letter: str) -> None:
    """Its result can then be uploaded or typed."""
    live = require_running(evening)
    if not (sheet := live_sheets(live).filter(line=letter).first()):
        return
    if count := sheet.results.filter(is_missing=False).count():
        sentence = ngettext(
            "The %(count)s result that was entered in line %(line)s is lost for good.",
            "The %(count)s results that were entered in line %(line)s are lost for good.",
            count,
        )
        warn(sentence % {"count": count, "line": letter})
    sheet.delete()
    put_on_bridgemates(live, live.bridgemate_lines)
