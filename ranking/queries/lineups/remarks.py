"""Warnings about a line-up, and about a change to it."""

from collections.abc import Iterable, Iterator

from django.utils.text import capfirst
from django.utils.translation import gettext as _

from club.models import Evening
from ranking.queries.lineups.awaited import awaited_before, latest_result_before
from ranking.queries.lineups.differences import Repair
from ranking.queries.lineups.lineup import Lineup, LineupEntrant
from ranking.queries.missing_lines import missing_lines


def remarks_on(lineup: Lineup) -> Iterator[str]:
    """What the committee should know before play starts."""
    if not lineup.evening.is_played:
        yield from _incomplete_result(lineup.evening)
        yield from _awaited_result(lineup.evening)
    yield from _several_sit_outs(lineup)
    for line in lineup.lines:
        if not line.movement:
            yield _(
                "There is no movement for line %(line)s (%(pairs)s pairs), so it is numbered by ranking and has no "
                "guide cards."
            ) % {"line": line.letter, "pairs": len(line.entrants)}
        if lacking := line.lacking_fixed_table:
            yield _no_fixed_table(line.letter, lacking)


def remarks_on_repair(repair: Repair) -> Iterator[str]:
    """What the committee should know before it makes this change."""
    yield from lost_fixed_tables(repair)
    losing = [pair.entrant for pair in repair.lost_fixed_tables]
    for old, new in repair.moves:
        if not old and new.entrant.needs_fixed_table and not new.is_stationary and new.entrant not in losing:
            yield _no_fixed_table(new.line.letter, [new.entrant])
    yield from _several_sit_outs(repair.lineup)


def lost_fixed_tables(repair: Repair) -> Iterator[str]:
    for pair in repair.lost_fixed_tables:
        yield _("This takes away the fixed table of %(names)s: pair %(pair)s does not stay at one table.") % {
            "names": _who_needs_a_fixed_table([pair.entrant]),
            "pair": pair.label,
        }


def _incomplete_result(evening: Evening) -> Iterator[str]:
    latest = latest_result_before(evening)
    for letter in missing_lines(latest) if latest else []:
        yield _("The result of %(evening)s still lacks line %(line)s, whose pairs are placed by an older ranking.") % {
            "evening": latest,
            "line": letter,
        }


def _awaited_result(evening: Evening) -> Iterator[str]:
    if not (awaited := awaited_before(evening).first()):
        return
    if awaited.is_published:
        yield _(
            "The result of %(evening)s is not in yet, so these lines follow the ranking from before it. Whose turn it "
            "is to sit out follows that evening's published line-up."
        ) % {"evening": awaited}
    else:
        yield _(
            "%(evening)s has no result or line-up yet, so these lines follow the ranking from before it, and the same "
            "pairs may sit out twice. If there is no play that day, cancel that evening."
        ) % {"evening": capfirst(str(awaited))}


def _several_sit_outs(lineup: Lineup) -> Iterator[str]:
    if len(lineup.odd_lines) > 1:
        yield _("More than one line has a sit-out: %(lines)s.") % {"lines": ", ".join(lineup.odd_lines)}


def _no_fixed_table(letter: str, entrants: Iterable[LineupEntrant]) -> str:
    about = {"line": letter, "names": _who_needs_a_fixed_table(entrants)}
    return _("Line %(line)s has no fixed table left for %(names)s.") % about


def _who_needs_a_fixed_table(entrants: Iterable[LineupEntrant]) -> str:
    return ", ".join(player.name for entrant in entrants for player in entrant.players if player.needs_fixed_table)
