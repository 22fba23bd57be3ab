"""The sections in a Bridgemate file, and the evenings that they make up."""

import contextlib
import datetime
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from club.formats.bridgemate.access import Row, number_in
from club.formats.problems import gettext_noop, unreadable
from club.formats.remarks import remark
from club.scoring.evening import BoardMethod

ONLY_TEAMS = gettext_noop("This Bridgemate file is of a teams match. Only the boards of a pairs event can be read.")
TEAMS_LEFT_OUT = gettext_noop("Section “%(section)s” played a teams match, and is passed over.")
NO_SUCH_SECTION = gettext_noop("Results that belong to no section of this file are passed over: %(count)s.")

_METHODS = {2: BoardMethod.BUTLER, 3: BoardMethod.CROSS_IMPS}
_TEAMS = 4
_SAME_SITTING = datetime.timedelta(hours=2)
# Access writes a time without a date as one on 30 December 1899.
_PLAUSIBLE_YEARS = range(1990, 2100)


@dataclass(frozen=True)
class Section:
    id: int
    settings: Row
    session: Row
    rows: Mapping[str, Sequence[Row]]
    """Its own rows of each table, by the table's name."""
    player_names: Mapping[str, str]
    """Of all players that the file knows, by their number without leading zeros."""

    @property
    def letter(self) -> str:
        return self.settings.get("letter") or str(self.id)

    @property
    def method(self) -> BoardMethod:
        return _METHODS.get(number_in(self.settings, "scoringtype"), BoardMethod.MATCHPOINTS)

    @property
    def is_teams(self) -> bool:
        return number_in(self.settings, "scoringtype") == _TEAMS

    @cached_property
    def date(self) -> datetime.date | None:
        """The session's, or else the day on which most results came in."""
        logged = Counter(day for row in self.rows["ReceivedData"] if (day := _day(row.get("datelog", ""))))
        return _day(self.session.get("date", "")) or max(logged, key=logged.__getitem__, default=None)

    @property
    def start(self) -> datetime.datetime:
        clock = _moment(self.session.get("time", "")) or datetime.datetime.min
        return datetime.datetime.combine(self.date or datetime.date.min, clock.time())


def evenings_in(tables: Mapping[str, Sequence[Row]]) -> list[list[Section]]:
    """Some programs give each line a session of its own, so sessions that start together are one evening."""
    evenings: list[list[Section]] = []
    for section in sorted(_of_pairs(_sections(tables)), key=lambda section: (section.start, section.id)):
        if evening := next((evening for evening in evenings if _belongs_to(section, evening)), None):
            evening.append(section)
        else:
            evenings.append([section])
    return evenings


def _belongs_to(section: Section, evening: Sequence[Section]) -> bool:
    first = evening[0]
    return (
        (section.date, section.method) == (first.date, first.method)
        and section.start - first.start < _SAME_SITTING
        and all(section.letter.upper() != other.letter.upper() for other in evening)
    )


def _sections(tables: Mapping[str, Sequence[Row]]) -> list[Section]:
    """Those with results."""
    rows: defaultdict[int, defaultdict[str, list[Row]]] = defaultdict(lambda: defaultdict(list))
    for name, table in tables.items():
        for row in table:
            rows[number_in(row, "section")][name].append(row)
    settings = {number_in(row, "id"): row for row in tables["Section"]}
    sessions = {number_in(row, "id"): row for row in tables["Session"]}
    only_session = tables["Session"][0] if len(sessions) == 1 else {}
    names = _names_by_number(tables["PlayerNames"])
    sections, strays = [], 0
    for number, own in rows.items():
        if settings and number not in settings and not own["RoundData"]:
            strays += len(own["ReceivedData"])
        elif own["ReceivedData"]:
            session = sessions.get(number_in(settings.get(number, {}), "session"), only_session)
            sections.append(Section(number, settings.get(number, {}), session, own, names))
    if strays:
        remark(NO_SUCH_SECTION, count=strays)
    return sections


def _names_by_number(rows: Sequence[Row]) -> dict[str, str]:
    return {number: row.get("name", "") for row in rows if (number := listed_number(row))}


def listed_number(row: Row) -> str:
    """A player's number, without leading zeros. The list of players has it as text, as a number, or as both."""
    return (row.get("number") or row.get("strid") or row.get("id", "")).lstrip("0")


def _of_pairs(sections: Sequence[Section]) -> list[Section]:
    if sections and all(section.is_teams for section in sections):
        raise unreadable(ONLY_TEAMS)
    for section in sections:
        if section.is_teams:
            remark(TEAMS_LEFT_OUT, section=section.letter)
    return [section for section in sections if not section.is_teams]


def _moment(text: str) -> datetime.datetime | None:
    with contextlib.suppress(ValueError):
        return datetime.datetime.fromisoformat(text)
    return None


def _day(text: str) -> datetime.date | None:
    moment = _moment(text)
    return moment.date() if moment and moment.year in _PLAUSIBLE_YEARS else None
