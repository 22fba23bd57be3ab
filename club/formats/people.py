"""The players in a cell or a line of text: `Jan de Vries & Riet Mol`, `José & Ben Boesveld`."""

import re
from dataclasses import replace
from functools import lru_cache
from itertools import pairwise

from club.formats.garbled import refuse_if_garbled
from club.formats.limits import MAX_LINE_LENGTH, MAX_NAME_LENGTH
from club.formats.names import INFIX_WORDS, Name, parse_name, tidy
from club.formats.placeholders import is_placeholder
from club.formats.problems import gettext_noop, unreadable
from club.formats.records import Person
from club.formats.values import parse_federation_number, refuse_errors

NOT_A_PAIR = gettext_noop("“%(text)s” is not a pair. Give both players, with & between their names.")
NOT_A_NAME = gettext_noop("“%(text)s” is not a name. Check that everything is in the right column.")
NOT_ONE_PERSON = gettext_noop("“%(text)s” names more than one person. Give each member a row of their own.")
NO_NAME = gettext_noop("A name is missing. Fill it in, or remove the row.")

STAND_INS = frozenset({"gast", "invaller", "invalster", "speler", "guest", "player", "partner", "onbekend", "n.n."})
"""Words after which a number in a line of text is part of the name, as in `Gast 2`."""

_JOINER = re.compile(r"&amp;|[&;\t]| (?:en|and|\+) |(?<!\bv)/", re.IGNORECASE)
_DASH = re.compile(r" [-–—] ")
_SCORE_OR_FAILED_FORMULA = re.compile(r"\d[.,]\d|^#[A-Z]")
_LETTER = re.compile(r"[^\W\d_]")


def has_letters(text: str) -> bool:
    return bool(_LETTER.search(text))


@lru_cache(maxsize=4096)
def require_person(name: str, federation_number: str = "") -> Person:
    name = tidy(name)
    if not name:
        raise unreadable(NO_NAME)
    refuse_errors(name)
    refuse_if_garbled(name)
    if not has_letters(name) or len(name) > MAX_NAME_LENGTH or _SCORE_OR_FAILED_FORMULA.search(name):
        raise unreadable(NOT_A_NAME, text=name)
    return Person(name, parse_federation_number(federation_number))


def require_name(text: str) -> Name:
    """The name of one person."""
    text = require_person(text).name
    if _JOINER.search(text):
        raise unreadable(NOT_ONE_PERSON, text=text)
    return parse_name(text)


def require_players(text: str) -> tuple[Person, ...]:
    """The two players of a pair, or the three of a pair of three."""
    refuse_errors(text)
    names = split_names(text)
    if len(names) not in (2, 3):
        raise unreadable(NOT_A_PAIR, text=tidy(text)) if text else unreadable(NO_NAME)
    return tuple(require_person(name) for name in _share_surname(names))


def require_team(text: str) -> tuple[Person, ...]:
    """One player, a pair or a team. Nothing else tells how many they are, so `Jan Mol &` lacks a name."""
    if not all(map(tidy, _JOINER.split(f" {text} "))):
        raise unreadable(NO_NAME)
    return tuple(map(require_person, _share_surname(split_names(text))))


def require_people(text: str) -> tuple[Person, ...]:
    """Usually one person, so a dash alone is taken for a married name."""
    names = split_names(text) if _JOINER.search(text) else _split_full_names(text)
    return tuple(map(require_person, _share_surname(names) or [text]))


def split_names(text: str) -> list[str]:
    if len(text) > MAX_LINE_LENGTH:
        return [text]
    names = [name for part in _JOINER.split(text) if (name := tidy(part))]
    if len(names) == 1:
        # Beside another joiner, a dash belongs to a married name.
        names = _split_on_dashes(names[0])
    if sum("," in name for name in names) == 1:
        names = [part for name in names for part in _split_full_names(name)]
    return names


def _split_on_dashes(text: str) -> list[str]:
    parts = _DASH.split(text)
    if len(parts) == 2:
        return parts
    names = parts[:1]
    for part in parts[1:]:
        if parse_name(names[-1]).first_name and not parse_name(part).first_name:  # Riet Mol - van Gastel
            names[-1] += f" - {part}"
        else:
            names.append(part)
    return names


def _split_full_names(text: str) -> list[str]:
    """`Jan Mol, Riet Bos` is two people, and `de Vries, Jan` is one."""
    parts = [part.strip() for part in text.split(",")]
    return parts if all(map(_is_full_name, parts)) else [text]


def _is_full_name(text: str) -> bool:
    name = parse_name(text)
    return bool(name.first_name) and name.surname.lower() not in INFIX_WORDS


def _share_surname(names: list[str]) -> list[str]:
    shared = list(names)
    for index, (one, following) in enumerate(pairwise(names)):
        if "," in one:
            shared[index + 1] = _with_surname_of(one, following)  # Boesveld, José & Ben
        elif "," not in following and shared[index] == one:
            shared[index] = _with_surname_of(following, one)  # José & Ben Boesveld
    return shared


def _with_surname_of(full_name: str, name: str) -> str:
    if " " in name or "," in name or is_placeholder(name) or is_placeholder(full_name):
        return name
    spouse, own = parse_name(full_name), parse_name(name)
    if not spouse.first_name or not has_letters(spouse.surname) or own.first_name or own.infix:
        return name
    return str(replace(spouse, first_name=own.surname))
