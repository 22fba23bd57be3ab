"""One line of pasted text, taken apart into a place, the names and the numbers."""

import re
from dataclasses import dataclass

from club.formats.limits import MAX_LINE_LENGTH
from club.formats.line_names import line_name_alone
from club.formats.names import fold
from club.formats.people import STAND_INS, has_letters, split_names
from club.formats.values import DATE

_GAP = r"[\s;|]"
_PLACE = re.compile(rf"(?:[=T]?\(?\d{{1,3}}(?:[-/]\d{{1,3}})?(?:e\b|[.)=:]+|(?={_GAP}))|[-=*•](?={_GAP})){_GAP}*")
_ENGLISH_PLACE = re.compile(rf"=?\d{{1,3}}(?:st|nd|rd|th)=?{_GAP}+")
_LINE_AND_NUMBER = re.compile(rf"([A-Z])(?:[ -]?(\d{{1,3}})\.?{_GAP}|[\t;|]){_GAP}*")
_FIRST_CELL = re.compile(r"([^\t;|&]{3,30}?)(?:[\t;|]|:? (?=\d+\. ))\s*")
_SEAT = re.compile(rf"(?:\d{{0,3}}(?:N[/-]?[SZ]|[EO][/-]?W)|\d{{1,3}}[NE]|[Pp]a[ai]r \d{{1,3}}:?){_GAP}+")

_FIGURE = r"\d+(?:[.,]\d+)?"
_LABEL = r"mps?|matchpunten|pts|pnt|punten|points|spellen|boards"
# A long number in brackets is the federation number that tells namesakes apart.
_NUMBER = re.compile(rf"(?!\(\d{{5}})\(?[-+−–]?{_FIGURE}(?:%|imps?|vp|/{_FIGURE}|{_LABEL})?\)?", re.IGNORECASE)
_SPACE_BEFORE_UNIT = re.compile(rf"(?<=\d) (?=%|(?:imps?|vp|{_LABEL})\b)|(?<=\d)\t(?=%|(?:imps?|vp)\b)", re.IGNORECASE)
_OUT_OF = re.compile(r"(?<=\d) (?:/|out of|of|van(?: de)?|uit) (?=\d)")
_COMMENT = re.compile(r"(?:(?<=\d%)|(?<=[.,]\d\d))\s([^\d&/]+)$")  # 62,50% promotie
_BOARD_COUNT = re.compile(r"([0-9]{1,3})(?:spellen|boards)", re.IGNORECASE)
_CLEAR_SCORE = re.compile(r"\d[.,]\d|\d ?%")


@dataclass(frozen=True)
class Parts:
    place: str
    line: str | None
    pair_number: int | None
    names: str
    numbers: list[str]
    comment: str

    @property
    def names_a_pair(self) -> bool:
        return sum(map(has_letters, split_names(self.names))) > 1

    @property
    def boards_played(self) -> int | None:
        """From `24 spellen` among the numbers."""
        return next((int(match[1]) for match in map(_BOARD_COUNT.fullmatch, self.numbers) if match), None)


def take_apart(text: str) -> Parts:
    """The parts that the text would have if it were a result."""
    place = ""
    line = pair_number = None
    while True:
        if match := _PLACE.match(text) or _ENGLISH_PLACE.match(text):
            place = place or match[0].strip(" \t;|")
        elif line is None and (match := _LINE_AND_NUMBER.match(text)):
            line, pair_number = match[1], int(match[2]) if match[2] else None
        elif line is None and (match := _FIRST_CELL.match(text)) and _is_line_before_pair(match):
            line = match[1]
        elif not (match := _SEAT.match(text)):
            break
        text = text[match.end() :]
    text, comment, *_ = *_COMMENT.split(_OUT_OF.sub("/", _SPACE_BEFORE_UNIT.sub("", text))), ""
    return Parts(place, line, pair_number, *_cut_trailing_numbers(text), comment)


def _is_line_before_pair(cell: re.Match[str]) -> bool:
    """`Rood` is a surname too, unless two more names follow."""
    rest = cell.string[cell.end() :]
    return bool(line_name_alone(cell[1])) and sum(map(has_letters, split_names(rest))) > 1


def _cut_trailing_numbers(text: str) -> tuple[str, list[str]]:
    words = list(re.finditer(r"[^\s;|]+", text))
    end = len(words)
    while end and _NUMBER.fullmatch(words[end - 1][0]):
        end -= 1
    if 0 < end < len(words) - 1 and words[end - 1][0].lower() in STAND_INS and words[end][0].isdigit():
        end += 1  # Gast 2
    names = text[: words[end - 1].end()] if end else ""
    return names.rstrip(" \t:,=-–"), [word[0].strip("()") for word in words[end:]]


def has_clear_score(text: str) -> bool:
    """Whether the text has a number with decimals or a per cent sign, other than in a date."""
    return bool(_CLEAR_SCORE.search(text) and _CLEAR_SCORE.search(without_dates(text[:MAX_LINE_LENGTH])))


def has_pair_and_score(text: str) -> bool:
    return has_clear_score(text) and take_apart(without_dates(text[:MAX_LINE_LENGTH])).names_a_pair


def without_dates(text: str) -> str:
    if not DATE.search(fold(text)):
        return text
    return "\t".join(DATE.sub("", fold(cell)) for cell in text.split("\t")).strip()
