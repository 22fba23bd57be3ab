"""What a row of a traveller says: a play, or one of the things that only a traveller has."""

import re
from dataclasses import replace
from fractions import Fraction
from functools import partial

from django.forms import ValidationError
from django.utils.translation import gettext as _

from club.scoring.results import AVERAGE, AVERAGE_MINUS, AVERAGE_PLUS, Artificial, PairId, Result, Ruling
from ranking.admin.director.outcomes import Play, plain_text, typed_play
from ranking.services.boards import edits
from ranking.services.hall.entering import Edit

NOT_PLAYED_WORDS = ("NP", "NG", "NOTPLAYED", "NIETGESPEELD")
ERASE_WORDS = ("DEL", "WIS")
AVERAGES = {"+": AVERAGE_PLUS, "": AVERAGE, "=": AVERAGE, "-": AVERAGE_MINUS}
NORTH_SOUTH_FIRST = re.compile(r"[A-Z]?(?P<number>[0-9]{1,3}) ?: ?(?P<rest>.*)")
AWARD = re.compile(r"(?P<percentage>[1-9][0-9]?)%?|(?:AVE?|A|GEM|G)(?P<sign>[+=-]?)")


def typed_edit(text: str, result: Result) -> Edit:
    """`7: 4S+1 N` also says that pair 7 sat north-south. Unlike "swap them", that can be typed twice."""
    plain = plain_text(text)
    if not (found := NORTH_SOUTH_FIRST.fullmatch(plain)):
        return _outcome(plain, result.board)
    north_south = PairId(result.line, int(found["number"]))
    if north_south not in (result.north_south, result.east_west):
        raise ValidationError(_("Pair %(pair)s is not in this row.") % {"pair": north_south})
    outcome = _outcome(found["rest"], result.board)
    return lambda stored: outcome(stored if stored.north_south == north_south else edits.with_pairs_swapped(stored))


def _outcome(plain: str, board: int) -> Edit:
    joined = plain.replace(" ", "")
    if joined.replace(".", "") in NOT_PLAYED_WORDS:
        return edits.as_not_played
    if joined in ERASE_WORDS:
        return edits.as_missing
    if "/" in joined:
        ruling = _artificial(joined)
        return lambda stored: edits.with_ruling(edits.as_not_played(stored), ruling)
    return partial(_with_play, play=typed_play(plain, board))


def _artificial(joined: str) -> Ruling:
    north_south, _slash, east_west = joined.partition("/")
    return Ruling(_award(north_south), _award(east_west))


def _award(text: str) -> Artificial:
    if not (found := AWARD.fullmatch(text)):
        raise ValidationError(_("Write an artificial score as two percentages, north-south first, such as 60/40."))
    return Artificial(Fraction(found["percentage"])) if found["percentage"] else AVERAGES[found["sign"]]


def _with_play(result: Result, play: Play) -> Result:
    return replace(edits.as_not_played(result), **vars(play))


def adds_nothing(typed: Result, stored: Result) -> bool:
    """Whether all that was typed is stored already, perhaps with more: a contract, a lead or the director's score."""
    if not typed.counts:
        return typed == stored
    return all(value in (None, getattr(stored, name)) for name, value in vars(typed).items())
