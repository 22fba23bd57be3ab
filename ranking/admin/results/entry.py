"""A result on its way in: the state that the form and the preview pass back and forth."""

import base64
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from django.core import signing
from django.http import QueryDict
from django.urls import reverse
from django.utils.translation import gettext as _

from club.models import Evening
from club.services.matching import Roster
from club.services.naming import Naming, Question
from club.services.refusal import Refusal
from ranking.admin.results.forms import EntryForm, UploadForm
from ranking.admin.results.grid import GridRow, grid_from_evening, grid_from_file, grid_from_post, read_grid
from ranking.services.lineups.lineup import Lineup, published_lineup
from ranking.services.schedule import last_playing_day
from ranking.services.submission import UNIT_OF_SCORING, ResultFile, Submission, read_result_file

ANSWER = "answer-"


@dataclass
class Entry:
    form: EntryForm
    grid: list[GridRow]
    answers: dict[str, str] = field(default_factory=dict)

    @classmethod
    def blank(cls, evening: Evening | None) -> "Entry":
        form = EntryForm(evening=evening)
        if evening is None:
            form.initial["date"] = last_playing_day(form.initial["competition"])
            return cls(form, [])
        form.initial["revision_seen"] = evening.revision
        return cls(form, grid_from_evening(evening, published_lineup(evening), Roster.load()))

    @classmethod
    def posted(cls, post: QueryDict, evening: Evening | None) -> "Entry":
        answers = {name.removeprefix(ANSWER): str(post[name]) for name in post if name.startswith(ANSWER)}
        return cls(EntryForm(post, evening=evening), grid_from_post(post), answers)

    @classmethod
    def uploaded(cls, upload: UploadForm) -> "Entry":
        evening = upload.evening
        files = _read(upload.contents, upload.cleaned_data["scoring"])
        rows = [row for file in files for row in file.rows]
        data: dict[str, Any] = {name: upload[name].value() for name in EntryForm.base_fields if name in upload.fields}
        data |= {"packed_files": _pack(upload.contents), "revision_seen": evening.revision if evening else None}
        stated_scoring = [scoring for scoring, unit in UNIT_OF_SCORING.items() if rows and unit == rows[0].unit]
        data["scoring"] = stated_scoring[0] if stated_scoring else data["scoring"]
        dates_and_sittings = {(row.date, row.sitting) for row in rows}
        if len(files) != 1 or len(dates_and_sittings) > 1:
            return cls(EntryForm(data | {"is_archive": True}, evening=evening), [])
        day, sitting = dates_and_sittings.pop()
        if evening and (day or evening.date, sitting or evening.sitting) != (evening.date, evening.sitting):
            about = {"found": Evening(date=day or evening.date, sitting=sitting or 1), "asked": evening}
            raise Refusal(_("The file is about %(found)s, not about %(asked)s.") % about)
        data |= {"date": day or data["date"], "sitting": sitting or data["sitting"]}
        return cls(EntryForm(data, evening=evening), grid_from_file(rows))

    def accept_current_revision(self) -> None:
        """Once the user has been told of someone else's change, sending the form again is deliberate."""
        assert self.form.evening
        self.form.evening.refresh_from_db()
        self.form.data = {**dict(self.form.data.items()), "revision_seen": self.form.evening.revision}

    @cached_property
    def lineup(self) -> Lineup | None:
        return published_lineup(self.form.evening) if self.form.evening else None

    @property
    def action(self) -> str:
        return reverse("enter_result", args=[self.form.evening.id] if self.form.evening else [])

    @property
    def is_archive(self) -> bool:
        return bool(self.form.is_bound and self.form.data.get("is_archive"))

    @property
    def is_correction(self) -> bool:
        """The rows are the evening's stored result, opened to be changed."""
        return bool(self.form.evening and self.form.evening.is_played and not self.form["packed_files"].value())

    @cached_property
    def contents(self) -> list[tuple[str, bytes]]:
        packed = self.form["packed_files"].value()
        try:
            files = signing.loads(packed, salt="upload") if packed else []
        except signing.BadSignature:
            raise Refusal(_("The uploaded file was lost on the way; upload it again.")) from None
        return [(name, base64.b64decode(data)) for name, data in files]

    @cached_property
    def files(self) -> list[ResultFile]:
        if self.is_archive:
            return _read(self.contents, self.form["scoring"].value())
        return [ResultFile("", read_grid(self.grid, skip_unscored_lines=bool(self.lineup)))]

    def submission(self) -> Submission:
        chosen = self.form.cleaned_data
        # Only a form about one evening knows whether it counts. Otherwise an unticked box leaves that as planned.
        speaks_for_evening = chosen["not_counting"] or self.form.evening
        return Submission(
            self.files,
            date=chosen["date"],
            sitting=chosen["sitting"],
            scoring=chosen["scoring"] or None,
            divisor=chosen["divisor"] or 1,
            counts=not chosen["not_counting"] if speaks_for_evening else None,
            replace=chosen["replace"],
            whole_evening=self.is_correction,
            add_players=chosen["add_players"],
            answers=self.answers,
        )

    def questions(self) -> list[tuple[Question, str]]:
        """Every name in doubt with its answer so far, so that an answer can still be changed."""
        naming = Naming({}, add_players=False)
        for file in self.files:
            for row in file.rows:
                for person in row.players if len(row.players) == 2 else ():
                    naming.player(person, row.row, file.name)
        return [(question, self.answers.get(key, "")) for key, question in naming.questions.items()]


def _read(contents: list[tuple[str, bytes]], scoring: str | None) -> list[ResultFile]:
    return [part for name, data in contents for part in read_result_file(name, data, scoring or None)]


def _pack(contents: list[tuple[str, bytes]]) -> str:
    files = [(name, base64.b64encode(data).decode()) for name, data in contents]
    return signing.dumps(files, salt="upload", compress=True)
