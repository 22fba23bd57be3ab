"""A pair's number as scoring programs write it: `7`, `7NS`, `N7`, `A7` or `(A) 7 NS`."""

import re
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from club.formats.problems import gettext_noop, unreadable
from club.formats.values import parse_whole_number

BAD_PAIR_NUMBER = gettext_noop("“%(text)s” cannot be read as the number of a pair.")

FIRST_LINE = "A"
"""The line of a pair whose file names no sections."""

_LABEL = re.compile(r"(?:\((\w{1,20})\)|([A-Z]{1,20}))?[ :.-]?([0-9]{1,9})[ :.-]?\(?([A-Z/-]{0,3})\)?")
_NOBODY = re.compile(r"[-0 ]*|PHANTOM|MISSING|SIT ?OUT|BYE", re.IGNORECASE)
_DIRECTIONS = dict.fromkeys(["N", "NS", "NZ", "NORTH", "NORTHSOUTH"], "NS") | dict.fromkeys(
    ["E", "EW", "OW", "EAST", "EASTWEST"], "EW"
)


class PairLabel(NamedTuple):
    section: str
    number: int
    direction: str


@lru_cache(maxsize=4096)
def parse_label(text: str, compass_prefixes: bool) -> PairLabel | None:
    if (number := parse_whole_number(text)) is not None:
        return PairLabel("", number, "")
    if not (match := _LABEL.fullmatch(text.upper())):
        return None
    prefix, number, suffix = match[1] or match[2] or "", int(match[3]), match[4]
    if prefix in ("NS", "EW") or (prefix in ("N", "E") and compass_prefixes):
        return PairLabel("", number, parse_direction(prefix))
    direction = parse_direction(suffix)
    return PairLabel(prefix or ("" if direction else suffix), number, direction)


def require_label(text: str, compass_prefixes: bool) -> PairLabel:
    if (label := parse_label(text, compass_prefixes)) is None:
        raise unreadable(BAD_PAIR_NUMBER, text=text)
    return label


def has_compass_prefixes(texts: Iterable[str]) -> bool:
    """`E3` sits east if `N3` sits north, and is otherwise in section E."""
    return any(re.match(r"[Nn] ?[0-9]", text) for text in texts)


def is_nobody(text: str) -> bool:
    """What stands for the opponents of a pair that sits out."""
    return bool(_NOBODY.fullmatch(text))


def parse_direction(text: str) -> str:
    """`NS`, `EW`, or nothing."""
    return _DIRECTIONS.get(re.sub(r"\W", "", text.upper()), "")
