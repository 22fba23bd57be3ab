"""Turning the names in a file or form into players, with the committee's answers where matching is unsure."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from hashlib import sha256

from django.utils.translation import gettext as _

from club.formats.names import name_key, parse_name
from club.formats.records import Person
from club.models import Player, Spelling
from club.models.player import Pair
from club.services.name_matching import SOMEWHAT_ALIKE, VERY_ALIKE, Roster, Written, lookalikes
from club.services.refusal import Reason, Refusal

NEW_MEMBER = "member"
NEW_GUEST = "guest"
SUGGESTIONS = 4


@dataclass(frozen=True)
class NameQuestion:
    """The answer is a player's id, `NEW_MEMBER` or `NEW_GUEST`."""

    key: str
    reason: str
    name: str
    namesakes: list[Player]
    partner: Person | None
    row: int | None = None


@dataclass(frozen=True)
class TrioQuestion:
    """Which two of a pair of three played. The answer is a key of `choices`."""

    key: str
    reason: str
    choices: dict[str, str]
    row: int | None = None


Question = NameQuestion | TrioQuestion


class OpenQuestions(Refusal):
    def __init__(self, questions: list[Question], *other_reasons: str | Reason) -> None:
        super().__init__(*other_reasons, *(question.reason for question in questions))
        self.questions = questions
        self.other_reasons = tuple(map(str, other_reasons))
        self.rows |= {question.row for question in questions if question.row}


class NameResolver:
    """Finds or adds the player for each name, and collects questions about the rest.

    It writes players and spellings when given answers or `add_players`, so then use it inside a write transaction.
    """

    def __init__(self, answers: Mapping[str, str], add_players: bool, ask_about_lookalikes: bool = False) -> None:
        self.roster = Roster.load()
        self._not_to_resemble = list(self.roster.by_id.values()) if ask_about_lookalikes else []
        self.answers = answers
        self.add_players = add_players
        self.questions: dict[str, Question] = {}
        self.added: list[Player] = []
        self.learnt: list[Spelling] = []
        self.numbered: list[Player] = []
        """Players whose federation number came from the file. It is for the caller to save them."""
        self._settled: dict[Person, Player] = {}
        self._id_in_file: dict[tuple[Player, str], int] = {}

    def pair(self, people: Sequence[Person], row: int, file_name: str = "") -> list[Player]:
        """The two who played, or fewer after noting a question."""
        return self.players(self._two_of(people, row, file_name) if len(people) == 3 else people, row, file_name)

    def players(self, people: Sequence[Person], row: int, file_name: str = "") -> list[Player]:
        found = [self._player(one, other, row, file_name) for one, other in zip(people, people[::-1], strict=True)]
        return [player for player in found if player]

    def _two_of(self, three: Sequence[Person], row: int, file_name: str) -> Sequence[Person]:
        key = _key([person.name for person in three], file_name, row)
        options = {str(out): [*three[:out], *three[out + 1 :]] for out in (2, 1, 0)}
        if (answer := self.answers.get(key, "")) in options:
            return options[answer]
        sentence = _("Which two of %(names)s played?") % {"names": ", ".join(person.name for person in three)}
        choices = {value: f"{one.name} & {other.name}" for value, (one, other) in options.items()}
        self.questions[key] = TrioQuestion(key, str(Reason(sentence, row, file_name)), choices, row)
        return []

    def _player(self, person: Person, partner: Person, row: int, file_name: str) -> Player | None:
        if person in self._settled:
            return self._settled[person]
        written = Written.of(person)
        candidates = [player for player in self.roster.candidates(written) if not self._is_another(player, written)]
        if len(candidates) == 1:
            return self._settle(person, candidates[0])
        # An unknown name is asked about once. Namesakes are asked about on each row: either may have played.
        is_one_person = not candidates or bool(written.federation_number)
        key = _key(name_key(written.name), written.federation_number, None if is_one_person else (file_name, row))
        answer = self.answers.get(key, "")
        if not answer and self.add_players and not candidates and key not in self.questions:
            answer = "" if lookalikes(written.name, self._not_to_resemble, VERY_ALIKE) else NEW_MEMBER
        if answer in (NEW_MEMBER, NEW_GUEST):
            player = self._add(written, answer == NEW_GUEST, row, file_name)
        elif answer.isdecimal() and int(answer) in self.roster.by_id:
            player = self.roster.by_id[int(answer)]
            if is_one_person:
                self.learnt.append(self.roster.remember(written, player))
        else:
            reason = str(Reason(self.roster.doubt(written), row, file_name))
            self.questions.setdefault(key, NameQuestion(key, reason, written.name, candidates, partner, row))
            return None
        return self._settle(person, player) if is_one_person else player

    def _is_another(self, player: Player, written: Written) -> bool:
        """Whether the file has already used this player's name for someone with another id."""
        claimed_by = self._id_in_file.get((player, name_key(written.name)))
        return bool(written.player_id and claimed_by and claimed_by != written.player_id)

    def _settle(self, person: Person, player: Player) -> Player:
        written = Written.of(person)
        if written.player_id:
            self._id_in_file[player, name_key(written.name)] = written.player_id
        if written.federation_number and not player.federation_number:
            # From now on the same name with another number is another person.
            player.federation_number = written.federation_number
            self.roster.by_number[written.federation_number] = player
            self.numbered.append(player)
        self._settled[person] = player
        return player

    def _add(self, written: Written, is_guest: bool, row: int, file_name: str) -> Player:
        try:
            player = self.roster.add(parse_name(written.name), written.federation_number, is_guest)
        except Refusal as refusal:
            raise Refusal(Reason(str(refusal), row, file_name)) from None
        self.added.append(player)
        return player

    def suggestions(self, question: NameQuestion, lineup: Sequence[Pair]) -> list[Player]:
        """Who might be meant, once all rows have been read. Those in the line-up who have no score yet come first."""
        named = set(self._settled.values())
        expected = [player for pair in lineup for player in pair if player not in named]
        partner = self._settled.get(question.partner) if question.partner else None
        with_partner = [player for pair in lineup if partner in pair for player in pair if player in expected]
        likely = [*with_partner, *lookalikes(question.name, expected, SOMEWHAT_ALIKE)]
        if question.namesakes:
            return list(dict.fromkeys([*(each for each in likely if each in question.namesakes), *question.namesakes]))
        alike = lookalikes(question.name, self.roster.by_id.values(), SOMEWHAT_ALIKE)
        return list(dict.fromkeys([*likely, *alike]))[:SUGGESTIONS]

    def refuse_if_needed(self, reasons: Sequence[str | Reason]) -> None:
        if self.questions:
            raise OpenQuestions(list(self.questions.values()), *reasons)
        if reasons:
            raise Refusal(*reasons)


def _key(*subject: object) -> str:
    return sha256(repr(subject).encode()).hexdigest()[:16]
