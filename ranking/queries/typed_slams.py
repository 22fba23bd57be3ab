"""Where slams can be typed, and which typed ones count.

A typed slam is never changed by what happens to the result. It counts for as long as its pair stands in a line whose
boards do not tell the slams. So it is not counted twice when boards arrive, and it is back when those are undone.
"""

from collections.abc import Collection, Iterable

from django.db.models import Count, Q

from club.models import Evening, Scoresheet, TableResult
from club.services.scores import StoredResult, stored_results


def lines_with_contracts(evenings: Iterable[Evening]) -> set[tuple[int, str]]:
    """As an evening's id and a letter. Boards with mostly bare scores do not tell who bid a slam."""
    played = TableResult.objects.filter(
        sheet__evening__in=evenings, sheet__state=Scoresheet.State.CONFIRMED, score__isnull=False
    )
    counts = played.values_list("sheet__evening", "sheet__line").annotate(
        results=Count("id"), contracts=Count("id", filter=~Q(contract=""))
    )
    return {(evening, line) for evening, line, results, contracts in counts if 2 * contracts >= results}


def pairs_to_type_for(evenings: Collection[Evening]) -> dict[tuple[int, frozenset[int]], StoredResult]:
    """The scores of the pairs whose slams have to be typed, by the ids of the evening and of the two players."""
    told_by_boards = lines_with_contracts(evenings)
    return {
        (evening, frozenset(result.players)): result
        for evening, results in stored_results(evenings).items()
        for result in results
        if (evening, result.line) not in told_by_boards
    }
