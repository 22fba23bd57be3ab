"""The marks with which a result points out who stood in: `Riet Mol (inv.)`, `Riet Mol*`. They are no part of a name."""

import re
from functools import lru_cache

from club.formats.people import has_letters, split_names
from club.formats.placeholders import is_placeholder
from club.formats.problems import gettext_noop
from club.formats.records import ResultRow
from club.formats.remarks import remark

MARK_LEFT_OUT = gettext_noop("The mark “%(mark)s” is left out, and the score counts as usual.")
MARK_KEPT = gettext_noop("“%(mark)s” is read as part of the name “%(name)s”. If it is not, remove it.")

_SUBSTITUTE = r"inv|inval(?:ler|ster)?|vervang(?:er|ster)|sub|subst|substitute"
_WORD = (
    rf"{_SUBSTITUTE}|invallers|gast(?:speler|speelster)?|introduc[eé]e?|res|reserve|guest|visitor|stand-?in"
    r"|verv|(?:niet|geen)[ -]?lid|n\.? ?l|non[ -]?member|combi(?:natie)?(?:paar)?"
)
_INSTEAD_OF = r"i\.?p\.?v\.?|in plaats van|voor|vervangt|for|replacing|instead of"
_MOVE = r"promotie|degradatie|promoted|relegated"
_IN_BRACKETS = rf"(?:{_WORD})\.?(?:[ :][^()\[\]]*)?|(?:{_INSTEAD_OF}) [^()\[\]]+|[dgiprsv]\.?|\*+|{_MOVE}"
_MARK = re.compile(
    rf"[(\[] ?(?:{_IN_BRACKETS}) ?[)\]]"
    r"|(?<=\S)(?: ?(?:\*+|[¹²³°º†‡#↑↓▲▼](?!\w))\)?)|(?<!\S)\*+(?=[^\W\d_])"
    # Without brackets, the word stands after a name or before one.
    rf"|(?<=[^\W\d_]{{3}})(?<!\band)(?:,| -)? (?:{_SUBSTITUTE}|{_MOVE})\b\.?"
    r"(?=$|\t| ?[&/;]| (?:en|and|-) | [-+]?\d+[.,%])"
    rf"|\b(?:inv\.|inval(?:ler|ster):?) (?!en |and )(?=[^\W\d_][\w.]* [^\W\d_])",
    re.IGNORECASE,
)
# Numbers, `sr.` and `jr.` tell namesakes apart.
_UNKNOWN_MARK = re.compile(r"[(\[](?!#?\d+\)|[sj]r\.?\))[^()\[\]]+[)\]]|[~^+!§•®©@$=]+", re.IGNORECASE)
_FOOTNOTE = re.compile(
    rf"[*¹²³°º†‡]+\)? ?[=:].*|[*¹²³°º†‡(\[].*\b(?:{_WORD}|viel|verving)\b.*"
    rf"|(?:{_WORD}|gasten|substitutes|guests|stilzit|{_MOVE})\.? ?[=:].*",
    re.IGNORECASE,
)


def without_marks(text: str, row: int, sheet: str | None) -> str:
    """In `Jan Mol & (invaller)` the mark is all there is of a name, so there it stays."""
    if not (marks := _marks_in(text)):
        return text
    bare = re.sub(" +", " ", _MARK.sub(" ", text)).strip()
    if _count_names(bare) < min(_count_names(text), _count_names(_MARK.sub(" x ", text)), 2):
        return text
    for mark in marks:
        remark(MARK_LEFT_OUT, row=row, sheet=sheet, mark=mark.strip(" ,-"))
    return bare


def remark_on_unknown_marks(results: list[ResultRow]) -> None:
    """Each name once. What is not known as a mark stays, since it may be how the club tells two members apart."""
    rows = {player.name: result for result in reversed(results) for player in result.players}
    for name, result in reversed(rows.items()):
        if (mark := _UNKNOWN_MARK.search(name)) and not is_placeholder(name):
            remark(MARK_KEPT, row=result.row, sheet=result.sheet, mark=mark[0], name=name)


@lru_cache(maxsize=8192)
def _marks_in(text: str) -> tuple[str, ...]:
    return tuple(_MARK.findall(text))


def is_footnote(text: str) -> bool:
    """Whether the text may explain the marks, as `* = invaller` does."""
    return bool(_FOOTNOTE.fullmatch(text))


def _count_names(text: str) -> int:
    return sum(map(has_letters, split_names(text)))
