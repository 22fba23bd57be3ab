"""Change log entries for boards. A line that comes or goes is one row, however many results it has.

A result or a pair is a path below its line. So two directors collide only on the same result, while confirming or
replacing the line collides with anything in it.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import cache

from django.db.models import Count

from club.models import ChangeRecord, Correction, Deal, NumberedPair, Scoresheet, TableResult
from club.models.change_record import Row
from club.services.journal import Journal, RowChange, Values
from ranking.services.write_frame.log_entries.evenings import RowsByEvening, by_evening

MODELS = (Scoresheet, NumberedPair, TableResult, Deal, Correction)
Told = tuple[int, Row | None, Row | None]
"""An evening's id, and one thing as it was and as it is."""


def entries(journal: Journal) -> Iterator[ChangeRecord]:
    before: RowsByEvening = defaultdict(list)
    after: RowsByEvening = defaultdict(list)
    rows = _Rows(journal)
    for evening, *sides in (*rows.sheets(), *rows.results(), *rows.checks(), *rows.pairs(), *_deals(journal)):
        for side, row in zip((before, after), sides, strict=True):
            side[evening] += [row] if row else []
    return by_evening(journal, ChangeRecord.Kind.BOARDS, before, after)


def corrected_in(journal: Journal) -> dict[int, str]:
    """The evenings in which this write makes or undoes a correction, each with a name for that."""
    kept = (change.after for change in journal.changes(Correction) if change.after)
    return {journal.last_known(Scoresheet, row["sheet_id"])["evening_id"]: f"correction-{row['id']}" for row in kept}


class _Rows:
    def __init__(self, journal: Journal) -> None:
        self.journal = journal
        self.last_known = cache(journal.last_known)
        self.whole_sheets = {each.row["id"] for each in journal.changes(Scoresheet) if not (each.before and each.after)}

    def sheets(self) -> Iterator[Told]:
        if not (changes := self.journal.changes(Scoresheet)):
            return
        staying = TableResult.objects.filter(sheet__in=[change.row["id"] for change in changes])
        counts = Counter(dict(staying.values_list("sheet").annotate(Count("id"))))
        counts.update(each.row["sheet_id"] for each in self.journal.changes(TableResult) if not each.after)

        def told(sheet: Values | None) -> Row | None:
            if sheet is None:
                return None
            # The id tells a draft from the one that it replaces.
            summary = {"id": sheet["id"], "state": sheet["state"], "results": counts[sheet["id"]]}
            return {"about": [_line_path(sheet)], "line": sheet["line"], "sheet": summary}

        for change in changes:
            yield change.row["evening_id"], told(change.before), told(change.after)

    def results(self) -> Iterator[Told]:
        for change, sheet in self._in_staying_sheets(TableResult):
            before, after = (self._result_row(sheet, row) if row else None for row in (change.before, change.after))
            yield sheet["evening_id"], before, after

    def checks(self) -> Iterator[Told]:
        """Settling a doubt changes no result, so only its correction tells of it."""
        for change, sheet in self._in_staying_sheets(Correction):
            was_standing, is_standing = (bool(row and not row["undone_at"]) for row in (change.before, change.after))
            if change.row["kind"] == Correction.Kind.CHECKED and was_standing != is_standing:
                for result in change.row["results"]:
                    row = self._result_row(sheet, {"id": result["id"], **result["after"]})
                    row["is_checked"] = True
                    yield sheet["evening_id"], row if was_standing else None, row if is_standing else None

    def pairs(self) -> Iterator[Told]:
        for change, sheet in self._in_staying_sheets(NumberedPair):
            before, after = (_pair_row(sheet, row) if row else None for row in (change.before, change.after))
            yield sheet["evening_id"], before, after

    def _in_staying_sheets(
        self, model: type[TableResult | NumberedPair | Correction]
    ) -> Iterator[tuple[RowChange, Values]]:
        for change in self.journal.changes(model):
            if change.row["sheet_id"] not in self.whole_sheets:
                yield change, self.last_known(Scoresheet, change.row["sheet_id"])

    def _result_row(self, sheet: Values, row: Values) -> Row:
        fields = {name: value for name, value in row.items() if name != "id" and not name.endswith("_id")}
        for side in ("north_south", "east_west"):
            pair = self.last_known(NumberedPair, row[f"{side}_id"])
            fields[side] = [self.last_known(Scoresheet, pair["sheet_id"])["line"], pair["number"], pair["direction"]]
        return {"about": [f"{_line_path(sheet)}/result-{row['id']}"], "table_result": fields}


def _line_path(sheet: Values) -> str:
    return f"boards/{sheet['evening_id']}/{sheet['line']}"


def _pair_row(sheet: Values, pair: Values) -> Row:
    return {
        "about": [f"{_line_path(sheet)}/pair-{pair['id']}"],
        "pair": f"{sheet['line']}{pair['number']}{pair['direction']}",
        "players": [player for player in (pair["player1_id"], pair["player2_id"]) if player],
        "penalty": str(pair["penalty"]),
    }


def _deals(journal: Journal) -> Iterator[Told]:
    boards: defaultdict[tuple[int, str, bool, bool], list[int]] = defaultdict(list)
    for change in journal.changes(Deal):
        if change.before and change.after and {**change.before, "makeable": None} == {**change.after, "makeable": None}:
            continue  # Makeable tricks follow from the cards, and are worked out in the background.
        deal = change.row
        boards[deal["evening_id"], deal["line"], bool(change.before), bool(change.after)].append(deal["board"])
    for (evening, line, existed, exists), numbers in boards.items():
        row: Row = {"about": [f"deals/{evening}"], "line": line, "deals": sorted(numbers)}
        yield (evening, None, {**row, "are_changed": existed}) if exists else (evening, row, None)
