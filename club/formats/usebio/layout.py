"""Finds the pairs, travellers and deals in a USEBIO file, at whatever depth of sessions and sections they stand."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from xml.etree.ElementTree import Element

from club.formats.problems import gettext_noop
from club.formats.remarks import remark
from club.formats.usebio.events import Event
from club.formats.xml_tree import OWN_INSTRUCTION, text_of

OVERALL_RANKING = gettext_noop(
    "The overall ranking is passed over. Each pair has the score of its own section or session."
)
NOT_SCORED = gettext_noop("%(names)s are in a list without percentages, and are passed over.")


@dataclass(frozen=True)
class Part:
    """A `PAIR` or a `BOARD`, with what the elements around it say."""

    element: Element
    event: Event
    date: str = ""
    session: str = ""
    section: str = ""
    match: Element | None = None
    """In a Swiss event this has the round and the pairs of the boards in it."""
    position: int = 0
    """Among the pairs of the file."""
    line: str | None = None
    """Known once all sections of the sitting are."""

    @cached_property
    def names(self) -> frozenset[str]:
        return frozenset(filter(None, (text_of(player, "PLAYER_NAME") for player in self.element.iterfind("PLAYER"))))

    @property
    def identity(self) -> frozenset[str]:
        """What a pair is known by where the file lists it again, for its session or for the whole event."""
        return self.names or frozenset([text_of(self.element, "PAIR_NUMBER")])

    @cached_property
    def total(self) -> str:
        return self.event.total_of(self.element)


@dataclass(frozen=True)
class Layout:
    pairs: list[Part]
    travellers: list[Part]
    deals: list[Part]


def deals_layout_of(parent: Element, event: Event) -> Layout:
    """Without the pairs and the travellers."""
    return Layout([], [], list(filter(_has_hands, _parts(parent, Part(parent, event)))))


def layout_of(parent: Element, event: Event, positions: Iterator[int]) -> Layout:
    parts = list(_parts(parent, Part(parent, event)))
    boards = [part for part in parts if part.element.tag == "BOARD"]
    deals = list(filter(_has_hands, boards))
    travellers = [board for board in boards if traveller_lines(board.element)]
    listed = [replace(part, position=next(positions)) for part in parts if part.element.tag == "PAIR"]
    return Layout(_results_among(listed, travellers), travellers, deals)


def traveller_lines(board: Element) -> list[Element]:
    return [
        line
        for line in board
        if line.tag == "TRAVELLER_LINE" or (line.tag == OWN_INSTRUCTION and "NS_PAIR_NUMBER" in line.attrib)
    ]


def remark_not_scored(pairs: list[Part]) -> None:
    for names in sorted({pair.names for pair in pairs if pair.names}, key=sorted):
        remark(NOT_SCORED, names=" & ".join(sorted(names)))


def _has_hands(part: Part) -> bool:
    return part.element.find("HAND") is not None


def _parts(parent: Element, around: Part) -> Iterator[Part]:
    if parent.tag in ("EVENT", "SESSION", "SECTION"):
        around = replace(around, date=text_of(parent, "DATE") or around.date)
    seen: Counter[str] = Counter()
    for child in parent:
        seen[child.tag] += 1
        if child.tag == "SESSION":
            yield from _parts(child, replace(around, session=_id_of(child) or str(seen[child.tag])))
        elif child.tag == "SECTION":
            yield from _parts(child, replace(around, section=_id_of(child) or str(seen[child.tag])))
        elif child.tag == "BOARD" or (parent.tag, child.tag) == ("PARTICIPANTS", "PAIR"):
            yield replace(around, element=child)
        elif len(child) and child.tag != "EVENT":
            yield from _parts(child, replace(around, match=child) if child.tag == "MATCH" else around)


def _id_of(element: Element) -> str:
    name = f"{element.tag}_ID"
    return element.get(name, "").strip() or text_of(element, name)


def _results_among(listed: list[Part], travellers: list[Part]) -> list[Part]:
    """The pairs that have a result, each with its section if the file gives that anywhere."""
    scored = _scored(listed, travellers)
    known = {pair.identity for pair in scored}
    remark_not_scored([pair for pair in listed if pair.identity not in known])
    results = _without_overall_ranking(scored)
    if len(results) < len(scored):
        remark(OVERALL_RANKING)
    sections = {(pair.session, pair.identity): pair.section for pair in listed if pair.section}
    sections = {("", identity): section for (_session, identity), section in sections.items()} | sections
    return [
        replace(pair, section=pair.section or sections.get((pair.session, pair.identity)) or _section_label(pair))
        for pair in results
    ]


def _scored(listed: list[Part], travellers: list[Part]) -> list[Part]:
    """Those in a list with totals, and the others for which there are boards."""
    with_totals = {(pair.session, pair.section) for pair in listed if pair.total}
    have_total = {pair.identity for pair in listed if pair.total}
    with_boards = {board.section for board in travellers}

    def is_scored(pair: Part) -> bool:
        if (pair.session, pair.section) in with_totals:
            # The phantom that fills up an odd field has neither names nor a score.
            return bool(pair.total or pair.names)
        has_boards = bool(with_boards & {pair.section, ""} if pair.section else with_boards)
        return has_boards and not (pair.names and pair.identity in have_total)

    return list(filter(is_scored, listed))


def _without_overall_ranking(pairs: list[Part]) -> list[Part]:
    """An overall ranking repeats the pairs of the sessions and sections. Only a pair that it adds is news."""
    in_session = {pair.identity for pair in pairs if pair.session}
    in_section = {(pair.session, pair.identity) for pair in pairs if pair.section}
    return [
        pair
        for pair in pairs
        if (pair.session or pair.identity not in in_session)
        and (pair.section or (pair.session, pair.identity) not in in_section)
    ]


def _section_label(pair: Part) -> str:
    labels = {text_of(label, "NAME").lower(): text_of(label, "VALUE") for label in pair.element.iterfind("LABEL")}
    return labels.get("section", "")
