"""Turning the names in a file or form into players, with the committee's answers where matching is unsure."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from hashlib import sha256

from django.utils.translation import gettext as _

from club.formats.names import name_key, parse_name
from club.formats.placeholders import is_placeholder
from club.formats.records import Person
from club.formats.values import parse_whole_number
from club.models import Player, Spelling
from club.models.player import Pair
from club.services.current_write import warn
from club.services.name_matching import SOMEWHAT_ALIKE, Roster, Written, lookalikes, very_alike
from club.services.refusal import Reason, Refusal

NEW_MEMBER = "member"
NEW_GUEST = "guest"
SUGGESTIONS = 4
# After a question's key, among the answers: this answer holds for once, and is not to be remembered.
JUST_ONCE = "-once"


@dataclass(frozen=True)
class NameQuestion:
    """The answer is a player's id, `NEW_MEMBER` or `NEW_GUEST`."""

    key: str
    reason: str
    name: str
    namesakes: list[Player]
    partner: Person | None
    row: int | None = None
    number_holder: Player | None = None
    """Whose federation number stands beside a name that is not theirs."""
    can_be_remembered: bool = False


@dataclass(frozen=True)
class TrioQuestion:
    """Which two of a pair of three played. The answer is a key of `choices`."""

    key: str
    reason: str
    choices: dict[str, str]
    row: int | None = None
    twos: Mapping[str, Sequence[Person]] = field(default_factory=dict)
    """Whom each of the choices stands for."""


Question = NameQuestion | TrioQuestion


class OpenQuestions(Refusal):
    def __init__(self, questions: list[Question], *other_reasons: str | Reason) -> None:
        super().__init__(*other_reasons, *(question.reason for question in questions))
        self.questions = questions
        self.other_reasons = tuple(map(str, other_reasons))
        self.rows |= {question.row for question in questions if question.row}


@dataclass(frozen=True)
class _Mention:
    """One of the names in a row."""

    people: Sequence[Person]
    position: int
    row: int
    file_name: str

    @property
    def person(self) -> Person:
        return self.people[self.position]

    @property
    def partner(self) -> Person | None:
        return self.people[1 - self.position] if len(self.people) == 2 else None

    @property
    def key(self) -> str:
        """For an answer that holds in this one place. It lapses if other names come to stand in the row."""
        return _key([name_key(person.name) for person in self.people], self.position, self.row, self.file_name)

    def located(self, sentence: str) -> Reason:
        return Reason(sentence, self.row, self.file_name)


