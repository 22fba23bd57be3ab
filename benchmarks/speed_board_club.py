"""A made-up club that has kept every board, and every file that was uploaded."""

import datetime
from collections.abc import Sequence
from dataclasses import replace

from django.core.management.color import no_style
from django.db import connection
from django.db.models import Max

from benchmarks.speed_club import SimulatedClub
from club.formats.board_records import BoardsRecord
from club.formats.usebio.writer import write_usebio
from club.models import Deal, Evening, KeptFile, NumberedPair, ResultImport, Scoresheet, TableResult
from ranking.services.results.recording import record_results
from ranking.services.results.submission import ResultFile, Submission

COPIED = (Scoresheet, NumberedPair, TableResult, Deal, KeptFile)


class ClubWithBoards(SimulatedClub):
    """Its later seasons repeat the first, since playing each would take most of the benchmark's time."""

    def play_first_season(self) -> None:
        days = self.seasons[0]
        self._files = [self.simulation.evening_with_boards(day, counts=True).file for day in days]
        originals = [(f"{day}.xml", write_usebio(file.boards[0])) for day, file in zip(days, self._files, strict=True)]
        record_results(self.competition, Submission(self._files, originals=originals))
        self._ids_a_season = {model: _last_id(model) for model in (Evening, ResultImport, *COPIED)}

    def repeat_first_season(self, days: Sequence[datetime.date]) -> None:
        """The scores are recorded as usual, and the database copies the boards and files."""
        earlier_seasons = ResultImport.objects.count()
        rows = [replace(row, date=day) for day, file in zip(days, self._files, strict=True) for row in file.rows]
        record_results(self.competition, Submission([ResultFile("", rows)]))
        assert _last_id(Evening) == (earlier_seasons + 1) * len(days)
        shifts = {model: earlier_seasons * count for model, count in self._ids_a_season.items()}
        for model in COPIED:
            _copy_rows(model, self._ids_a_season[model], shifts)

    def repeat_evening(self, index: int, day: datetime.date) -> None:
        """That evening of the first season is played again, with its boards."""
        file = self._files[index]
        rows, boards = [replace(row, date=day) for row in file.rows], [replace(file.boards[0], date=day)]
        record_results(self.competition, Submission([ResultFile("", rows, boards=boards)]))

    def another_evening(self) -> BoardsRecord:
        return self.simulation.evening_with_boards(self.seasons[0][-1], counts=False).file.boards[0]


def _last_id(model: type) -> int:
    return model.objects.aggregate(last=Max("id"))["last"]


def _copy_rows(model: type, up_to_id: int, shifts: dict[type, int]) -> None:
    """The copies' own ids, and those that they refer to, are higher by that model's shift."""
    table, columns, values = model._meta.db_table, [], []
    for field in model._meta.concrete_fields:
        shift = shifts.get(model if field.primary_key else field.related_model)
        columns.append(f'"{field.column}"')
        values.append(f'"{field.column}" + {shift}' if shift else f'"{field.column}"')
    copies = f"SELECT {', '.join(values)} FROM {table} WHERE id <= {up_to_id}"
    with connection.cursor() as cursor:
        cursor.execute(f"INSERT INTO {table} ({', '.join(columns)}) {copies}")
        for statement in connection.ops.sequence_reset_sql(no_style(), [model]):
            cursor.execute(statement)
