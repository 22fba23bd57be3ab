"""Whom a visitor means by what they type in a search box."""

import re
from collections.abc import Collection, Sequence

from club.formats.names import INFIX_WORDS, fold

# The slash of `v/d` parts no names.
BETWEEN_PARTNERS = re.compile(r"[&+;]|(?<!\bv)/| (?:[-–—]|en|and) ")
ABBREVIATED_INFIX = re.compile(r"\bv[./] ?d\b|\b[dl]'|'t\b")


class Search:
    """One name or a pair's two: whole, in part or with initials, in any order, and regardless of accents."""

    def __init__(self, text: str) -> None:
        self.as_one_name = _words(text)
        self.as_partners = [words for part in BETWEEN_PARTNERS.split(fold(text)) if (words := _words(part))]
        self.is_empty = not text.strip()

    def finds(self, names: Sequence[str]) -> bool:
        """Whether a row with these names, a player's or a pair's, is one that the visitor looks for."""
        if self.is_empty or any(_fits(self.as_one_name, name) for name in names):
            return True
        if len(names) == 1:
            return any(_fits(words, names[0]) for words in self.as_partners)
        return self.names_both(names)

    def likeliest(self, names: Collection[str]) -> set[str]:
        """The names found; but whoever types `Jan Mol`, where there is one, does not mean Janneke Molenaar."""
        likeliest = set()
        for asked in (self.as_one_name, *self.as_partners):
            found = {name for name in names if _fits(asked, name)}
            telling = set(_telling(asked))
            in_full = {name for name in found if len(telling) > 1 and telling <= set(_words(name))}
            likeliest |= in_full or found
        return likeliest

    def names_both(self, names: Sequence[str]) -> bool:
        if len(self.as_partners) != 2 or len(names) != 2:
            return False
        return any(all(map(_fits, self.as_partners, order)) for order in (names, names[::-1]))


def _words(text: str) -> list[str]:
    return re.sub(r"[\s.,'()/&+;–—-]+", " ", ABBREVIATED_INFIX.sub(" vd ", fold(text))).split()


def _telling(asked: Sequence[str]) -> list[str]:
    """Without initials, and without infixes: few know whether it is `van de`, `van den` or `van der`."""
    return [word for word in asked if word not in INFIX_WORDS and (len(word) > 1 or word.isdigit())]


def _fits(asked: Sequence[str], name: str) -> bool:
    if not asked:
        return False
    words = _words(name)
    telling = _telling(asked)
    if not telling:
        return all(any(part in word for word in words) for part in asked)
    if not all(any(_is_in(part, word) for word in words) for part in telling):
        return False
    # Only the first initial counts: lists that print `A.J.` do not know that she is called Anna.
    initial = next((word for word in asked if len(word) == 1 and word.isalpha()), "")
    unused = [word for word in words if not any(_is_in(part, word) for part in telling)]
    # A lone `v.` is also short for `van`.
    return not initial or any(word[0] == initial and (word not in INFIX_WORDS or initial == "v") for word in unused)


def _is_in(part: str, word: str) -> bool:
    return part in word or part.replace("ij", "y") in word.replace("ij", "y")
