"""USEBIO XML 1.0 to 1.3, the export of British scoring programs."""

import datetime
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from xml.etree.ElementTree import Element

from club.formats.people import NO_NAME, require_person
from club.formats.problems import Problems, gettext_noop, unreadable
from club.formats.records import Person, ResultRow
from club.formats.remarks import remark
from club.formats.sections import JOINED, lines_of
from club.formats.values import parse_whole_number, require_date, require_score
from club.formats.xml_tree import text_of, ungarbled

NO_PERCENTAGES = gettext_noop("This file has no percentages for pairs. Import the scores as a table, or type them in.")
INDIVIDUAL_EVENT = gettext_noop("This is an individual event. Only the results of pairs can be imported.")
TEAMS_EVENT = gettext_noop(
    "This is a teams event, which has no percentages for pairs. Import the scores as a table, or type them in."
)
OVERALL_RANKING = gettext_noop(
    "The overall ranking is passed over. Each pair has the score of its own section or session."
)
NOT_SCORED = gettext_noop("%(names)s are in a list without percentages, and are passed over.")
SESSION_AS_SITTING = gettext_noop("Session “%(session)s” is read as sitting %(sitting)s.")
LATER_SESSION = gettext_noop(
    "This is session %(session)s of an event. If it was not the first of that day, give the number of the sitting."
)

# In this order, because the code for cross-IMPs contains that for IMPs, and teams are scored in IMPs too.
_OTHER_EVENTS = {
    ("TEAM", "KO"): TEAMS_EVENT,
    ("INDIVIDUAL",): INDIVIDUAL_EVENT,
    ("CROSS",): gettext_noop(
        "This is a cross-IMP event, which has no percentages. Import the scores as a table, or type them in."
    ),
    ("BUTLER", "IMP"): gettext_noop(
        "This is a Butler event, which has no percentages. Import the scores as a table, or type them in."
    ),
}


@dataclass(frozen=True)
class _Listing:
    """A pair where the file lists it. It may be listed again for its session, and for the whole event."""

    pair: Element
    date: str = ""
    session: str = ""
    section: str = ""

    @cached_property
    def names(self) -> frozenset[str]:
        return frozenset(text_of(player, "PLAYER_NAME") for player in self.pair.iterfind("PLAYER"))

    @property
    def percentage(self) -> str:
        return text_of(self.pair, "PERCENTAGE")


def read_usebio(root: Element) -> list[ResultRow]:
    positions = {pair: position for position, pair in enumerate(root.iterfind(".//PARTICIPANTS/PAIR"), 1)}
    problems = Problems()
    results: list[ResultRow] = []
    for event in root.iter("EVENT"):
        _check_kind_of_event(event)
        lines_so_far = {(row.date, row.sitting, row.line) for row in results}
        for date, sitting, listings in _sittings(_results_among(list(_listings(event, _Listing(event))))):
            lines = lines_of(listing.section for listing in listings)
            for listing in listings:
                position, line = positions[listing.pair], lines.get(listing.section)
                with problems.at(position):
                    results.append(replace(_result(position, listing), date=date, sitting=sitting, line=line))
                if (date, sitting, line) in lines_so_far:
                    remark(JOINED)
    problems.raise_if_any()
    return results


def _check_kind_of_event(event: Element) -> None:
    codes = [element.get("EVENT_TYPE", "") for element in event.iter()]
    codes += [text_of(event, "EVENT_TYPE"), text_of(event, ".//BOARD_SCORING_METHOD")]
    description = " ".join(codes).upper()
    for words, refusal in _OTHER_EVENTS.items():
        if any(word in description for word in words):
            raise unreadable(refusal)
    if not any(text_of(pair, "PERCENTAGE") for pair in event.iterfind(".//PARTICIPANTS/PAIR")):
        raise unreadable(NO_PERCENTAGES)


def _listings(parent: Element, around: _Listing) -> Iterator[_Listing]:
    """Every pair below this element, with the date, session and section of the elements around it."""
    if parent.tag in ("EVENT", "SESSION", "SECTION"):
        around = replace(around, date=text_of(parent, "DATE") or around.date)
    seen: Counter[str] = Counter()
    for child in parent:
        seen[child.tag] += 1
        if child.tag == "SESSION":
            yield from _listings(child, replace(around, session=_id_of(child) or str(seen[child.tag])))
        elif child.tag == "SECTION":
            yield from _listings(child, replace(around, section=_id_of(child) or str(seen[child.tag])))
        elif (parent.tag, child.tag) == ("PARTICIPANTS", "PAIR"):
            listing = replace(around, pair=child)
            # The phantom that fills up an odd field has neither names nor a score.
            if listing.percentage or any(listing.names):
                yield listing
        elif child.find(".//PAIR") is not None:
            yield from _listings(child, around)


def _id_of(element: Element) -> str:
    name = f"{element.tag}_ID"
    return element.get(name, "").strip() or text_of(element, name)


def _results_among(listings: list[_Listing]) -> list[_Listing]:
    """The listings that are results, each with its section if the file gives that anywhere."""
    scored_lists = {(each.session, each.section) for each in listings if each.percentage}
    scored = [each for each in listings if (each.session, each.section) in scored_lists]
    for names in sorted({each.names for each in listings} - {each.names for each in scored}, key=sorted):
        remark(NOT_SCORED, names=" & ".join(sorted(names)))
    results = _without_totals(scored)
    if len(results) < len(scored):
        remark(OVERALL_RANKING)
    sections = {(each.session, each.names): each.section for each in listings if each.section}
    sections = {("", names): section for (_session, names), section in sections.items()} | sections
    return [
        replace(each, section=each.section or sections.get((each.session, each.names)) or _section_label(each.pair))
        for each in results
    ]


def _without_totals(listings: list[_Listing]) -> list[_Listing]:
    """An overall ranking repeats the pairs of the sessions and sections. Only a pair that it adds is news."""
    in_session = {each.names for each in listings if each.session}
    in_section = {(each.session, each.names) for each in listings if each.section}
    return [
        each
        for each in listings
        if (each.session or each.names not in in_session)
        and (each.section or (each.session, each.names) not in in_section)
    ]


def _section_label(pair: Element) -> str:
    labels = {text_of(label, "NAME").lower(): text_of(label, "VALUE") for label in pair.iterfind("LABEL")}
    return labels.get("section", "")


def _sittings(listings: list[_Listing]) -> Iterator[tuple[datetime.date | None, int | None, list[_Listing]]]:
    """The listings by date and sitting. A day with one session leaves the sitting to the user."""
    days: dict[datetime.date | None, dict[str, list[_Listing]]] = defaultdict(lambda: defaultdict(list))
    for listing in listings:
        days[require_date(listing.date) if listing.date else None][listing.session].append(listing)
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


def _result(position: int, listing: _Listing) -> ResultRow:
    number = parse_whole_number(text_of(listing.pair, "PAIR_NUMBER"))
    players, score = _players(listing.pair), require_score(listing.percentage)
    return ResultRow(position, players, score, pair_number=number, unit="percentage")


def _players(pair: Element) -> tuple[Person, ...]:
    players = pair.findall("PLAYER")
    if len(players) < 2:
        raise unreadable(NO_NAME)
    return tuple(
        require_person(ungarbled(text_of(player, "PLAYER_NAME")), text_of(player, "NATIONAL_ID_NUMBER"))
        for player in players
    )
