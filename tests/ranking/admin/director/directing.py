"""Short ways through the director's pages."""

from dataclasses import replace

from django.urls import reverse
from django.utils import translation

from club.models import Correction, Evening, NumberedPair, Score, TableResult
from club.scoring.results import Result
from club.services.scoresheets import working_boards
from ranking.services.calendar.evenings import save_evening
from tests.board_club import made_up_boards, pair, played
from tests.forms import FormReader, submit
from tests.helpers import day
from tests.stored_boards import draft_boards

FOUR_SPADES = {"level": 4, "strain": "S", "doubles": 0, "declarer": "N", "overtricks": 0, "lead": ""}


def level_boards(*special, **options):
    """Everyone makes 3NT from north, and so has 50%, but for the `special` results. In round 1, A1 meets A6."""
    record = made_up_boards(**options)
    instead = {(each.board, each.north_south): each for each in special}

    def level(old):
        usual = played(old.board, str(old.north_south), str(old.east_west), "3NT N 9")
        return replace(instead.get((old.board, old.north_south), usual), round=old.round, table=old.table)

    return replace(record, results=list(map(level, record.results)), deals=[])


def missing(board, north_south, east_west):
    return Result(board, pair(north_south), pair(east_west), is_missing=True)


def draft(competition, record, date="2024-09-03"):
    save_evening(evening := Evening(competition=competition, date=day(str(date))))
    draft_boards(evening, record)
    return evening


def scores():
    halves = Score.objects.filter(participations__player__surname__startswith="Noord")
    return {
        name[5:].upper(): str(value) for name, value in halves.values_list("participations__player__surname", "value")
    }


class Director:
    def __init__(self, client, evening):
        self.client, self.evening = client, evening

    @translation.override("en")
    def open(self, name="evening_boards", *arguments):
        return self.client.get(reverse(name, args=[self.evening.id, *arguments]), follow=True)

    def row(self, board=1, label="A1"):
        rows = TableResult.objects.filter(sheet__evening=self.evening, board=board)
        return next(row for row in rows if pair(label) in (row.north_south.pair_id, row.east_west.pair_id))

    def result(self, board=1, label="A1"):
        return working_boards(self.evening).results[self.row(board, label).id]

    def open_result(self, board=1, label="A1"):
        return self.open("correct_table_result", self.row(board, label).id)

    def open_pair(self, number):
        return self.open("correct_pair", NumberedPair.objects.get(sheet__evening=self.evening, number=number).id)

    def preview(self, page, form, **fields):
        data = FormReader(page).data | {
            f"{form}-{name}": value for name, value in {"reason": "Asked", **fields}.items()
        }
        return self.client.post(page.request["PATH_INFO"], data | {"form": form}, follow=True)

    def confirm(self, preview):
        return submit(self.client, preview, confirm=preview.context["token"])

    def correct(self, form, board=1, label="A1", **fields):
        return self.confirm(self.preview(self.open_result(board, label), form, **fields))

    def undo(self, position=-1):
        """The position counts from the first correction that was made."""
        page = self.open("undo_correction", list(Correction.objects.order_by("id"))[position].id)
        return page if page.context.get("reasons") else submit(self.client, page)
