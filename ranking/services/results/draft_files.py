"""Sorting the drafts in Bridgemate files into evenings and sections."""

import datetime
from collections.abc import Sequence
from dataclasses import dataclass, field

from django.utils.formats import date_format
from django.utils.translation import gettext as _

from club.formats.board_records import BoardsRecord
from club.services.refusal import Reason, Refusal
from ranking.services.results.submission import ResultFile


@dataclass(frozen=True)
class Section:
    """What a file calls a line. Where each line has a file of its own, they may all call it A."""

    file_name: str
    letter: str
    record: BoardsRecord


@dataclass
class DraftEvening:
    date: datetime.date
    sitting: int
    sections: list[Section] = field(default_factory=list)
    remarks: list[str] = field(default_factory=list)


def drafts_by_evening(
    files: Sequence[ResultFile], day: datetime.date | None, sitting: int | None
) -> list[DraftEvening]:
    """A date or sitting that is given picks among a file's evenings.

    It also holds over the file's own: that is the day on which the file was prepared, and nobody can edit it.
    """
    evenings: dict[tuple[datetime.date, int], DraftEvening] = {}
    for file in files:
        for record in _meant(file, day, sitting):
            if (date := day or record.date) is None:
                raise Refusal(Reason(_("The date of the evening is missing; please give it."), file_name=file.name))
            when = date, sitting or record.sitting or 1
            evening = evenings.setdefault(when, DraftEvening(*when))
            evening.sections += [Section(file.name, letter, record) for letter in record.lines]
            if record.date and record.date != date:
                sentence = _("The file bears the date %(found)s, and is taken for %(asked)s. Is it the right file?")
                sentence %= {"found": date_format(record.date), "asked": date_format(date)}
                evening.remarks.append(str(Reason(sentence, file_name=file.name)))
    return [evenings[when] for when in sorted(evenings)]


def _meant(file: ResultFile, day: datetime.date | None, sitting: int | None) -> Sequence[BoardsRecord]:
    if len(file.boards) == 1:
        return file.boards
    meant = [each for each in file.boards if day in (None, each.date) and sitting in (None, each.sitting or 1)]
    if not meant:
        raise Refusal(
            Reason(
                _("The file has several evenings, and the one that you gave is not among them."), file_name=file.name
            )
        )
    return meant
