"""The ways in which scoring programs spell a table's score that is not a plain number."""

import re
from fractions import Fraction

from club.formats.values import parse_score
from club.scoring.results import Artificial, Ruling

_NOT_PLAYED = re.compile(r"N/?P|N/A|NG|NONE|NOPLAY|NIETGESPEELD|(?:NOT|UN)PLAYED|SKIP(?:PED)?|SITOUT|BYE|PHANTOM")
_ADJUSTED = re.compile(r"ADJ.*|RUL.*|SPLIT.*|WEIGHTED.*|[AWS]|[WS][-+0-9].*|.*[0-9][/%].*")

_AVERAGE = r"(?:AVERAGE|AVE|AVG|AV|A|G)"
_NUMBER = r"(100|[0-9]{1,2}(?:\.[0-9]{1,3})?)"
_BOTH_SIDES = (
    re.compile(r"A(100|[0-9]{2})(100|[0-9]{2})"),
    re.compile(rf"A{_NUMBER}%?[/:,-]A?{_NUMBER}%?"),
    re.compile(rf"{_NUMBER}%[/:,-]?{_NUMBER}%"),
    re.compile(rf"{_NUMBER}[/:-]{_NUMBER}%"),
    # Without a percent sign, other figures may as well be a split score.
    re.compile(r"([456]0)[/:-]([456]0)"),
    re.compile(rf"{_AVERAGE}([+=-]?)[/:,]?{_AVERAGE}([+=-]?)"),
    re.compile(rf"{_AVERAGE}([+=-])/?([+=-])"),
)
_ONE_SIDE = (re.compile(r"A([0-9]{2})%?"), re.compile(rf"{_AVERAGE}([+=-]?)"))
_PERCENTAGE_OF_SIGN = {"+": "60", "=": "50", "": "50", "-": "40"}
_LONGEST = 100


def _plain(text: str) -> str:
    return "".join(text[:_LONGEST].upper().replace("−", "-").split())


def says_not_played(text: str) -> bool:
    return bool(_NOT_PLAYED.fullmatch(_plain(text)))


def says_adjusted(text: str) -> bool:
    """A ruling whose terms are not given, or not in a way that programs agree on."""
    return bool(_ADJUSTED.fullmatch(_plain(text)))


def parse_one_side(text: str) -> Artificial | None:
    """`60%`, `A60`, `A+` or `Ave`."""
    plain = _plain(text)
    for pattern in _ONE_SIDE:
        if match := pattern.fullmatch(plain):
            return Artificial(_percentage(match[1]))
    percentage = parse_score(plain) if plain.endswith("%") else None
    return Artificial(Fraction(percentage)) if percentage is not None and 0 <= percentage <= 100 else None


def parse_both_sides(text: str) -> Ruling | None:
    """`A6040`, `60%-40%` or `Ave+/Ave-`."""
    plain = _plain(text)
    for pattern in _BOTH_SIDES:
        if match := pattern.fullmatch(plain):
            return Ruling(Artificial(_percentage(match[1])), Artificial(_percentage(match[2])))
    return None


def parse_artificial(text: str) -> Ruling | None:
    """With only north-south's award, east-west get the rest. A bare `A` may also stand for any adjusted score."""
    if ruling := parse_both_sides(text):
        return ruling
    north_south = None if _plain(text) == "A" else parse_one_side(text)
    return Ruling(north_south, Artificial(100 - north_south.percentage)) if north_south else None


def _percentage(text: str) -> Fraction:
    return Fraction(_PERCENTAGE_OF_SIGN.get(text, text))
