"""Words that take the place of a name, such as `Invaller` and `Guest 2`."""

import re

from club.formats.names import fold

_WORD = (
    r"(?:gast|inval|reserve)(?:speler|speelster)?|gasten|invallers?|invalster|vervanger|vervangster|introducee?"
    r"|speler|speelster|partner|onbekende?|n ?n"
    r"|(?:guest|substitute|sub|reserve|unknown)(?: player)?|stand ?in|visitor|replacement|player|tb[ad]"
)
_ORDINAL = r"\d+ ?(?:e|de|ste|st|nd|rd|th)|eerste|tweede|derde|first|second|third"
_NUMBER = r" ?(?:nr ?|no ?)?\d+| [a-z]| [ivx]+"
_PLACEHOLDER = re.compile(rf"(?:(?:{_ORDINAL}) )?(?:{_WORD})(?:{_NUMBER})?|x+")
_PSEUDONYM = re.compile(rf"(?:speler|player)(?:{_NUMBER})")


def is_placeholder(name: str) -> bool:
    """Whether these words may stand for one person today and for another next week."""
    return bool(_PLACEHOLDER.fullmatch(_bare(name)))


def is_pseudonym(name: str) -> bool:
    """`Speler 12` is a placeholder, but also how a list without real names calls one member throughout."""
    return bool(_PSEUDONYM.fullmatch(_bare(name)))


def _bare(name: str) -> str:
    # `Gast, A.` and `Gast, A` are somebody whose surname is Gast.
    return " ".join(re.sub(r"[^\w,]|_", " ", fold(name)).split())
