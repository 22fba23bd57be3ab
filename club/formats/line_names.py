"""Lines that a club calls by a number, a colour or another name, and the letters that they get."""

import re

from club.formats.names import fold
from club.formats.problems import gettext_noop, unreadable
from club.formats.remarks import remark
from club.formats.values import BAD_LINE, DATE, LINE_WORD, line_by_order, parse_line, refuse_errors

NAME_AS_LINE = gettext_noop("“%(name)s” is read as line %(line)s.")
ONLY_LINE = gettext_noop(
    "“%(name)s” is the only line here. If it is not line A, write its letter in place of its name, like “Line B”."
)
LETTER_IS_TAKEN = gettext_noop(
    "“%(name)s” comes first, so it would be line %(line)s too. Give each line one letter, such as A or B."
)

_NUMERALS = (
    "i een one eerste first",
    "ii twee two tweede second",
    "iii drie three derde third",
    "iv vier four vierde fourth",
    "v vijf five vijfde fifth",
    "vi zes six zesde sixth",
)
_NUMBER_OF = {word: number for number, words in enumerate(_NUMERALS, 1) for word in words.split()}
_DIGITS = r"([1-9]\d?)(?:e|de|ste|st|nd|rd|th|\.0)?"
_USUAL_NAME = (
    "rood|rode|blauwe?|groene?|geel|gele|witte|wit|zwarte?|oranje|paarse?|roze|bruine?|grijs|grijze|goud(?:en)?"
    "|zilver(?:en)?|brons|bronzen|red|blue|green|yellow|white|black|orange|purple|pink|brown|grey|gold|silver|bronze"
    "|schoppen|harten|ruiten|klaveren|spades|hearts|diamonds"
    "|beginners?|starters|gevorderden|recreanten|novices?|improvers|intermediates?|advanced"
)
_NAME_BY_A_LINE_WORD = rf"{_USUAL_NAME}|hoofd|top|main|premier|{'|'.join(_NUMBER_OF)}"
_WITHIN_A_TITLE = re.compile(
    rf"\b{LINE_WORD}[ :-]*(?:{_NAME_BY_A_LINE_WORD}|{_DIGITS}(?![.,/-]\d| (?:paren|pairs|tafels|tables)))\b"
    rf"|\b(?:{_NAME_BY_A_LINE_WORD}|\d(?:e|de|ste|st|nd|rd|th))(?<!\been)[ -]?{LINE_WORD}\b"
)
_ON_ITS_OWN = re.compile(
    rf"{LINE_WORD}[ :-]+\w+|(?!(?:per|elke|deze|de|by|each|the) )\w+[ -]{LINE_WORD}|\w+(?:lijn|groep|klasse)"
    rf"|{LINE_WORD}\d|{_USUAL_NAME}"
)
_AROUND_A_NAME = re.compile(r"\(.*\)|^(?:\w*uitslag|results?)\b(?: (?:van|of|for))?(?: de| the)?|\bresults?$")
_DIRECTION = re.compile(r"n\W?[zs]|[oe]\W?w|(?:noord|oost|north|east)\W*(?:zuid|south|west)")
_LONGEST_NAME = 30


def line_name_alone(text: str) -> str | None:
    """`Rode lijn`, `Uitslag groep 2 (12 paren)`, `Beginners`: a heading that says nothing else, but for a date."""
    name = _AROUND_A_NAME.sub("", DATE.sub("", fold(text))).strip(" :;,.*=_#-–—")
    return name if _ON_ITS_OWN.fullmatch(name) else None


def line_name_in(text: str) -> str | None:
    """Also within a longer title, where only the usual names are recognised."""
    names = {match[0] for match in _WITHIN_A_TITLE.finditer(DATE.sub("", fold(text)))}
    return names.pop() if len(names) == 1 else line_name_alone(text)


class LineLetters:
    """Gives each line of one file its letter. `Groep 2` is B, and other names follow in the order of the file."""

    def __init__(self) -> None:
        self._letters: dict[str, str] = {}
        self._given_by_order: dict[str, str] = {}
        self._taken: set[str] = set()

    def letter_of(self, name: str) -> str:
        letter = parse_line(name)
        # Roman numerals look like letters, but no club has nine lines.
        if not letter or (letter == "I" and "H" not in self._taken) or (letter == "V" and "iv" in self._letters):
            letter = self._letter_for_name(name)
        elif letter in self._given_by_order:
            raise unreadable(LETTER_IS_TAKEN, name=self._given_by_order[letter], line=letter)
        self._taken.add(letter)
        return letter

    def remark_on_lone_name(self) -> None:
        """The order of the file says nothing about a line that has no other beside it."""
        if self._taken == {"A"} and "A" in self._given_by_order:
            remark(ONLY_LINE, name=self._given_by_order["A"])

    def _letter_for_name(self, name: str) -> str:
        key = _without_line_word(name)
        if key not in self._letters:
            refuse_errors(name)
            number = line_number_in(name)
            if not number and (not re.search(r"[a-z]{3}", key) or _DIRECTION.fullmatch(key) or key[_LONGEST_NAME:]):
                raise unreadable(BAD_LINE, text=name)
            shown = re.sub(r"^.|\b[iv]+$", lambda match: match[0].upper(), name)
            letter = line_by_order(number - 1) if number else None
            if not letter or letter in self._given_by_order:
                letter = line_by_order(ord(max(self._taken)) - ord("A") + 1 if self._taken else 0)
                self._given_by_order[letter] = shown
            self._letters[key] = letter
            remark(NAME_AS_LINE, name=shown, line=letter)
        return self._letters[key]


def _without_line_word(name: str) -> str:
    return re.sub(rf"^{LINE_WORD}|{LINE_WORD}$", "", fold(name)).strip(" :-")


def line_number_in(name: str) -> int | None:
    """`2`, `Groep II` and `Tweede lijn` all have number 2."""
    key = _without_line_word(name).lstrip("0")
    match = re.fullmatch(_DIGITS, key)
    return int(match[1]) if match else _NUMBER_OF.get(key)
