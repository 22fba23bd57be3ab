"""Sorts what is in a USEBIO file into evenings, and its sections into lines."""

import datetime
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from itertools import count
from xml.etree.ElementTree import Element

from club.formats.problems import gettext_noop, unreadable
from club.formats.remarks import remark
from club.formats.sections import JOINED, lines_of
from club.formats.usebio.events import NOTHING_TO_SCORE, Event, read_event
from club.formats.usebio.layout import Layout, Part, deals_layout_of, layout_of, traveller_lines
from club.formats.values import parse_whole_number, require_date
from club.formats.xml_tree import text_of

SESSION_AS_SITTING = gettext_noop("Session “%(session)s” is read as sitting %(sitting)s.")
LATER_SESSION = gettext_noop(
    "This is session %(session)s of an event. If it was not the first of that day, give the number of the sitting."
)
UNPLACED = gettext_noop("Boards or deals are passed over, because the file does not tell to which session they belong.")


@dataclass
class Sitting:
    """One evening, which may be made of several events."""

    event: Event
    date: datetime.date | None
    number: int | None
    pairs: list[Part] = field(default_factory=list)
    travellers: list[Part] = field(default_factory=list)
    deals: list[Part] = field(default_factory=list)
    lines: set[str | None] = field(default_factory=set)

    def count_results(self) -> int:
        return sum(len(traveller_lines(board.element)) for board in self.travellers)


def sittings_in(root: Element) -> list[Sitting]:
    return _gathered(root, _with_results(root))


def sittings_with_deals(root: Element) -> list[Sitting]:
    """Also of a file from before the evening, which has hands and no results."""
    if root.find(".//TRAVELLER_LINE") is not None:
        return sittings_in(root)
    found: list[Sitting] = []
    for element in root.findall(".//EVENT") or [root]:
        event = read_event(element)
        date = text_of(element, ".//DATE")
        empty = Sitting(event, require_date(date) if date else None, event.sitting)
        found += list(_sittings_of(event, deals_layout_of(element, event))) or [empty]
    return _gathered(root, found)


def _with_results(root: Element) -> Iterator[Sitting]:
    positions = count(1)
    for element in root.iter("EVENT"):
        event = read_event(element)
        layout = layout_of(element, event, positions)
        if not layout.pairs and not layout.travellers:
            raise unreadable(NOTHING_TO_SCORE[event.method])
        yield from _sittings_of(event, layout)


def _gathered(root: Element, of_events: Iterable[Sitting]) -> list[Sitting]:
    sittings: dict[tuple[datetime.date | None, int | None], Sitting] = {}
    for sitting in of_events:
        _join(sittings.setdefault((sitting.date, sitting.number), sitting), sitting)
    found = list(sittings.values())
    # Deals may also stand beside the events.
    beside = [board for handset in root.iterfind("HANDSET") for board in handset.iterfind("BOARD")]
    if len(found) == 1:
        found[0].deals += [Part(board, found[0].event) for board in beside]
    elif beside:
        remark(UNPLACED)
    return found


def _join(first: Sitting, other: Sitting) -> None:
    if first is other:
        return
    if first.lines & other.lines:
        remark(JOINED)
    first.lines |= other.lines
    first.pairs += other.pairs
    first.travellers += other.travellers
    first.deals += other.deals


def _sittings_of(event: Event, layout: Layout) -> Iterator[Sitting]:
    groups = [group for group in _by_sitting(layout.pairs or layout.travellers or layout.deals) if group[2]]
    sittings = [Sitting(event, date, number or event.sitting) for date, number, _parts in groups]
    by_session: dict[tuple[str, str], Sitting] = {}
    for sitting, (_date, _number, parts) in zip(sittings, groups, strict=True):
        sitting.pairs = parts if layout.pairs else []
        by_session |= {(part.date, part.session): sitting for part in parts}

    def home_of(board: Part) -> Sitting | None:
        if not (home := sittings[0] if len(sittings) == 1 else by_session.get((board.date, board.session))):
            remark(UNPLACED)
        return home

    for board in layout.travellers:
        if home := home_of(board):
            home.travellers.append(board)
    for board in layout.deals:
        if home := home_of(board):
            home.deals.append(board)
    return map(_with_lines, sittings)


def _by_sitting(parts: list[Part]) -> Iterator[tuple[datetime.date | None, int | None, list[Part]]]:
    """By date and sitting. A day with one session leaves the sitting to the user."""
    days: dict[datetime.date | None, dict[str, list[Part]]] = defaultdict(lambda: defaultdict(list))
    for part in parts:
        days[require_date(part.date) if part.date else None][part.session].append(part)
    for date, sessions in days.items():
        outside_sessions = sessions.pop("", [])
        if len(sessions) > 1:
            for sitting, session in enumerate(sorted(sessions, key=lambda each: parse_whole_number(each) or 0), 1):
                remark(SESSION_AS_SITTING, session=session, sitting=sitting)
                yield date, sitting, sessions[session]
            yield date, None, outside_sessions
        else:
            session = next(iter(sessions), "")
            if len(days) == 1 and (parse_whole_number(session) or 1) > 1:
                remark(LATER_SESSION, session=session)
            yield date, None, sessions[session] + outside_sessions


def _with_lines(sitting: Sitting) -> Sitting:
    leading = sitting.pairs or sitting.travellers or sitting.deals
    lines = lines_of(part.section for part in leading)
    sitting.lines = {lines.get(part.section) for part in leading}
    # Where an event is one line, so are its boards, also if they stand outside the section.
    only_line = next(iter(sitting.lines)) if len(sitting.lines) == 1 else None
    sitting.pairs = [replace(pair, line=lines.get(pair.section)) for pair in sitting.pairs]
    for boards in (sitting.travellers, sitting.deals):
        boards[:] = [replace(board, line=lines.get(board.section, only_line)) for board in boards]
    return sitting