class NameResolver:
    """Finds or adds the player for each name, and collects questions about the rest.

    It writes players and spellings when given answers or `add_players`, so then use it inside a write transaction.
    `ask_about_lookalikes` says that someone is there to ask: a name very like a known one is then not added unasked,
    and `Invaller` is not taken for the guest who was called so before.
    """

    def __init__(self, answers: Mapping[str, str], add_players: bool, ask_about_lookalikes: bool = False) -> None:
        self.roster = Roster.load()
        self._not_to_resemble = list(self.roster.by_id.values()) if ask_about_lookalikes else []
        self._can_ask = ask_about_lookalikes
        self.answers = answers
        self.add_players = add_players
        self.questions: dict[str, Question] = {}
        self.added: list[Player] = []
        self.learnt: list[Spelling] = []
        self.numbered: list[Player] = []
        """Players whose federation number came from the file. It is for the caller to save them."""
        self._settled: dict[Person, Player] = {}
        self._id_in_file: dict[tuple[Player, str], int] = {}
        self._answered: dict[str, Player] = {}
        self._asked_with_number: dict[int, str] = {}

    def pair(self, people: Sequence[Person], row: int, file_name: str = "") -> list[Player]:
        """The two who played, or fewer after noting a question."""
        return self.players(self._two_of(people, row, file_name) if len(people) == 3 else people, row, file_name)

    def players(self, people: Sequence[Person], row: int, file_name: str = "") -> list[Player]:
        found = [self._player(_Mention(people, position, row, file_name)) for position in range(len(people))]
        return [player for player in found if player]

    def _two_of(self, three: Sequence[Person], row: int, file_name: str) -> Sequence[Person]:
        key = _key([person.name for person in three], file_name, row)
        options = {str(out): [*three[:out], *three[out + 1 :]] for out in (2, 1, 0)}
        if (answer := self.answers.get(key, "")) in options:
            return options[answer]
        sentence = _("Which two of %(names)s played?") % {"names": ", ".join(person.name for person in three)}
        choices = {value: f"{one.name} & {other.name}" for value, (one, other) in options.items()}
        self.questions[key] = TrioQuestion(key, str(Reason(sentence, row, file_name)), choices, row, options)
        return []

    def _player(self, mention: _Mention) -> Player | None:
        person, written = mention.person, Written.of(mention.person)
        if written.may_be_anyone:
            return self._stand_in(mention, written)
        if person in self._settled:
            return self._settled[person]
        if self.roster.contradicted_holder(written):
            confirmed = self.roster.by_spelling.get((name_key(written.name), written.federation_number))
            return self._settle(person, confirmed) if confirmed else self._unknown(mention, written)
        candidates = [player for player in self.roster.candidates(written) if not self._is_another(player, written)]
        if len(candidates) == 1 and not self._rival_for_number(written):
            return self._settle(person, candidates[0])
        if candidates and not written.federation_number:
            # Namesakes are asked about on each row: either may have played.
            if not (answered := self._answer(mention.key, mention, written)):
                self._ask(mention.key, mention, written, candidates)
            return answered
        return self._unknown(mention, written, candidates)

    def _stand_in(self, mention: _Mention, written: Written) -> Player | None:
        """A placeholder is asked about on each row, and nothing is learnt from the answer."""
        if answered := self._answer(mention.key, mention, Written(written.name)):
            return answered
        called_so = self.roster.candidates(written)
        if not called_so and self.add_players:
            return self._add(written, True, mention)
        if len(called_so) == 1 and not self.roster.contradicted_holder(written):
            is_meant = self.add_players or not self._can_ask or written.player_id == called_so[0].id
            if is_meant:
                return self._settle(mention.person, called_so[0])
        self._ask(mention.key, mention, written, called_so if len(called_so) > 1 and not self._can_ask else ())
        return None

    def _unknown(self, mention: _Mention, written: Written, namesakes: Sequence[Player] = ()) -> Player | None:
        """A name that is one person throughout, and is therefore asked about once."""
        key = _key(name_key(written.name), written.federation_number, None)
        may_learn = not is_placeholder(written.name) and not self.answers.get(key + JUST_ONCE)
        if key not in self._answered and (player := self._answer(key, mention, written)):
            self._answered[key] = player
            if may_learn and self.answers[key] not in (NEW_MEMBER, NEW_GUEST):
                self.learnt.append(self.roster.remember(written, player))
        if key in self._answered:
            return self._settle(mention.person, self._answered[key], may_learn)
        if self.add_players and not namesakes and key not in self.questions and self._is_plainly_new(written):
            return self._settle(mention.person, self._add(written, False, mention))
        if written.federation_number:
            self._asked_with_number.setdefault(written.federation_number, written.name)
        self._ask(key, mention, written, namesakes, can_be_remembered=not is_placeholder(written.name))
        return None

    def _is_plainly_new(self, written: Written) -> bool:
        is_number_in_doubt = self.roster.contradicted_holder(written) or self._rival_for_number(written)
        return not is_number_in_doubt and not very_alike(written.name, self._not_to_resemble)

    def _rival_for_number(self, written: Written) -> str | None:
        """Another name, still in question, beside which the same federation number stands."""
        rival = self._asked_with_number.get(written.federation_number or 0)
        is_free = written.federation_number not in self.roster.by_number
        return rival if rival and is_free and name_key(rival) != name_key(written.name) else None

    def _answer(self, key: str, mention: _Mention, written: Written) -> Player | None:
        """The player whom the committee chose or wants added, if they have answered."""
        answer = self.answers.get(key, "")
        if answer not in (NEW_MEMBER, NEW_GUEST):
            return self.roster.by_id.get(parse_whole_number(answer) or 0)
        player = self._add(written, answer == NEW_GUEST, mention)
        if alike := very_alike(written.name, self._not_to_resemble):
            sentence = _("%(name)s is added as a new player, and is not the same person as %(known)s.")
            warn(sentence % {"name": player, "known": alike[0]})
        return player

    def _ask(
        self,
        key: str,
        mention: _Mention,
        written: Written,
        namesakes: Sequence[Player] = (),
        can_be_remembered: bool = False,
    ) -> None:
        if key not in self.questions:
            self.questions[key] = NameQuestion(
                key,
                str(mention.located(self._doubt(mention, written))),
                written.name,
                list(namesakes),
                mention.partner,
                mention.row,
                self.roster.contradicted_holder(written),
                can_be_remembered,
            )

    def _doubt(self, mention: _Mention, written: Written) -> str:
        if rival := self._rival_for_number(written):
            sentence = _("Federation number %(number)s stands beside both %(one)s and %(other)s.")
            return sentence % {"number": written.federation_number, "one": rival, "other": written.name}
        if written.may_be_anyone and mention.partner:
            return f"{self.roster.doubt(written)} " + _("The partner is %(name)s.") % {"name": mention.partner.name}
        return self.roster.doubt(written)

    def _is_another(self, player: Player, written: Written) -> bool:
        """Whether the file has already used this player's name for someone with another id."""
        claimed_by = self._id_in_file.get((player, name_key(written.name)))
        return bool(written.player_id and claimed_by and claimed_by != written.player_id)

    def _settle(self, person: Person, player: Player, may_learn: bool = True) -> Player:
        written = Written.of(person)
        if written.player_id:
            self._id_in_file[player, name_key(written.name)] = written.player_id
        number = written.federation_number
        if may_learn and number and not player.federation_number and number not in self.roster.by_number:
            # From now on the same name with another number is another person.
            player.federation_number = number
            self.roster.by_number[number] = player
            self.numbered.append(player)
        self._settled[person] = player
        return player

    def _add(self, written: Written, is_guest: bool, mention: _Mention) -> Player:
        number = None if written.federation_number in self.roster.by_number else written.federation_number
        try:
            player = self.roster.add(parse_name(written.name), number, is_guest)
        except Refusal as refusal:
            raise Refusal(mention.located(str(refusal))) from None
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
        # Where the name and the number disagree, one of the two is right.
        holder = question.number_holder
        either = [*self.roster.candidates(Written(question.name)), holder] if holder else []
        return list(dict.fromkeys([*either, *likely, *alike]))[:SUGGESTIONS]

    def choice_in(self, question: TrioQuestion, pair: Pair) -> str | None:
        """The choice that stands for this pair, if one does."""
        for choice, two in question.twos.items():
            first, second = (self.roster.candidates(Written.of(person)) for person in two)
            if any(one in first and other in second for one, other in (pair, pair[::-1])):
                return choice
        return None

    def refuse_if_needed(self, reasons: Sequence[str | Reason]) -> None:
        if self.questions:
            raise OpenQuestions(list(self.questions.values()), *reasons)
        if reasons:
            raise Refusal(*reasons)


def _key(*subject: object) -> str:
    return sha256(repr(subject).encode()).hexdigest()[:16]
