"""What a scoring program's own totals show once they are held against its boards.

Files seldom say whether their lines were scored together, on what scale their IMPs are, or whether a handicap or a
penalty is in the totals. The reading under which the boards come closest to the totals tells.
"""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from decimal import Decimal

from club.formats.board_records import BoardsRecord, PairRecord
from club.formats.problems import gettext_noop
from club.formats.remarks import remark
from club.scoring.averages import looks_scored_across
from club.scoring.evening import ScoredEvening
from club.scoring.results import PairId
from club.scoring.rounding import rounded

IMPS_A_BOARD = gettext_noop("The file gives IMPs a board. Each pair's total is that times its number of boards.")
IMPS_ADDED_UP = gettext_noop(
    "The file's IMPs are %(factor)s times those of its boards, as when cross-IMPs are added up instead of averaged. "
    "They are divided by that number."
)
OTHER_IMPS = gettext_noop(
    "The file's totals are far from the IMPs that its boards give. They are taken as total IMPs: check that they are."
)
WITH_HANDICAPS = gettext_noop(
    "The file's totals include handicaps, and would count for the ranking that way. "
    "To leave the handicaps out, export the scratch result."
)

# Conventions such as another datum move a total by much less than this part of its distance from average.
_LOOSE_FIT = Decimal("0.3")
# Averaging over all tables instead of the other ones is a convention, and not another scale.
_SMALLEST_OTHER_SCALE = Decimal("1.5")

Totals = Mapping[PairId, Decimal]


@dataclass(frozen=True)
class _Reading:
    scored: ScoredEvening
    totals: Totals
    """On our scale."""
    distance: Decimal
    """From the boards, on average."""
    message: str = ""
    factor: Decimal = Decimal(1)


def held_against_boards(record: BoardsRecord, handicaps: Totals | None = None) -> BoardsRecord:
    """The record with `across` where that shows, IMPs on our scale, and only the penalties that the totals bear out."""
    if record.across is None and any(result.line != result.east_west.line for result in record.results):
        record = replace(record, across=True)
    playing = {pair for result in record.results if result.counts for pair in (result.north_south, result.east_west)}
    totals = {pair.id: pair.total for pair in record.pairs if pair.total is not None and pair.id in playing}
    if not totals:
        return record
    ways = (False, True) if record.across is None and len(record.lines) > 1 else (bool(record.across),)
    readings = {way: _best_reading(record.scored(across=way), totals, handicaps or {}) for way in ways}
    across = _across(readings, totals) if len(ways) > 1 else record.across
    reading = readings[bool(across)]
    if reading.message:
        remark(reading.message, factor=f"{reading.factor.normalize():f}")
    return replace(record, across=across, pairs=[_as_read(pair, reading) for pair in record.pairs])


def _across(readings: Mapping[bool, _Reading], totals: Totals) -> bool | None:
    for way, reading in readings.items():
        if 2 * reading.distance < readings[not way].distance:
            return way
    if readings[False].scored.method.gives_imps:
        return None
    by_line = defaultdict(list)
    for pair, total in totals.items():
        by_line[pair.line].append(total)
    return looks_scored_across(by_line) or None


def _best_reading(scored: ScoredEvening, totals: Totals, handicaps: Totals) -> _Reading:
    ours = {pair: scored.totals[pair].score for pair in totals}
    as_it_stands = _Reading(scored, totals, _distance(totals, ours))
    if any(handicaps.values()):
        scratch = {pair: total - handicaps.get(pair, 0) for pair, total in totals.items()}
        if (distance := _distance(scratch, ours)) < as_it_stands.distance:
            return _Reading(scored, totals, distance, WITH_HANDICAPS)
    if not scored.method.gives_imps:
        return as_it_stands
    loose_fit = _LOOSE_FIT * _distance(dict.fromkeys(ours, Decimal(0)), ours)
    if as_it_stands.distance <= loose_fit:
        return as_it_stands
    others = (reading for reading in _other_scales(scored, totals, ours) if reading.distance <= loose_fit)
    return min(others, key=lambda reading: reading.distance, default=replace(as_it_stands, message=OTHER_IMPS))


def _other_scales(scored: ScoredEvening, totals: Totals, ours: Totals) -> Iterator[_Reading]:
    multiplied = {pair: total * scored.totals[pair].boards for pair, total in totals.items()}
    yield _Reading(scored, multiplied, _distance(multiplied, ours), IMPS_A_BOARD)
    if our_size := sum(map(abs, ours.values())):
        factor = rounded(sum(map(abs, totals.values()), Decimal(0)) / our_size, 2)
        if factor >= _SMALLEST_OTHER_SCALE:
            divided = {pair: rounded(total / factor, 2) for pair, total in totals.items()}
            yield _Reading(scored, divided, _distance(divided, ours), IMPS_ADDED_UP, factor)


def _distance(theirs: Totals, ours: Totals) -> Decimal:
    return sum((abs(theirs[pair] - ours[pair]) for pair in ours), Decimal(0)) / len(ours)


def _as_read(pair: PairRecord, reading: _Reading) -> PairRecord:
    if (total := reading.totals.get(pair.id)) is None:
        return pair
    # A penalty in another unit, such as matchpoints, would lead away from the total.
    ours = reading.scored.totals[pair.id]
    is_borne_out = abs(total - ours.score) <= abs(total - rounded(ours.before_penalty, 2))
    return replace(pair, total=total, penalty=pair.penalty if is_borne_out else Decimal(0))
