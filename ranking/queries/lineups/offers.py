"""The repairs that the committee gets to choose from, each with what there is to know before choosing it."""

from collections.abc import Iterator
from dataclasses import dataclass

from django.utils.translation import gettext as _

from ranking.queries.hall.plan import obstacles
from ranking.queries.hall.running import live_boards, running
from ranking.queries.lineups.differences import Repair
from ranking.queries.lineups.remarks import remarks_on_repair
from ranking.queries.lineups.repairs import LateChanges
from ranking.rules.settings import LINES


@dataclass(frozen=True)
class Offer:
    heading: str
    explanation: str
    repair: Repair
    remarks: list[str]


Candidate = tuple[str, str, Repair | None]
"""A heading, an explanation, and the repair if it is possible."""


def offers(late: LateChanges, with_redo: bool = False) -> list[Offer]:
    """No line-up is offered twice, and none that would lose results of a running evening.

    Redoing lines takes a search for each, so that has to be asked for.
    """
    found: dict[str, Offer] = {}
    live = running(late.published.evening)
    boards = live_boards(live) if live else None
    for heading, explanation, repair in _candidates(late, with_redo):
        if repair and boards and any(obstacles(boards, late.published, repair.lineup)):
            continue
        if repair and repair.lineup.fingerprint not in found:
            remarks = [*remarks_on_repair(repair), *_out_of_line(late, repair)]
            found[repair.lineup.fingerprint] = Offer(heading, explanation, repair, remarks)
    return list(found.values())


def _candidates(late: LateChanges, with_redo: bool) -> Iterator[Candidate]:
    if with_redo:
        yield (
            _("Redo the affected lines"),
            _("Each line with other pairs is seated afresh, against other opponents than lately."),
            late.redoing_lines,
        )
    yield from sorted(_with_one_sit_out(late), key=lambda candidate: _disturbance(late, candidate[2]))
    if (keeping := late.keeping_numbers) and len(keeping.lineup.odd_lines) > 1:
        yield _("Accept an extra sit-out"), "", keeping


def _with_one_sit_out(late: LateChanges) -> Iterator[Candidate]:
    yield (
        _("Back to the earlier line-up"),
        _("These same pairs were in it. This also undoes any swap made since."),
        late.going_back,
    )
    if (fewest := late.fewest_moves) and fewest.renumbered:
        yield _("Move the fewest pairs"), _("No fewer will do with one sit-out at most."), fewest
    else:
        yield _("Keep the numbers"), "", fewest
    yield _("Keep the lines by ranking"), _("Only pairs at the border change line."), late.by_ranking


def _disturbance(late: LateChanges, repair: Repair | None) -> tuple[int, int]:
    """The first offer is the one that most will take: the fewest moves, and then the fewest pairs out of their line."""
    return (repair.renumbered, len(list(_out_of_line(late, repair)))) if repair else (0, 0)


def _out_of_line(late: LateChanges, repair: Repair) -> Iterator[str]:
    """That a pair moves to the next line is plain from the list of moves."""
    for old, new in repair.moves:
        suits = late.line_that_suits[new.entrant.key]
        if abs(LINES.index(new.line.letter) - suits) > (1 if old else 0):
            yield _("%(first)s and %(second)s play in line %(line)s, though line %(suits)s suits them.") % {
                "first": new.players[0],
                "second": new.players[1],
                "line": new.line.letter,
                "suits": LINES[suits],
            }
