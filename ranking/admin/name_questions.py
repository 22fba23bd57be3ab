"""The questions about names as a page asks them, and the answers as its form sends them back."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from django.http import QueryDict
from django.utils.translation import gettext as _

from club.formats.records import EntrantRow, Person, ResultRow
from club.models import Player
from club.services.name_matching import very_alike
from club.services.name_questions import JUST_ONCE, NameQuestion, NameResolver, Question, TrioQuestion
from ranking.queries.lineups.lineup import Lineup, Seated

ANSWER = "answer-"
# Each has a list of all players. A first archive has hundreds of unknown names, and one tick answers them all.
MOST_QUESTIONS = 100


@dataclass(frozen=True)
class Asked:
    """A question with its answer so far, so that an answer can still be changed."""

    key: str
    reason: str
    answer: str
    choices: dict[str, str]
    is_about_a_name: bool = False
    likeliest: Player | None = None
    all_players: Mapping[str, str] | None = None
    just_once: str = ""
    """The name of the tick that declines remembering the answer, where there is something to remember."""
    is_just_once: bool = False


def answers_in(post: QueryDict) -> dict[str, str]:
    return {name.removeprefix(ANSWER): str(post[name]) for name in post if name.startswith(ANSWER)}


def questions_about_results(
    rows: Sequence[tuple[str, ResultRow]], answers: Mapping[str, str], lineup: Lineup | None
) -> list[Asked]:
    """Everything in doubt in these rows, each of which comes with the name of its file."""
    pairs: list[tuple[Sequence[Person], int, str]] = [
        (row.players, row.row, file_name) for file_name, row in rows if len(row.players) in (2, 3)
    ]
    resolver = _asking()
    for pair in pairs:
        resolver.pair(*pair)
    # The names in a pair of three are only looked at once it is known which two played.
    resolver.answers = {
        key: answers.get(key, "") for key, each in resolver.questions.items() if isinstance(each, TrioQuestion)
    }
    for pair in pairs if resolver.answers else []:
        resolver.pair(*pair)
    return _as_asked(resolver, answers, lineup)


def questions_about_entrants(entrants: Sequence[tuple[str, EntrantRow]], answers: Mapping[str, str]) -> list[Asked]:
    """Everything in doubt among a tournament's entrants, each of which comes with the name of its file."""
    resolver = _asking()
    for file_name, entrant in entrants:
        resolver.players(entrant.players, entrant.row, file_name)
    return _as_asked(resolver, answers, None)


def _asking() -> NameResolver:
    """Without answers it stores nothing, and finds every question."""
    return NameResolver({}, add_players=False, ask_about_lookalikes=True)


def _as_asked(resolver: NameResolver, answers: Mapping[str, str], lineup: Lineup | None) -> list[Asked]:
    seated = lineup.seated if lineup else []
    seats = {player: pair.label for pair in seated for player in pair.players}
    labels = {str(player.id): resolver.roster.label(player) for player in resolver.roster.by_id.values()}

    def asked(question: Question) -> Asked:
        answer = answers.get(question.key, "")
        if isinstance(question, TrioQuestion):
            return Asked(question.key, question.reason, answer, _twos(resolver, question, seated))
        likely = resolver.suggestions(question, [pair.players for pair in seated])
        likeliest = _likeliest(question, [*likely, *resolver.roster.by_id.values()])
        choices = {str(player.id): _same_person_as(labels[str(player.id)], seats.get(player)) for player in likely}
        return Asked(
            question.key,
            question.reason,
            answer,
            choices,
            is_about_a_name=True,
            likeliest=likeliest,
            all_players=labels,
            just_once=ANSWER + question.key + JUST_ONCE if question.can_be_remembered else "",
            is_just_once=bool(answers.get(question.key + JUST_ONCE)),
        )

    held_back = set([key for key in resolver.questions if not answers.get(key)][MOST_QUESTIONS:])
    return [asked(question) for key, question in resolver.questions.items() if key not in held_back]


def _twos(resolver: NameResolver, question: TrioQuestion, seated: Sequence[Seated]) -> dict[str, str]:
    """The two in the line-up come first. It is still asked: a trio may have changed its mind at the table."""
    in_lineup = {
        choice: _with_seat(question.choices[choice], pair.label)
        for pair in seated
        if (choice := resolver.choice_in(question, pair.players))
    }
    return in_lineup | {choice: two for choice, two in question.choices.items() if choice not in in_lineup}


def _likeliest(question: NameQuestion, players: Sequence[Player]) -> Player | None:
    if question.namesakes or question.number_holder:
        return None
    return next(iter(very_alike(question.name, players)), None)


def _same_person_as(name: str, seat: str | None) -> str:
    return _("The same person as %(name)s") % {"name": _with_seat(name, seat)}


def _with_seat(name: str, seat: str | None) -> str:
    return _("%(name)s (in the line-up: %(seat)s)") % {"name": name, "seat": seat} if seat else name
