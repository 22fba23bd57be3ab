"""The warning for a write after which a typed slam has no pair, or no evening."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

from django.utils.translation import ngettext

from club.models import Evening, Participation
from club.models.typed_slam import TypedSlam
from club.services.journal import Journal, Values


def lost_slams(journal: Journal) -> Iterator[str]:
    deleted_evenings = {change.row["id"] for change in journal.changes(Evening) if not change.after}
    if deleted := [each for each in journal.changes(TypedSlam) if each.row["evening_id"] in deleted_evenings]:
        yield ngettext(
            "The slam that was typed for this evening goes too.",
            "The %(count)s slams that were typed for this evening go too.",
            len(deleted),
        ) % {"count": len(deleted)}
    if unpaired := _without_their_pair(journal):
        pairs = dict.fromkeys(" & ".join(map(str, slam.players)) for slam in unpaired)
        yield ngettext(
            "The typed slam of %(pairs)s does not count for as long as that pair is not in the result.",
            "The typed slams of %(pairs)s do not count for as long as they are not in the result as a pair.",
            len(unpaired),
        ) % {"pairs": ", ".join(pairs)}


def _without_their_pair(journal: Journal) -> list[TypedSlam]:
    changed = {change.row["evening_id"] for change in journal.changes(Participation) if change.before}
    if not (slams := list(TypedSlam.objects.filter(evening__in=changed))):
        return []
    before, after = map(_pairs, journal.both_sides(Participation, "evening_id", {slam.evening_id for slam in slams}))
    return [slam for slam in slams if (slam.evening_id, slam.partners) in before - after]


def _pairs(halves: Iterable[Values]) -> set[tuple[int, frozenset[int]]]:
    by_score: defaultdict[tuple[int, int], set[int]] = defaultdict(set)
    for half in halves:
        by_score[half["evening_id"], half["score_id"]].add(half["player_id"])
    return {(evening, frozenset(players)) for (evening, _score), players in by_score.items()}
