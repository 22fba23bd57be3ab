"""The result XML of the NBB's scoring program, as far as it is known from other programs that read it."""

import datetime
from xml.etree.ElementTree import Element

from club.formats.names import Name
from club.formats.people import require_person, require_players
from club.formats.problems import Problems, gettext_noop
from club.formats.records import Person, ResultRow
from club.formats.remarks import remark
from club.formats.values import require_date, require_line, require_score
from club.formats.xml_tree import text_of, ungarbled

ACROSS_LINES = gettext_noop("The ranking across lines is passed over. Each pair has the score of its own line.")

_RESULT = "ReportableSessionResult"
_PLAYERS = ("PlayerOne", "PlayerTwo")


def is_nbb(root: Element) -> bool:
    return root.find(f".//{_RESULT}") is not None


def read_nbb(root: Element) -> list[ResultRow]:
    session_date = text_of(root, ".//SessionDate")
    date = require_date(session_date) if session_date else None
    entries = list(root.iter(_RESULT))
    closest: dict[tuple[str, ...], int] = {}
    for entry in entries:
        pair = _identity(entry)
        closest[pair] = min(_distance_from_own_line(entry), closest.get(pair, 3))
    problems = Problems()
    results = []
    for position, entry in enumerate(entries, 1):
        if _distance_from_own_line(entry) == closest[_identity(entry)]:
            with problems.at(position):
                results.append(_result(position, entry, date))
    problems.raise_if_any()
    if len(results) < len(entries):
        remark(ACROSS_LINES)
    return results


def _distance_from_own_line(entry: Element) -> int:
    """A pair may be listed again in a ranking across lines. Its own line's row, 0, is the one that counts."""
    spans_lines = text_of(entry, "IsSpanningResult").lower() in ("true", "1")
    calculated_elsewhere = text_of(entry, "IsCalculatedInOwnSection").lower() in ("false", "0")
    return 2 * spans_lines + calculated_elsewhere


def _identity(entry: Element) -> tuple[str, ...]:
    names = [_name(entry, player) for player in _PLAYERS]
    return tuple(sorted(names)) if any(names) else (text_of(entry, "ParticipantName"),)


def _name(entry: Element, player: str) -> str:
    return str(Name(*(text_of(entry, f"{player}/{part}") for part in ("Voornaam", "Tussenvoegsel", "Achternaam"))))


def _players(entry: Element) -> tuple[Person, ...]:
    if not any(_name(entry, player) for player in _PLAYERS):
        return require_players(ungarbled(text_of(entry, "ParticipantName")))
    return tuple(
        require_person(ungarbled(_name(entry, player)), text_of(entry, f"{player}/LeagueId")) for player in _PLAYERS
    )


def _result(position: int, entry: Element, date: datetime.date | None) -> ResultRow:
    section = text_of(entry, "SectionLetters")
    line = require_line(section) if section else None
    # No unit: nothing in the file is known to tell a Butler evening from an ordinary one.
    return ResultRow(position, _players(entry), require_score(text_of(entry, "Result")), line, date)
