"""Swapping two pairs of a published line-up by hand."""

from collections.abc import Sequence
from dataclasses import replace

from django.utils.translation import gettext as _

from club.models import Evening
from club.services.current_write import warn
from club.services.refusal import Refusal
from club.services.transactions import write_transaction
from ranking.models import Placement
from ranking.queries.lineups.differences import Repair
from ranking.queries.lineups.history import earlier_lineups
from ranking.queries.lineups.lineup import Lineup, Seated, published_lineup
from ranking.queries.lineups.remarks import lost_fixed_tables
from ranking.services.calendar.evenings import ChangedMeanwhile, require_to_play
from ranking.services.lineups.publishing import make_public


@write_transaction()
def swap(evening: Evening, seats: Sequence[str], published_seen: str) -> None:
    """Give the pairs on two seats, such as A3 and B7, each other's seat in the line-up that the user saw."""
    require_to_play(evening)
    published = published_lineup(evening)
    if not published or published.fingerprint != published_seen:
        raise ChangedMeanwhile
    pairs = [pair for pair in published.seated if pair.label in seats]
    if len(seats) != 2 or len(pairs) != 2:
        raise Refusal(_("Tick exactly two pairs to swap."))
    versions = [published, *(lineup for _until, lineup in earlier_lineups(evening))]
    lines = {line.letter: replace(line, entrants=dict(line.entrants)) for line in published.lines}
    for pair, seat in (pairs, pairs[::-1]):
        reason = _reason_for(pair, seat.line.letter, versions)
        lines[seat.line.letter].entrants[seat.number] = replace(pair.entrant, reason=reason)
    swapped = Lineup(evening, list(lines.values()))
    for sentence in lost_fixed_tables(Repair(published, swapped)):
        warn(sentence)
    make_public(swapped)


def _reason_for(pair: Seated, letter: str, versions: list[Lineup]) -> Placement.Reason:
    """A pair that has been in this line gets its reason back, so that swapping twice leaves no trace."""
    seats = (version.by_partners.get(pair.entrant.key) for version in versions)
    reasons = (seat.entrant.reason for seat in seats if seat and seat.line.letter == letter)
    return next(reasons, Placement.Reason.PINNED)
