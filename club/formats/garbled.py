"""Names that were saved in one encoding and read in another: `JosŽ`, `Zo‰`, `JosÃ©`.

Such a name is refused and never repaired, since the same bytes are other letters in other encodings. One garbled name
is enough to send a file back, so each sign below is one that real names do not have, and none has to catch them all.
"""

import re

from club.formats.problems import gettext_noop, unreadable

GARBLED_NAME = gettext_noop(
    "The name “%(text)s” has garbled letters. Save the file as UTF-8 (in Excel: “CSV UTF-8”), or correct the name."
)

_LETTER = r"[^\W\d_]"
_SIGNS = (
    # What a decoder leaves of a byte that is no letter to it.
    r"[\x80-\x9f\ufffd]",
    # Excel's plain CSV turns Şahin into ?ahin. A question mark after a whole name is only a doubt.
    rf"\?{_LETTER}|{_LETTER}\?+ {_LETTER}|[cv]i\?",
    # UTF-8 read as Windows-1252 (JosÃ©, dâ€™Ancona), as Macintosh (Jos√©) or as MS-DOS (Jos├®).
    r"[ÂÃÄÅ][¡-¿ŒœŸƒˆ˜–-›™]|[ÃÅ][šž]|[a-z]Ã|â€|[√├]",
    # Symbols where MS-DOS, Macintosh and Central European files have letters: Jos‚, Zo‰, Pawe³.
    rf"{_LETTER}[‚ƒˆ‰‹›˜™¡¢£¤¥§¿³¹]|[ƒˆ‰‹˜™¡¢£¤¥§¯€]{_LETTER}",
    # Marks that can stand beside a name, but not within one: Bj”rn, Fran‡ois, …zdemir.
    rf"{_LETTER}[„“”•…†‡±¶]{_LETTER}|(?<!\S)[…†][a-z]",
    # A Macintosh ë, which follows a vowel, as the apostrophe in d‘Ancona and van ‘t Hof does not.
    r"[aeiou]‘(?![A-Z])",
    # A capital among small letters: JosŽ, MŸller, dÕAncona, van Õt Hof.
    rf"[a-z][À-ÖØ-Þ](?![a-zß-ÿ])|[a-z][ŠŽŒŸ]|{_LETTER}[ŠŽŒŸ][a-z]|\bÕt\b",
    # A Macintosh ö, where the syllable has no other vowel: Bjšrn, Kšnig, Schršder. Kršnik is a name.
    r"\b(?:[B-DF-HJ-NP-TV-Z][hjlnt]?|Schr|[BFG]r)š[b-df-hk-npr-t]",
)
_GARBLED = re.compile("|".join(_SIGNS))


def is_garbled(name: str) -> bool:
    return bool(_GARBLED.search(name))


def refuse_if_garbled(name: str) -> None:
    if is_garbled(name):
        raise unreadable(GARBLED_NAME, text=name)
