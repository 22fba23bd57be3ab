"""Whether “whom to call”, which is free text, means a certain person."""

import re
from itertools import pairwise

from club.formats.names import INFIX_WORDS, fold
from club.models import Competition, Player

# A double surname is one word.
WORD = re.compile(r"\w+(?:-[^\W\d]+)*")


def competitions_calling(player: Player) -> list[Competition]:
    """Those whose contact may be this person."""
    return [each for each in Competition.objects.all() if may_mean(each.whom_to_call, player)]


def may_mean(text: str, player: Player) -> bool:
    return _has_whole_name(text, player) or bool(_loose_parts(text, player))


def surely_means(text: str, player: Player) -> bool:
    """A first name or surname by itself is enough, if no other player has it."""
    others = Player.objects.exclude(id=player.id)
    shared = {_words(part) for other in others for part in (other.first_name, other.surname)}
    return _has_whole_name(text, player) or bool(_loose_parts(text, player) - shared)


def _has_whole_name(text: str, player: Player) -> bool:
    names = [player.name, player.surname_first, player.email, *(each.name for each in player.spellings.all())]
    return any(_words(name) in _words(text) for name in names if name)


def _loose_parts(text: str, player: Player) -> set[str]:
    """The person's first name and surname, as far as the text has them outside somebody else's name."""
    rest = _words(text)
    for other in Player.objects.exclude(id=player.id).exclude(first_name=""):
        rest = rest.replace(_words(other.name), " ")
    parts = [player.surname] if _has_surname_after(player.first_name, text) else [player.first_name, player.surname]
    return {_words(part) for part in parts if part and _words(part) in rest}


def _has_surname_after(first_name: str, text: str) -> bool:
    """As in `Jan de Groot`, who need not be a player."""
    words = [word for word in text.split() if word.lower() not in INFIX_WORDS]
    return any(fold(word) == fold(first_name) and following[0].isupper() for word, following in pairwise(words))


def _words(text: str) -> str:
    """With a space on both sides of every word, so that `in` finds whole words only."""
    return f" {' '.join(WORD.findall(fold(text)))} "
