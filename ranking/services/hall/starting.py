"""Starting an evening, and opening or closing its tables."""

import datetime
import secrets
from collections.abc import Collection
from dataclasses import dataclass
from typing import Self

from django.utils import timezone
from django.utils.translation import gettext as _

from club.models import Competition, Evening, LiveEvening, Scoresheet, TableEntry
from club.scoring.evening import BoardMethod
from club.services.bridgemate_access import current_access
from club.services.refusal import Refusal
from club.services.transactions import write_transaction
from ranking.queries.hall.clock import clock_fields, clock_now
from ranking.queries.hall.meetings import meetings_in
from ranking.queries.hall.running import live_boards, live_sheets, running, running_evenings
from ranking.queries.lineups.lineup import Line, published_lineup
from ranking.rules.board_numbers import boards_per_round
from ranking.services.bridgemate.sessions import put_on_bridgemates
from ranking.services.calendar.evenings import require_to_play
from ranking.services.hall.following import fill_sheet

# An evening that nobody confirms must not stay open all week.
OPEN_FOR = datetime.timedelta(hours=8)


class NotRunning(Refusal):
    def __init__(self) -> None:
        super().__init__(_("This evening takes no results now. It may just have been confirmed."))


@dataclass(frozen=True)
class Choices:
    """What the director settles at the start."""

    method: BoardMethod = BoardMethod.MATCHPOINTS
    across: bool = False
    asks_lead: bool = False
    shows_percentage: bool = True
    round_minutes: int = 30
    bridgemate_lines: tuple[str, ...] = ()

    @classmethod
    def usual(cls, competition: Competition) -> Self:
        """Those of the latest evening that was started."""
        live = LiveEvening.objects.filter(evening__competition=competition).order_by("started_at").last()
        return cls.of(live) if live else cls()

    @classmethod
    def of(cls, live: LiveEvening) -> Self:
        sheet = live.sheets.first() or Scoresheet()
        at_the_table = live.asks_lead, live.shows_percentage, live.round_minutes
        return cls(BoardMethod(sheet.method), sheet.across, *at_the_table, tuple(live.bridgemate_lines))


@write_transaction(is_public=False)
def start(evening: Evening, choices: Choices | None = None, lines: Collection[str] | None = None) -> LiveEvening:
    """Give each line a draft in which every result is missing. Starting a running evening changes nothing.

    Without `lines`, it takes all that have a movement.
    """
    if live := running(evening):
        return live
    require_to_play(evening)
    choices, starting = choices or Choices.usual(evening.competition), _lines_to_start(evening, lines)
    TableEntry.objects.exclude(result__sheet__state=Scoresheet.State.DRAFT).delete()
    LiveEvening.objects.filter(evening=evening).delete()
    rounds = max(len(line.movement.movement.rounds) for line in starting if line.movement)
    live = LiveEvening.objects.create(
        evening=evening,
        boards_per_round=boards_per_round(evening.season.ruleset.rules, rounds),
        code=_unused_code(),
        open_until=timezone.now() + OPEN_FOR,
        asks_lead=choices.asks_lead,
        shows_percentage=choices.shows_percentage,
        round_minutes=choices.round_minutes,
    )
    for line in starting:
        sheet = evening.scoresheets.create(line=line.letter, live=live, method=choices.method, across=choices.across)
        fill_sheet(live, sheet, line)
    if current_access():
        put_on_bridgemates(live, choices.bridgemate_lines)
    return live


def _lines_to_start(evening: Evening, letters: Collection[str] | None) -> list[Line]:
    if not (lineup := published_lineup(evening)):
        raise Refusal(_("Publish the line-up of %(evening)s first.") % {"evening": evening})
    if evening.scoresheets.exists():
        raise Refusal(_("This evening has a draft of its boards; discard that first."))
    if not (lines := [line for line in lineup.lines if line.movement and (letters is None or line.letter in letters)]):
        raise Refusal(_("No line has a movement, so it is not known who plays which boards."))
    return lines


def _unused_code() -> str:
    """The code tells a card which evening is meant, where two are running."""
    taken = set(running_evenings().values_list("code", flat=True))
    return secrets.choice([code for code in map(str, range(1000, 10_000)) if code not in taken])


def require_running(evening: Evening) -> LiveEvening:
    """The caller holds the write lock."""
    if not (live := running(evening)):
        raise NotRunning
    return live


@write_transaction(is_public=False)
def change_choices(evening: Evening, choices: Choices) -> None:
    """The results that are in are scored the new way. A round that is under way keeps its time."""
    live = require_running(evening)
    clock = clock_now(live, meetings_in(live_boards(live)))
    LiveEvening.objects.filter(id=live.id).update(
        asks_lead=choices.asks_lead,
        shows_percentage=choices.shows_percentage,
        round_minutes=choices.round_minutes,
        **clock_fields(clock) if clock.round else {},
    )
    live_sheets(live).update(method=choices.method, across=choices.across)
    put_on_bridgemates(live, choices.bridgemate_lines)


@write_transaction(is_public=False)
def open_tables(evening: Evening) -> None:
    """With a new code, which every phone has to give."""
    live = require_running(evening)
    LiveEvening.objects.filter(id=live.id).update(code=_unused_code(), open_until=timezone.now() + OPEN_FOR)
    live.tables.update(wrong_codes=0)


@write_transaction(is_public=False)
def close_tables(evening: Evening) -> None:
    """The cards stop working. Paper and Bridgemates go on."""
    LiveEvening.objects.filter(evening=evening).update(open_until=timezone.now())
