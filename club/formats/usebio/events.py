"""What kind of event a USEBIO file is about, and how it was scored."""

from dataclasses import dataclass
from xml.etree.ElementTree import Element

from club.formats.problems import gettext_noop, unreadable
from club.formats.usebio.extension import NO, YES, extension_of
from club.formats.values import parse_whole_number
from club.formats.xml_tree import text_of
from club.scoring.evening import BoardMethod

NO_PERCENTAGES = gettext_noop("This file has no percentages for pairs. Import the scores as a table, or type them in.")
INDIVIDUAL_EVENT = gettext_noop("This is an individual event. Only the results of pairs can be imported.")
TEAMS_EVENT = gettext_noop(
    "This is a teams event, which has no percentages for pairs. Import the scores as a table, or type them in."
)
NOTHING_TO_SCORE = {
    BoardMethod.MATCHPOINTS: NO_PERCENTAGES,
    BoardMethod.BUTLER: gettext_noop(
        "This is a Butler event without total IMPs or boards. Import the scores as a table, or type them in."
    ),
    BoardMethod.CROSS_IMPS: gettext_noop(
        "This is a cross-IMP event without total IMPs or boards. Import the scores as a table, or type them in."
    ),
}

POINTS_TAGS = {
    BoardMethod.MATCHPOINTS: ("NS_MATCH_POINTS", "EW_MATCH_POINTS"),
    BoardMethod.BUTLER: ("NS_BUTLER_POINTS", "EW_BUTLER_POINTS"),
    BoardMethod.CROSS_IMPS: ("NS_CROSS_IMP_POINTS", "EW_CROSS_IMP_POINTS"),
}
"""What each side earns on a traveller line."""


@dataclass(frozen=True)
class Event:
    method: BoardMethod
    has_two_winners: bool
    has_victory_points: bool
    """The pairs played matches, so their `TOTAL_SCORE` is not IMPs."""
    boards_played: int | None
    is_our_own: bool
    """Clubranking wrote it, so its figures need no second guess."""
    across: bool | None
    is_marked_across: bool
    sitting: int | None

    def total_of(self, pair: Element) -> str:
        """The pair's percentage or IMPs. Some programs write a dash for none."""
        if self.method.gives_imps and self.has_victory_points:
            return ""
        total = text_of(pair, "TOTAL_SCORE" if self.method.gives_imps else "PERCENTAGE")
        return "" if total == "-" else total


def read_event(event: Element) -> Event:
    """Refuses anything but pairs that are scored by matchpoints or IMPs."""
    codes = {element.get("EVENT_TYPE", "") for element in event.iter()}
    codes |= {text_of(event, "EVENT_TYPE"), text_of(event, ".//BOARD_SCORING_METHOD")}
    kind = " ".join(codes).upper()
    if "TEAM" in kind or "KO" in kind:
        raise unreadable(TEAMS_EVENT)
    if "INDIVIDUAL" in kind:
        raise unreadable(INDIVIDUAL_EVENT)
    has_percentages = any(text_of(pair, "PERCENTAGE").strip("-") for pair in event.iterfind(".//PARTICIPANTS/PAIR"))
    if "AGGREGATE" in kind and not has_percentages:
        raise unreadable(NO_PERCENTAGES)
    own = extension_of(event)
    return Event(
        _method(event, kind, has_percentages),
        has_two_winners=text_of(event, ".//WINNER_TYPE") == "2",
        has_victory_points="SWISS" in kind or "VP" in text_of(event, ".//MATCH_SCORING_METHOD").upper(),
        boards_played=parse_whole_number(text_of(event, "BOARDS_PLAYED")),
        is_our_own=bool(own),
        across={YES: True, NO: False}.get(own.get("ACROSS", "")),
        is_marked_across=own.get("MARKED") == YES,
        sitting=parse_whole_number(own.get("SITTING", "")) or None,
    )


def _method(event: Element, kind: str, has_percentages: bool) -> BoardMethod:
    if "CROSS" in kind:
        return BoardMethod.CROSS_IMPS
    if "BUTLER" in kind:
        return BoardMethod.BUTLER
    if "IMP" not in kind and (has_percentages or "MATCH_POINTS" in kind or "MP_PAIRS" in kind):
        return BoardMethod.MATCHPOINTS
    # The kind does not tell, or says only "IMPS". What the traveller lines earn does.
    for method in (BoardMethod.CROSS_IMPS, BoardMethod.BUTLER):
        if text_of(event, f".//{POINTS_TAGS[method][0]}"):
            return method
    says_imps = "IMP" in kind or "IMP" in text_of(event, "SCORING_METHOD").upper()
    return BoardMethod.BUTLER if says_imps else BoardMethod.MATCHPOINTS
