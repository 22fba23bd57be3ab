"""Adding to a refusal the flag that would get past it."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.utils.translation import gettext as _

from club.services.name_matching import Written
from club.services.name_questions import NameQuestion, OpenQuestions
from club.services.refusal import Refusal


def with_hint(refusal: Refusal, hint: str) -> Refusal:
    return Refusal(f"{refusal.reasons[0]} {hint}", *refusal.reasons[1:])


@contextmanager
def hinting_at_names() -> Iterator[None]:
    """A command cannot ask who is meant, so it says what to do about the first name in doubt."""
    try:
        yield
    except OpenQuestions as refusal:
        first = refusal.questions[0]
        if refusal.other_reasons or not isinstance(first, NameQuestion) or first.namesakes:
            raise
        raise with_hint(refusal, _way_out(first)) from None


def _way_out(question: NameQuestion) -> str:
    if question.number_holder:
        return _("Correct the name or the number, or import the file in the admin, which asks who is meant.")
    if Written(question.name).may_be_anyone:
        return _("Write the name, or let --add-players make a guest of it.")
    return _("--add-players makes members of unknown names.")
