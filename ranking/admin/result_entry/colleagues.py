"""Bringing a typed result up to date with what a colleague has stored since its form was opened."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass, replace
from itertools import count

from django.core import signing
from django.http import QueryDict
from django.utils.translation import gettext as _

from club.models import Evening
from club.services.name_matching import Roster
from club.services.refusal import Refusal
from ranking.admin.result_entry.grid import Cells, GridRow, grid_from_evening, lines_of, scored


@dataclass(frozen=True)
class StoredState:
    """An evening's result, as the form would send it back if nothing were touched."""

    rows: list[Cells]
    fields: dict[str, str]

    @classmethod
    def of(cls, evening: Evening) -> "StoredState":
        rows = [row.cells for row in grid_from_evening(evening, None, Roster.load())]
        ticked = "" if evening.counts else "on"
        return cls(rows, {"scoring": evening.scoring, "divisor": str(evening.divisor), "not_counting": ticked})

    @property
    def packed(self) -> str:
        return signing.dumps([self.rows, self.fields], salt="result", compress=True)

    @classmethod
    def unpacked(cls, packed: str) -> "StoredState":
        try:
            rows, fields = signing.loads(packed, salt="result")
        except signing.BadSignature:
            raise Refusal(_("This page is too old. Open the result again.")) from None
        return cls([Cells(*row) for row in rows], fields)


def with_their_fields(post: QueryDict, seen: StoredState, stored: StoredState) -> QueryDict:
    """The form's data, with today's value in each field that was left alone."""
    data = post.copy()
    for name, value in stored.fields.items():
        if data.get(name, "") == seen.fields[name]:
            data[name] = value
    data["stored_seen"] = stored.packed
    return data


def with_their_scores(mine: list[GridRow], seen: Collection[Cells], stored: Collection[Cells]) -> list[GridRow]:
    """My rows, with every change from `seen` to `stored` that is not about a player whose row I have changed too.

    There mine is kept, and the frame around the write tells of the collision.
    """
    rows = [replace(row, line=line or row.line) for row, line in zip(mine, lines_of(mine), strict=True)]
    typed = scored(mine)
    changed_by_me = _names(typed.symmetric_difference(seen))
    theirs = [cells for cells in stored if cells not in seen and changed_by_me.isdisjoint(_names([cells]))]
    their_lines = {cells.line for cells in theirs} - {cells.line for cells in typed}

    def stays(row: GridRow) -> bool:
        if row.score:
            return row.cells in stored or row.cells not in seen
        # From the line-up, and still waiting for its score.
        return not row.is_empty and row.line not in their_lines and _names(theirs).isdisjoint(_names([row.cells]))

    numbers = count(max((row.number for row in mine), default=0) + 1)
    merged = [*filter(stays, rows), *(GridRow(next(numbers), *cells) for cells in theirs)]
    return sorted(merged, key=lambda row: row.line)


def _names(rows: Iterable[Cells]) -> set[str]:
    return {name.casefold() for cells in rows for name in (cells.player1, cells.player2) if name}
