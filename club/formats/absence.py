"""The ways in which a result lists a pair that did not play."""

import re
from functools import lru_cache

from club.formats.pasted_line import has_clear_score
from club.formats.problems import gettext_noop

DID_NOT_PLAY = gettext_noop("“%(text)s” is passed over, as a pair that did not play.")

_ABSENT = (
    r"afwezig(?:en?)?|afw|absent(?:ees)?|abs|afgemeld|afgezegd|niet (?:gespeeld|aanwezig|meegespeeld|verschenen)"
    r"|did not play|not played|dnp|no[ -]show|withdrawn"
)
_REASON = r"ziek|(?:op |met )?vakantie|verhinderd|ill|sick|(?:on )?holiday|away|apologies|n\.?g|n\.?v\.?t"
_ANY = rf"(?:{_ABSENT}|{_REASON})\.?(?: \(?(?:m\.?k|z\.?k|{_REASON})\.?\)?)?"

_SAYS_ABSENT = re.compile(rf"\(?(?:{_ABSENT})\.?\)?", re.IGNORECASE)
_IN_PLACE_OF_A_SCORE = re.compile(rf"\(?{_ANY}\)?|[-–—x]+|vrij|n/a", re.IGNORECASE)
_AFTER_THE_NAMES = re.compile(
    rf"[\s;|,:](?:\(?(?:{_ABSENT})\b[^&]*|(?:\(?{_ANY}\)?|[-–—]+)[\s;|%0.,–-]*)$", re.IGNORECASE
)
_AFTER_A_SCORE = re.compile(rf"[\d%][\s;|]+\(?(?:{_ABSENT})\.?\)?$", re.IGNORECASE)
_LABEL = re.compile(rf"(?:{_ABSENT}|verhinderd|apologies)\.?(?: waren| paren| pairs)?(?: ?:|\t|$)", re.IGNORECASE)
_NOBODY = re.compile(r"[\W\d]*(?:stilzit(?:paar|tafel)?|phantom(?: pair)?|sit[ -]?out|bye|missing pair)[\W0]*", re.I)


def stands_for_absence(score: str) -> bool:
    """Whether a cell has `afw.`, a dash or the like where the score would be."""
    return bool(_IN_PLACE_OF_A_SCORE.fullmatch(score))


@lru_cache(maxsize=8192)
def says_absent(cell: str) -> bool:
    """Strict enough to go before a score: some clubs award an absent pair 45% or its own average."""
    return bool(_SAYS_ABSENT.fullmatch(cell))


def is_nobody(text: str) -> bool:
    """Whether this is the empty place that makes a line even."""
    return bool(_NOBODY.fullmatch(text))


def has_absence_label(text: str) -> bool:
    """`Afwezig:`, with the names after it or below it."""
    return bool(_LABEL.match(text))


def ends_in_absence(text: str) -> bool:
    """Whether a line of text has such a word after the names."""
    if not (after_names := _AFTER_THE_NAMES.search(text)):
        return False
    before = text[: after_names.start()]
    is_about_somebody_else = has_clear_score(before) or before.count("(") > before.count(")")  # (Ans afwezig)
    return not is_about_somebody_else or bool(_AFTER_A_SCORE.search(text))
