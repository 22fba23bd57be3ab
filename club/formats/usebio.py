"""USEBIO XML 1.0 to 1.3, the export of British scoring programs."""

from collections.abc import Iterator
from dataclasses import dataclass
from xml.etree.ElementTree import Element

from club.formats.people import NO_NAME, require_person
from club.formats.problems import Problems, gettext_noop, unreadable
from club.formats.records import Person, ResultRow
from club.formats.values import line_by_order, parse_whole_number, require_date, require_score
from club.formats.xml_tree import text_of

NO_PERCENTAGES = gettext_noop("This file has no percentages for pairs. Import the scores as a table, or type them in.")

# In this order, because the code for cross-IMPs contains that for IMPs, and teams are scored in IMPs too.
_OTHER_EVENTS = {
    ("TEAM", "KO"): gettext_noop(
        "This is a teams event, which has no percentages for pairs. Import the scores as a table, or type them in."
    ),
    ("INDIVIDUAL",): gettext_noop("This is an individual event. Only the results of pairs can be imported."),
    ("CROSS",): gettext_noop(
        "This is a cross-IMP event, which has no percentages. Import the scores as a table, or type them in."
    ),
    ("BUTLER", "IMP"): gettext_noop(
        "This is a Butler event, which has no percentages. Import the scores as a table, or type them in."
    ),
}


@dataclass(frozen=True)
class _Entry:
    pair: Element
    line: str | None = None
    sitting: int | None = None


def read_usebio(root: Element) -> list[ResultRow]:
    positions = {pair: position for position, pair in enumerate(root.iterfind(".//PARTICIPANTS/PAIR"), 1)}
    problems = Problems()
    results = []
    for event in root.iter("EVENT"):
        _check_kind_of_event(event)
        date = require_date(text) if (text := text_of(event, "DATE")) else None
        for entry in _entries(event):
            position = positions[entry.pair]
            with problems.at(position):
                results.append(
                    ResultRow(
                        position,
                        _players(entry.pair),
                        require_score(text_of(entry.pair, "PERCENTAGE")),
                        line=entry.line,
                        date=date,
                        sitting=entry.sitting,
                        pair_number=parse_whole_number(text_of(entry.pair, "PAIR_NUMBER")),
                        unit="percentage",
                    )
                )
    problems.raise_if_any()
    return results


def _check_kind_of_event(event: Element) -> None:
    codes = [element.get("EVENT_TYPE", "") for element in event.iter()]
    codes += [text_of(event, "EVENT_TYPE"), text_of(event, ".//BOARD_SCORING_METHOD")]
    description = " ".join(codes).upper()
    for words, refusal in _OTHER_EVENTS.items():
        if any(word in description for word in words):
            raise unreadable(refusal)
    if not _has_percentages(event):
        raise unreadable(NO_PERCENTAGES)


def _pairs(parent: Element) -> list[Element]:
    """Without the phantom that fills up an odd field: it has neither names nor a score."""
    pairs = parent.iterfind(".//PARTICIPANTS/PAIR")
    return [pair for pair in pairs if text_of(pair, "PERCENTAGE") or any(_names(pair))]


def _names(pair: Element) -> frozenset[str]:
    return frozenset(text_of(player, "PLAYER_NAME") for player in pair.iterfind("PLAYER"))


def _has_percentages(parent: Element) -> bool:
    return any(text_of(pair, "PERCENTAGE") for pair in _pairs(parent))


def _entries(event: Element) -> list[_Entry]:
    sessions = [session for session in event.iter("SESSION") if _has_percentages(session)]
    entries = [
        entry
        for sitting, session in enumerate(sessions or [event], 1)
        for entry in _entries_by_section(session, sitting if len(sessions) > 1 else None)
    ]
    # An overall ranking repeats the pairs of the sessions and sections. Only a pair that it adds is news.
    listed = {_names(entry.pair) for entry in entries}
    return entries + [_Entry(pair) for pair in _pairs(event) if _names(pair) not in listed]


def _entries_by_section(parent: Element, sitting: int | None) -> Iterator[_Entry]:
    sections = [section for section in parent.iter("SECTION") if _has_percentages(section)]
    for index, section in enumerate(sections or [parent]):
        line = line_by_order(index) if sections else None
        yield from (_Entry(pair, line, sitting) for pair in _pairs(section))


def _players(pair: Element) -> tuple[Person, ...]:
    players = pair.findall("PLAYER")
    if len(players) < 2:
        raise unreadable(NO_NAME)
    return tuple(
        require_person(text_of(player, "PLAYER_NAME"), text_of(player, "NATIONAL_ID_NUMBER")) for player in players
    )
