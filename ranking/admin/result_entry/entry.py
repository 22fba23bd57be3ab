"""A result that is being entered: the state that the form and the preview pass to each other."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from django.http import QueryDict
from django.utils.translation import gettext as _

from club.formats.names import tidy
from club.models import Evening
from club.services.name_matching import Roster
from club.services.refusal import Refusal
from ranking.admin.name_questions import Asked, answers_in, questions_about_results
from ranking.admin.result_entry.colleagues import StoredState, with_their_fields, with_their_scores
from ranking.admin.result_entry.forms import MAX_DIVISOR, EntryForm, UploadForm
from ranking.admin.result_entry.grid import (
    GridRow,
    grid_from_evening,
    grid_from_file,
    grid_from_post,
    read_grid,
    scored,
)
from ranking.admin.result_entry.leaver_question import leavers_overruled
from ranking.admin.result_entry.uploaded_rows import read_uploads, scoring_in, with_boards, with_names
from ranking.admin.uploads import Contents, pack, unpack
from ranking.queries.lineups.lineup import Lineup, published_lineup
from ranking.queries.schedule import last_playing_day
from ranking.rules.points import IMP_SCORINGS
from ranking.services.results.submission import (
    ResultFile,
    Submission,
    new_token,
    remarks_about,
)


@dataclass
class Entry:
    form: EntryForm
    grid: list[GridRow]
    answers: dict[str, str] = field(default_factory=dict)
    token: str = ""
    """Of the preview that is being confirmed."""
    took_their_scores: bool = False

    @classmethod
    def blank(cls, evening: Evening | None) -> "Entry":
        form = EntryForm(evening=evening)
        if evening is None:
            form.initial["date"] = last_playing_day(form.initial["competition"])
            return cls(form, [])
        form.initial["stored_seen"] = StoredState.of(evening).packed
        return cls(form, grid_from_evening(evening, published_lineup(evening), Roster.load()))

    @classmethod
    def posted(cls, post: QueryDict, evening: Evening | None) -> "Entry":
        grid = typed = grid_from_post(post)
        if evening and post.get("stored_seen"):
            seen, stored = StoredState.unpacked(str(post["stored_seen"])), StoredState.of(evening)
            post = with_their_fields(post, seen, stored)
            if set(seen.rows) != set(stored.rows):
                grid = with_their_scores(typed, seen.rows, stored.rows)
        token = tidy(str(post.get("confirm", "")))[:32]
        return cls(EntryForm(post, evening=evening), grid, answers_in(post), token, scored(grid) != scored(typed))

    @classmethod
    def uploaded(cls, upload: UploadForm, files: list[ResultFile]) -> "Entry":
        evening = upload.evening
        rows = [row for file in files for row in file.rows]
        data: dict[str, Any] = {name: upload[name].value() for name in EntryForm.base_fields if name in upload.fields}
        data["packed_files"] = pack(upload.contents)
        data["file_remarks"] = "\n".join(remarks_about(files))
        data["scoring"] = scoring_in(files, data["scoring"])
        dates_and_sittings = {(row.date, row.sitting) for row in rows}
        if len(files) != 1 or len(dates_and_sittings) > 1:
            return cls(EntryForm(data | {"is_archive": True}, evening=evening), [])
        data["has_boards"] = bool(files[0].boards) or any(row.boards or row.boards_played or row.across for row in rows)
        if data["scoring"] in IMP_SCORINGS:
            data["divisor"] = min(max(row.boards or 0 for row in rows), MAX_DIVISOR) or data["divisor"]
        day, sitting = dates_and_sittings.pop()
        asked = upload.evening_meant
        if (asked and (day or asked.date) != asked.date) or (
            evening and (sitting or evening.sitting) != evening.sitting
        ):
            about = {"found": Evening(date=day or upload.cleaned_data["date"], sitting=sitting or 1), "asked": asked}
            raise Refusal(_("The file is about %(found)s, not about %(asked)s.") % about)
        data["not_counting"] = data["not_counting"] or rows[0].counts is False
        data |= {"date": day or data["date"], "sitting": sitting or data["sitting"]}
        form = EntryForm(data, evening=evening)
        return cls(form, grid_from_file(with_names(files[0], form)))

    @cached_property
    def lineup(self) -> Lineup | None:
        return published_lineup(evening) if (evening := self.form.evening_meant) else None

    @property
    def is_archive(self) -> bool:
        return bool(self.form.is_bound and self.form.data.get("is_archive"))

    @property
    def is_correction(self) -> bool:
        """The rows are the evening's stored result, opened to be changed."""
        return bool(self.form.evening and self.form.evening.is_played and self.form["stored_seen"].value())

    @property
    def remarks(self) -> list[str]:
        """What was passed over or reinterpreted in the uploaded files."""
        return str(self.form["file_remarks"].value() or "").splitlines()

    @cached_property
    def contents(self) -> Contents:
        return unpack(packed) if (packed := self.form["packed_files"].value()) else []

    @cached_property
    def files(self) -> list[ResultFile]:
        if self.is_archive:
            return self._as_uploaded
        typed = read_grid(self.grid, skip_unscored_lines=bool(self.lineup))
        return [with_boards(typed, self._file_with_boards) if self._file_with_boards else ResultFile("", typed)]

    @cached_property
    def _as_uploaded(self) -> list[ResultFile]:
        return read_uploads(self.contents, self.form["scoring"].value())

    @property
    def _file_with_boards(self) -> ResultFile | None:
        return self._as_uploaded[0] if self.contents and self.form["has_boards"].value() else None

    @property
    def pair_labels(self) -> dict[int, str]:
        """By row, what a file with boards calls each pair. It tells whose names are asked for."""
        rows = file.rows if (file := self._file_with_boards) and file.boards else ()
        return {row.row: f"{row.line or ''}{row.pair_number or ''}{row.direction}" for row in rows}

    def submission(self) -> Submission:
        chosen = self.form.cleaned_data
        return Submission(
            self.files,
            date=chosen["date"],
            sitting=chosen["sitting"],
            scoring=chosen["scoring"] or None,
            divisor=chosen["divisor"] or 1,
            counts=self.form.counts,
            replace=chosen["replace"],
            whole_evening=self.is_correction,
            add_players=chosen["add_players"],
            ask_about_lookalikes=True,
            answers=self.answers,
            originals=self.contents,
            token=self.token or new_token(),
            across=chosen["across"],
            across_only_if_it_seems_so=True,
            leavers_overruled=leavers_overruled(chosen),
        )

    def questions(self) -> list[Asked]:
        rows = [(file.name, row) for file in self.files for row in file.rows]
        return questions_about_results(rows, self.answers, self.lineup)
