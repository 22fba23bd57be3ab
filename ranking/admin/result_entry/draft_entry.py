"""A Bridgemate file that is being entered: which evening and lines it is, and who its pairs are."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from decimal import Decimal
from functools import cached_property
from hashlib import sha256
from typing import Any

from django.utils.translation import gettext as _

from club.formats.board_records import BoardsRecord, PairRecord
from club.formats.names import tidy
from club.formats.records import Person, ResultRow
from club.formats.values import parse_line
from club.models import Evening
from club.scoring.evening import BoardMethod
from club.scoring.results import PairId
from club.services.name_matching import Roster, Written
from club.services.refusal import Refusal
from ranking.admin.name_questions import Asked, answers_in, questions_about_results
from ranking.admin.result_entry.forms import DraftForm, UploadForm
from ranking.admin.result_entry.uploaded_rows import read_uploads
from ranking.admin.uploads import pack, unpack
from ranking.queries.lineups.lineup import Seated, published_lineup
from ranking.rules.points import IMP_SCORINGS
from ranking.services.results.draft_files import DraftEvening, drafts_by_evening
from ranking.services.results.draft_names import NamedDraft, lines_for, name_draft
from ranking.services.results.submission import ResultFile, Submission, new_token, remarks_about, scoring_of


@dataclass(frozen=True)
class PairRow:
    """A pair of the file, with the line-up's pair that it is, or else its names as text."""

    id: PairId
    seat: str
    player1: str
    player2: str


class DraftEntry:
    def __init__(self, data: Any, evening: Evening | None, files: list[ResultFile] | None = None) -> None:
        self.data, self.form = data, DraftForm(data, evening=evening)
        self.contents = unpack(data.get("packed_files", ""))
        self.files = files or read_uploads(self.contents, None)
        self.answers = answers_in(data)
        self.roster = Roster.load()
        self.evening = self.form.evening_meant
        self.lineup = published_lineup(self.evening) if self.evening else None

    @classmethod
    def uploaded(cls, upload: UploadForm, files: list[ResultFile]) -> "DraftEntry":
        if not all(file.is_draft for file in files):
            raise Refusal(_("Upload a Bridgemate file by itself, without other kinds of file."))
        chosen = upload.cleaned_data
        if chosen["scoring"] == Evening.Scoring.TEAMS:
            raise Refusal(_("A Bridgemate file is scored as pairs, Butler or cross-IMPs."))
        draft, *others = drafts_by_evening(files, chosen["date"], chosen["sitting"])
        if others:
            raise Refusal(_("This is about several evenings. Upload one at a time, and give its date and sitting."))
        data = {name: upload[name].value() for name in ("competition", "not_counting")}
        data |= {"date": draft.date, "sitting": draft.sitting, "packed_files": pack(upload.contents)}
        return cls(data | {"scoring": scoring_of(draft.sections[0].record.method)}, upload.evening, files)

    @cached_property
    def draft(self) -> DraftEvening:
        chosen = self.form.cleaned_data
        return drafts_by_evening(self.files, chosen["date"], chosen["sitting"] or 1)[0]

    @cached_property
    def typed_letters(self) -> list[str]:
        proposed = lines_for(self.draft.sections, self.lineup)
        return [tidy(self.data.get(f"line-{at}", letter)) for at, letter in enumerate(proposed)]

    @property
    def has_usable_letters(self) -> bool:
        return len({parse_line(letter) for letter in self.typed_letters} - {None}) == len(self.typed_letters)

    @cached_property
    def letters(self) -> list[str]:
        """The line of each section. While those typed cannot be used, the proposed ones keep the page whole."""
        if not self.has_usable_letters:
            return lines_for(self.draft.sections, self.lineup)
        return [parse_line(letter) or "" for letter in self.typed_letters]

    @cached_property
    def named(self) -> NamedDraft:
        return name_draft(self.draft.sections, self.letters, self.lineup, self.roster)

    @property
    def named_from(self) -> str:
        """Typed names hold whatever the letters are. Those from a line-up hold only for it and for these lines."""
        subject = (self.lineup.fingerprint, self.letters) if self.lineup else None
        numbers = [pair.id[1:] for pair in self.named.record.pairs]
        return sha256(repr((subject, numbers)).encode()).hexdigest()[:16]

    @property
    def has_new_names(self) -> bool:
        """The user has not seen them yet."""
        return bool(self.data.get("named_from") != self.named_from)

    @cached_property
    def rows(self) -> list[PairRow]:
        pairs = self.named.record.pairs
        if self.has_new_names:
            return [self._proposed(pair) for pair in pairs]
        return [
            PairRow(pair.id, *(tidy(self.data.get(f"{name}-{at}", "")) for name in ("seat", "player1", "player2")))
            for at, pair in enumerate(pairs)
        ]

    def _proposed(self, pair: PairRecord) -> PairRow:
        if seated := self.named.seats.get(pair.id):
            return PairRow(pair.id, seated.label, "", "")
        names = [str(Written.of(person)) for person in pair.players]
        return PairRow(pair.id, "", "".join(names[:1]), " & ".join(names[1:]))

    @cached_property
    def seats(self) -> Mapping[str, Seated]:
        return {seated.label: seated for seated in self.lineup.seated} if self.lineup else {}

    @cached_property
    def record(self) -> BoardsRecord:
        record, scoring = self.named.record, self.form.cleaned_data["scoring"]
        pairs = [
            replace(pair, players=self._people(pair, row)) for pair, row in zip(record.pairs, self.rows, strict=True)
        ]
        return replace(record, pairs=pairs, method=BoardMethod(scoring if scoring in IMP_SCORINGS else "matchpoints"))

    def _people(self, pair: PairRecord, row: PairRow) -> tuple[Person, ...]:
        if not (seated := self.seats.get(row.seat)):
            names = [name.strip() for box in (row.player1, row.player2) for name in box.split(" & ")]
            return tuple(Person(name) for name in names if name)
        if self.named.seats.get(pair.id) == seated:
            return pair.players
        return tuple(Person(self.roster.label(player)) for player in seated.players)

    @property
    def remarks(self) -> list[str]:
        return [*remarks_about(self.files), *self.draft.remarks, *self.named.remarks, *self.named.guesses]

    def questions(self) -> list[Asked]:
        rows = [(str(pair.id), ResultRow(0, pair.players, Decimal(0))) for pair in self.record.pairs]
        return questions_about_results(rows, self.answers, self.lineup)

    def submission(self) -> Submission:
        chosen = self.form.cleaned_data
        return Submission(
            self.files,
            date=self.draft.date,
            sitting=self.draft.sitting,
            counts=self.form.counts,
            replace=True,
            add_players=chosen["add_players"],
            ask_about_lookalikes=True,
            answers=self.answers,
            originals=self.contents,
            token=tidy(self.data.get("confirm", ""))[:32] or new_token(),
            across=chosen["across"],
        )
