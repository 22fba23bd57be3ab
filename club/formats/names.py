"""A person's name as Dutch lists write it: its parts, and a key that survives the ways of spelling it."""

import re
import unicodedata
from dataclasses import dataclass, replace
from functools import lru_cache

INFIX_WORDS = frozenset(
    {"van", "de", "den", "der", "het", "'t", "t", "te", "ten", "ter", "in", "op", "aan", "bij", "uit", "onder"}
    | {"over", "voor", "v.", "v.d.", "v.d", "vd", "vd.", "v/d", "v.'t", "in't", "van't", "op't", "d'", "l'"}
    | {"von", "zu", "du", "des", "la", "le", "da", "del", "della", "dos"}
)

_APOSTROPHES = str.maketrans(dict.fromkeys("’‘ʼ`´", "'"))
_INVISIBLE = re.compile("[\x00-\x08\x0e-\x1b\x7f\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\ufeff]")
_LATIN_ACCENTS = re.compile("[\u0300-\u036f]")
# Unicode does not take these apart into a plain letter and an accent.
_STROKED_LETTERS = str.maketrans({"ø": "o", "ł": "l", "đ": "d", "ð": "d", "ı": "i", "æ": "ae", "œ": "oe", "þ": "th"})
_LETTERS = re.compile(r"[^\W\d_]+")


@dataclass(frozen=True)
class Name:
    first_name: str
    infix: str
    surname: str

    def __str__(self) -> str:
        glue = "" if self.infix.endswith("'") else " "
        return f"{self.first_name} {self.infix}{glue}{self.surname}".replace("  ", " ").strip()


def tidy(text: str) -> str:
    """Single spaces, composed accents, and none of the invisible characters that web pages leave behind."""
    if not (text.isascii() and text.isprintable()):
        text = unicodedata.normalize("NFC", _INVISIBLE.sub("", text))
    return " ".join(text.split())


def fold(text: str) -> str:
    """The text as it is searched and sorted: lower case and without accents."""
    decomposed = unicodedata.normalize("NFKD", text.translate(_APOSTROPHES)).casefold()
    return tidy(_LATIN_ACCENTS.sub("", decomposed).translate(_STROKED_LETTERS))


def parse_name(text: str) -> Name:
    """Split `Jan de Vries`, `Vries, Jan de` or `DE VRIES, JAN` into the same three parts."""
    text = _in_ordinary_case(text)
    surname_part, _, given_part = text.partition(",")
    if not _words(given_part) or not _words(surname_part):
        words = _words(text)
        start = _start_of_surname(words)
        return _assemble(words[:start], words[start:])
    given, infix_after_given = _cut_trailing_infix(_words(given_part), keep=0)
    surname, infix_after_surname = _cut_trailing_infix(_words(surname_part), keep=1)
    if len(given) > 1 and given[0].lower() in INFIX_WORDS:  # Vries, de, Jan
        infix_after_given, given = _cut_leading_infix(given)
    return _assemble(given, infix_after_given + infix_after_surname + surname)


def name_from_parts(first_name: str, infix: str, surname: str) -> Name:
    """Tidy a name that a list has already split. The infix may have been left with the surname."""
    name = _assemble(_words(_in_ordinary_case(first_name)), _words(_in_ordinary_case(surname)))
    return replace(name, infix=tidy(f"{infix.translate(_APOSTROPHES).lower()} {name.infix}"))


@lru_cache(maxsize=8192)
def name_key(text: str) -> str:
    """Equal for one name however it is cased, accented, punctuated or ordered."""
    folded = fold(str(parse_name(text)))
    # Marks stay, because many scripts write their vowels with them.
    key = " ".join("".join(char if unicodedata.category(char)[0] in "LMN" else " " for char in folded).split())
    key = re.sub(r"\b(?:van|v) ?(?:de[nr]?|d)(?= )", "vd", key)
    key = re.sub(r" v(?= \w\w)", " van", key)
    return re.sub(r"(?<= )([dlo]) (?=\w\w)", r"\1", key) or folded


def _in_ordinary_case(text: str) -> str:
    text = tidy(text.translate(_APOSTROPHES))
    return _LETTERS.sub(lambda word: _capitalise(word[0]), text) if text.isupper() or text.islower() else text


def _capitalise(word: str) -> str:
    word = word.lower()
    return "IJ" + word[2:] if word.startswith("ij") else word.capitalize()


def _words(text: str) -> list[str]:
    text = re.sub(r" ?[-‐‑–] ?", "-", text.replace(",", " "))
    text = re.sub(r"\.(?=[^\W\d_]{2})", ". ", text)  # J.de Vries
    text = re.sub(r"(?i)(?<!\S)([dl]')(?=\w)", r"\1 ", text)  # d'Olieslager
    return re.sub(r"\bv\. d\.", "v.d.", text).split()


def _is_infix(words: list[str], index: int) -> bool:
    # A capital V. or T is somebody's initial, unless a first name stands before it.
    word = words[index]
    looks_like_initials = word.isupper() and word[0] in "VT" and (index == 0 or words[index - 1].endswith("."))
    return word.lower() in INFIX_WORDS and not looks_like_initials


def _start_of_surname(words: list[str]) -> int:
    for index, word in enumerate(words[:-1]):
        opens_married_name = "-" in word and word.rpartition("-")[2].lower() in INFIX_WORDS  # Mol-van Gastel
        if opens_married_name or _is_infix(words, index):
            return index
    return max(len(words) - 1, 0)


def _cut_trailing_infix(words: list[str], keep: int) -> tuple[list[str], list[str]]:
    end = len(words)
    while end > keep and _is_infix(words, end - 1):
        end -= 1
    return words[:end], words[end:]


def _cut_leading_infix(words: list[str]) -> tuple[list[str], list[str]]:
    start = 0
    while start < len(words) - 1 and words[start].lower() in INFIX_WORDS:
        start += 1
    return words[:start], words[start:]


def _assemble(given: list[str], family: list[str]) -> Name:
    infix, surname = _cut_leading_infix(family)
    return Name(" ".join(given), " ".join(infix).lower(), _join_surname(surname))


def _join_surname(words: list[str]) -> str:
    """Put the surname together again, with the infix of a married name in lower case."""
    surname = ""
    for word in words[:-1]:
        before, hyphen, last = word.rpartition("-")
        word = before + hyphen + last.lower() if last.lower() in INFIX_WORDS else word
        surname += word if word.endswith("'") else word + " "
    return surname + "".join(words[-1:])
