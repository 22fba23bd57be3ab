"""Turning the names in a file or form into players, with the committee's answers where matching is unsure."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from hashlib import sha256

from club.formats.names import name_key
from club.formats.records import Person
from club.models import Player
from club.services.matching import Roster, Written
from club.services.refusal import Refusal, located

NEW_MEMBER = "member"
NEW_GUEST = "guest"


@dataclass(frozen=True)
class Question:
    """A name that needs the committee. The answer is a player's id, `NEW_MEMBER` or `NEW_GUEST`."""

    key: str
    name: str
    reason: str
    suggestions: list[Player]


class OpenQuestions(Refusal):
    def __init__(self, questions: list[Question], *other_reasons: str) -> None:
        super().__init__(*other_reasons, *(question.reason for question in questions))
        self.questions = questions
        self.other_reasons = other_reasons


class Naming:
    """Finds, or adds, the player for each name. Use it inside a transaction that a refusal rolls back."""

    def __init__(self, answers: Mapping[str, str], add_players: bool) -> None:
        self.roster = Roster.load()
        self.answers = answers
        self.add_players = add_players
        self.questions: dict[str, Question] = {}
        self.added: list[Player] = []
        self._settled: dict[Person, Player] = {}

    def player(self, person: Person, row: int, file_name: str = "") -> Player | None:
        """The player meant, or None after noting a question."""
        if person in self._settled:
            return self._settled[person]
        written = Written.of(person)
        candidates = self.roster.candidates(written)
        if len(candidates) == 1:
            return self._settled.setdefault(person, candidates[0])
        # An unknown name is asked about once. Namesakes are asked about on each row: either may have played.
        subject = (name_key(written.name), written.federation_number, (file_name, row) if candidates else None)
        key = sha256(repr(subject).encode()).hexdigest()[:16]
        answer = self.answers.get(key) or (NEW_MEMBER if self.add_players and not candidates else "")
        if answer in (NEW_MEMBER, NEW_GUEST):
            return self._add(written, answer == NEW_GUEST, row, file_name)
        if answer.isdecimal() and int(answer) in self.roster.by_id:
            return self.roster.by_id[int(answer)]
        if key not in self.questions:
            reason = located(self.roster.doubt(written), row, file_name)
            self.questions[key] = Question(key, written.name, reason, candidates or self.roster.suggestions(written))
        return None

    def _add(self, written: Written, is_guest: bool, row: int, file_name: str) -> Player:
        try:
            player = self.roster.add(written, is_guest)
        except Refusal as refusal:
            raise Refusal(located(str(refusal), row, file_name)) from None
        self.added.append(player)
        return player

    def refuse_if_needed(self, reasons: Sequence[str]) -> None:
        if self.questions:
            raise OpenQuestions(list(self.questions.values()), *reasons)
        if reasons:
            raise Refusal(*reasons)
