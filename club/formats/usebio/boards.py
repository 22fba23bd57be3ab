"""The boards of a USEBIO file: its numbered pairs, table results and deals."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from xml.etree.ElementTree import Element

from club.formats.board_checks import check_result_count, checked
from club.formats.board_records import BoardsRecord, PairRecord
from club.formats.odd_rows import OddRows
from club.formats.own_totals import held_against_boards
from club.formats.problems import Problems, gettext_noop, unreadable
from club.formats.remarks import remark
from club.formats.usebio.deals import read_deals
from club.formats.usebio.numbers import Numbering
from club.formats.usebio.pairs import handicap_of, read_pair
from club.formats.usebio.sittings import Sitting, sittings_in
from club.formats.usebio.travellers import read_travellers
from club.scoring.results import Artificial, PairId, Result
from club.scoring.seats import Side

SEVERAL_METHODS = gettext_noop("The events of one evening are scored in different ways. Export them one at a time.")
DID_NOT_PLAY = gettext_noop("%(names)s have no result on any board, and are passed over.")
SCORE_FOR_A_SIT_OUT = gettext_noop("Artificial scores for a sit-out are left out of the boards: it counts for nobody.")

_PHANTOM = re.compile(r"(?:phantom|missing|sit[ -]?out|bye|stilzit)(?: pair| player)?(?: ?[0-9]+)?", re.IGNORECASE)


def read_usebio_boards(root: Element, *, skip_faulty_deals: bool = False) -> list[BoardsRecord]:
    """A record for each evening that has table results."""
    records, sittings = [], sittings_in(root)
    check_result_count(sum(sitting.count_results() for sitting in sittings))
    for sitting in sittings:
        if sitting.travellers and (record := results_of(sitting, Numbering(sitting))):
            records.append(replace(record, deals=read_deals(sitting.deals, record.lines, skip_faulty_deals)))
    return records


def results_of(sitting: Sitting, numbering: Numbering) -> BoardsRecord | None:
    """Without the deals, and without the lines that have no table result."""
    event = sitting.event
    if any(part.event.method is not event.method for part in (*sitting.pairs, *sitting.travellers)):
        raise unreadable(SEVERAL_METHODS)
    pairs = _listed_pairs(sitting, numbering.listed)
    odd_rows = OddRows(sitting.count_results())
    results = read_travellers(sitting.travellers, numbering, odd_rows)
    results = odd_rows.usable(_without_sit_outs(results, {pair.id: pair for pair in pairs}))
    at_a_table = {result.pair(side) for result in results for side in Side}
    if pairs:
        pairs = odd_rows.with_unlisted(pairs, results)
    odd_rows.settle()
    if not any(result.counts for result in results):
        return None
    pairs = _taking_part(pairs, at_a_table) if pairs else [PairRecord(pair) for pair in sorted(at_a_table)]
    record = BoardsRecord(
        pairs,
        results,
        (),
        event.method,
        event.across,
        sitting.date,
        sitting.number,
        is_marked_across=event.is_marked_across,
    )
    if event.is_our_own:
        return checked(record)
    handicaps = dict(zip(numbering.listed, map(handicap_of, sitting.pairs), strict=True))
    return held_against_boards(checked(record), handicaps)


def _listed_pairs(sitting: Sitting, ids: Sequence[PairId]) -> list[PairRecord]:
    problems, pairs = Problems(), []
    for pair, pair_id in zip(sitting.pairs, ids, strict=True):
        with problems.at(pair.position):
            pairs.append(read_pair(pair, pair_id))
    problems.raise_if_any()
    return pairs


def _without_sit_outs(results: list[Result], listed: Mapping[PairId, PairRecord]) -> list[Result]:
    """Some programs write a line for the boards against the phantom that fills up an odd field."""
    real = {pair_id for pair_id, pair in listed.items() if _is_somebody(pair)}
    real |= {result.pair(side) for result in results if _has_bridge_score(result) for side in Side}
    kept = [result for result in results if result.north_south in real and result.east_west in real]
    if sum(result.counts for result in kept) < sum(result.counts for result in results):
        remark(SCORE_FOR_A_SIT_OUT)
    return kept


def _is_somebody(pair: PairRecord) -> bool:
    if pair.players:
        return not all(_PHANTOM.fullmatch(player.name) for player in pair.players)
    return pair.total is not None


def _has_bridge_score(result: Result) -> bool:
    if result.ruling is None:
        return result.score is not None
    return not all(isinstance(result.ruling.for_side(side), Artificial) for side in Side)


def _taking_part(listed: list[PairRecord], at_a_table: set[PairId]) -> list[PairRecord]:
    lines = {pair.line for pair in at_a_table}
    pairs = []
    for pair in (pair for pair in listed if pair.id.line in lines):
        if pair.id in at_a_table or (pair.total and _is_somebody(pair)):
            pairs.append(pair)
        elif pair.players:
            remark(DID_NOT_PLAY, names=" & ".join(player.name for player in pair.players))
    return pairs
