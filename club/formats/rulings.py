"""Our own notation for what the director awards a side, since neither USEBIO nor PBN has one for a weighted score.

`60%` is an artificial score, and `420@2/3,-50@1/3` an assigned one, with its scores for north-south.
"""

import re
from fractions import Fraction

from club.formats.problems import gettext_noop, unreadable
from club.formats.score_words import parse_one_side
from club.scoring.results import Artificial, Assigned, Award, Share

NOT_A_RESULT = gettext_noop("“%(text)s” cannot be read as a table result. Correct it in the scoring program.")

_FRACTION = r"[0-9]{1,12}(?:/[1-9][0-9]{0,11})?"
_SHARE = re.compile(rf"(-?[0-9]{{1,5}})@({_FRACTION})")
_MOST_SHARES = 50


def require_award(text: str) -> Award:
    if re.fullmatch(f"{_FRACTION}%", text) and (percentage := Fraction(text[:-1])) <= 100:
        return Artificial(percentage)
    if artificial := parse_one_side(text):
        return artificial
    matches = [_SHARE.fullmatch(part) for part in text.split(",", _MOST_SHARES)]
    shares = tuple(Share(int(match[1]), Fraction(match[2])) for match in matches if match)
    if not all(matches) or sum(share.weight for share in shares) != 1 or not all(share.weight for share in shares):
        raise unreadable(NOT_A_RESULT, text=text)
    return Assigned(shares)


def award_code(award: Award) -> str:
    """The reverse of `require_award`."""
    if isinstance(award, Artificial):
        return f"{award.percentage}%"
    return ",".join(f"{share.score}@{share.weight}" for share in award.shares)
