"""A result that is being entered: the state that the form and the preview pass to each other."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from django.http import QueryDict
from django.urls import reverse
from django.utils.translation import gettext as _

from club.formats.names import tidy
from club.formats.records import ResultRow
from club.models import Evening
from club.services.name_matching import Roster
from club.services.refusal import Reason, Refusal
from ranking.admin.name_questions import Asked, answers_in, questions_about_results
from ranking.admin.result_entry.colleagues import StoredState, with_their_fields, with_their_scores
from ranking.admin.result_entry.forms import EntryForm, UploadForm
from ranking.admin.result_entry.grid import (
    GridRow,
    grid_from_evening,
    grid_from_file,
    grid_from_post,
    read_grid,
    scored,
)
from ranking.admin.uploads import Contents, pack, unpack
from ranking.queries.lineups.lineup import Lineup, published_lineup
from ranking.queries.schedule import last_playing_day
from ranking.services.results.pair_numbers import named_by_lineup, no_lineup_for_numbers
from ranking.services.results.submission import (
    UNIT_OF_SCORING,
    ResultFile,
    Submission,
    new_token,
    read_result_file,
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
    def uploaded(cls, upload: UploadForm) -> "Entry":
        evening = upload.evening
        files = _read(upload.contents, upload.cleaned_data["scoring"])
        rows = [row for file in files for row in file.rows]
        data: dict[str, Any] = {name: upload[name].value() for name in EntryForm.base_fields if name in upload.fields}
        data["packed_files"] = pack(upload.contents)
        data["file_remarks"] = "\n".join(remarks_about(files))
        stated_scoring = [scoring for scoring, unit in UNIT_OF_SCORING.items() if rows and unit == rows[0].unit]
        data["scoring"] = stated_scoring[0] if stated_scoring else data["scoring"]
        dates_and_sittings = {(row.date, row.sitting) for row in rows}
        if len(files) != 1 or len(dates_and_sittings) > 1:
            return cls(EntryForm(data | {"is_archive": True}, evening=evening), [])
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
        return cls(form, grid_from_file(_with_names(rows, form, files[0].name)))

    @cached_property
    def lineup(self) -> Lineup | None:
        return published_lineup(evening) if (evening := self.form.evening_meant) else None

    @property
    def action(self) -> str:
        """Not quite the form's own address: a browser forgets a page to which it posts, and Back needs that page."""
        return reverse("enter_result", args=[self.form.evening.id] if self.form.evening else []) + "?verder"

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
            ask_about_lookalikes=True,
            answers=self.answers,
            originals=self.contents,
            token=self.token or new_token(),
        )

    def questions(self) -> list[Asked]:
        rows = [(file.name, row) for file in self.files for row in file.rows]
        return questions_about_results(rows, self.answers, self.lineup)


def _read(contents: Contents, scoring: str | None) -> list[ResultFile]:
    return [part for name, data in contents for part in read_result_file(name, data, scoring or None)]


def _with_names(rows: list[ResultRow], form: EntryForm, file_name: str) -> list[ResultRow]:
    """The form's boxes hold names, so pair numbers are looked up on the way in."""
    if all(row.players for row in rows):
        return rows
    if not (evening := form.evening_meant):
        raise Refusal(_("The date of the evening is missing; please give it."))
    if not (lineup := published_lineup(evening)):
        raise Refusal(no_lineup_for_numbers(evening))
    roster, named, reasons = Roster.load(), [], []
    for row in rows:
        try:
            named.append(row if row.players else named_by_lineup(row, lineup, roster))
        except Refusal as refusal:
            reasons.append(Reason(str(refusal), row.row, file_name))
    if reasons:
        raise Refusal(*reasons)
    return named
