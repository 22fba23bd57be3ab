"""Between a table result's row and the plain value that is scored."""

from collections.abc import Mapping
from fractions import Fraction
from typing import Any

from club.scoring.cards import Card
from club.scoring.contracts import Contract
from club.scoring.results import Artificial, Assigned, Award, PairId, Result, Ruling, Share
from club.scoring.seats import Seat, Side

PLAY_FIELDS = ("contract", "declarer", "tricks", "lead", "score", "ruling", "is_missing")
"""What happened on a board. They hang together, unlike who sat where."""
_STORED_AS_THEY_ARE = ("board", "round", "table", "tricks", "score", "is_fouled", "is_missing")


def result_fields(result: Result, pair_rows: Mapping[PairId, int]) -> dict[str, Any]:
    """For a `TableResult`, all but its sheet. `pair_rows` has the id of each `NumberedPair`."""
    ruling = result.ruling
    return {
        **{name: getattr(result, name) for name in _STORED_AS_THEY_ARE},
        "north_south_id": pair_rows[result.north_south],
        "east_west_id": pair_rows[result.east_west],
        "contract": str(result.contract or ""),
        "declarer": str(result.declarer or ""),
        "lead": str(result.lead or ""),
        "ruling": {side.value: _award_as_json(ruling.for_side(side)) for side in Side} if ruling else None,
    }


def result_from_fields(row: Mapping[str, Any], pairs: Mapping[int, PairId]) -> Result:
    """The reverse of `result_fields`."""
    return Result(
        **{name: row[name] for name in _STORED_AS_THEY_ARE},
        north_south=pairs[row["north_south_id"]],
        east_west=pairs[row["east_west_id"]],
        contract=Contract.from_code(row["contract"]) if row["contract"] else None,
        declarer=Seat(row["declarer"]) if row["declarer"] else None,
        lead=Card.from_code(row["lead"]) if row["lead"] else None,
        ruling=Ruling(*(_award_from_json(row["ruling"][side]) for side in Side)) if row["ruling"] else None,
    )


def _award_as_json(award: Award) -> dict[str, Any]:
    if isinstance(award, Artificial):
        return {"percentage": str(award.percentage)}
    return {"shares": [[share.score, str(share.weight)] for share in award.shares]}


def _award_from_json(stored: Mapping[str, Any]) -> Award:
    if "percentage" in stored:
        return Artificial(Fraction(stored["percentage"]))
    return Assigned(tuple(Share(score, Fraction(weight)) for score, weight in stored["shares"]))
