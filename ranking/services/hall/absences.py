"""A pair that is not there for some of the rounds."""

from collections.abc import Container

from django.utils.translation import gettext as _

from club.models import Correction, Evening
from club.scoring.results import AVERAGE_MINUS, AVERAGE_PLUS, PairId, Result, Ruling
from club.services.refusal import Refusal
from club.services.transactions import write_transaction
from ranking.services.boards.correcting import Decision, Kind, correct_results, open_boards
from ranking.services.boards.edits import as_not_played, with_ruling


@write_transaction(is_public=False)
def note_absence(
    evening: Evening, pair: PairId, rounds: Container[int], is_at_fault: bool, decision: Decision
) -> list[Correction]:
    """Settle the pair's missing results in these rounds. Those that are in stay.

    They count for nobody, or, for a pair that is at fault, as average minus, with average plus for its opponents.
    """
    missed = [
        result_id
        for result_id, result in open_boards(evening, decision).results.items()
        if result.is_missing and (result.round or 0) in rounds and pair in (result.north_south, result.east_west)
    ]
    if not missed:
        raise Refusal(_("Pair %(pair)s lacks no result in those rounds.") % {"pair": pair})

    def with_averages(result: Result) -> Result:
        sits_north = result.north_south == pair
        awards = (AVERAGE_MINUS, AVERAGE_PLUS) if sits_north else (AVERAGE_PLUS, AVERAGE_MINUS)
        return with_ruling(result, Ruling(*awards))

    if is_at_fault:
        return correct_results(evening, missed, Kind.RULING, with_averages, decision)
    return correct_results(evening, missed, Kind.NOT_PLAYED, as_not_played, decision)
