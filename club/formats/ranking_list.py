"""The players' ranking of a club's present Ranking Viewer: place, name, ranking, perhaps a change, the last points."""

import re
from collections.abc import Sequence
from decimal import Decimal

from club.formats.headings import is_note
from club.formats.people import STAND_INS, has_letters, require_name
from club.formats.problems import Problems, gettext_noop, unreadable
from club.formats.records import MemberRow
from club.formats.sheets import Sheet
from club.formats.spare_rows import NOT_LISTED, SPARE_ROW, is_zero, pass_over
from club.formats.values import refuse_errors, require_score

NO_RANKING = gettext_noop("This row needs a name followed by a ranking, like “Jan de Vries 78,40”.")

_WORD = re.compile(r"[^\s;|]+")
_RANKING = re.compile(r"[0-9]{1,3}[.,][0-9]+")
_PLACE = re.compile(r"\(?[0-9]{1,3}[.)=]*")
_SYMBOL = re.compile(r"\W+|nieuw|new", re.IGNORECASE)
_MARKED_CHANGE = re.compile(r"[^\w−–-][\d.,+()−–-]+|[\d.,]+[^\w.,]")
# Points are shown rounded to whole numbers, so their mean strays from the ranking by up to a half.
_ROUNDING = Decimal("0.51")


def read_pasted_ranking(sheet: Sheet, problems: Problems) -> list[MemberRow]:
    """A list without a header. Gives nothing if no row has a name and a ranking."""
    entries = [(row, *_take_apart(row.text)) for row in sheet.rows]
    if not any(name and ranking for _, name, ranking, _ in entries):
        return []
    members = []
    for row, name, ranking, tail in entries:
        with problems.at(row.number, sheet.label):
            words = _WORD.findall(row.text)
            refuse_errors(*words)
            has_place = bool(_PLACE.fullmatch(row.text.split()[0]))
            if any(map(is_zero, words)) and all(map(is_zero, words[has_place:])):
                pass_over(row, sheet, SPARE_ROW)
            elif name and ranking and (has_place or tail or not is_note(name)):
                start_value = require_score(ranking)
                points = read_points(tail, start_value, may_start_with_change=True)
                members.append(MemberRow(row.number, require_name(name), None, None, start_value, points))
            elif (has_place or (members and re.search(r"\d", row.text))) and not is_note(row.text):
                raise unreadable(NO_RANKING)
            elif members:
                pass_over(row, sheet, NOT_LISTED)
    return members


def read_points(words: Sequence[str], ranking: Decimal | None, may_start_with_change: bool) -> tuple[Decimal, ...]:
    words = [word for word in words if not _SYMBOL.fullmatch(word)]
    while may_start_with_change and words and _MARKED_CHANGE.fullmatch(words[0]):
        words = words[1:]
    points = [require_score(word) for word in words]
    if may_start_with_change and points and ranking is not None and _is_change(points[0], points[1:], ranking):
        return tuple(points[1:])
    return tuple(points)


def _is_change(first: Decimal, rest: list[Decimal], ranking: Decimal) -> bool:
    """Whether a number without arrow or plus sign is the change. The ranking tells: it is the mean of the points."""
    if abs((first + sum(rest)) / (len(rest) + 1) - ranking) <= _ROUNDING:
        return False
    rest_gives_ranking = bool(rest) and abs(sum(rest, Decimal()) / len(rest) - ranking) <= _ROUNDING
    return rest_gives_ranking or first < ranking / 4


def _take_apart(text: str) -> tuple[str, str, list[str]]:
    """The name, the ranking and the words after it. What stands before the name is the place and its arrow."""
    words = _WORD.findall(text)
    start = next((index for index, word in enumerate(words) if has_letters(word)), len(words))
    ranking = next((index for index in range(start, len(words)) if _RANKING.fullmatch(words[index])), None)
    if ranking is None:
        return "", "", []
    end = ranking
    while not has_letters(words[end - 1]) and not _is_numbered_stand_in(words[start:end]):
        end -= 1
    return " ".join(words[start:end]), words[ranking], words[ranking + 1 :]


def _is_numbered_stand_in(words: list[str]) -> bool:
    return len(words) == 2 and words[0].lower() in STAND_INS and words[1].isdigit()
