"""The columns and rows of each tab's download."""

from collections.abc import Iterable, Sequence
from typing import Any

from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from club.formats.downloads import Cell
from club.services.name_matching import Roster
from ranking.models import PurseMove
from ranking.queries.champions import ChampionshipRow
from ranking.queries.line_results import LineResult, PlacedPair
from ranking.queries.lineups.lineup import Seated
from ranking.queries.player_list import ListedPlayer
from ranking.queries.purse_list import Rated
from ranking.queries.ranking_lists import ListedPair
from ranking.rules.rounding import rounded
from ranking.web.downloads import Sheet
from ranking.web.figures import first_seat, together
from ranking.web.scores import UNITS
from ranking.web.tables import Table


def on_screen(*tables: Table) -> list[Any]:
    """The records of these tables from top to bottom, so that a download follows the search and the order."""
    return [row.record for table in tables for row in table.rows]


def results_sheet(results: Sequence[tuple[LineResult, PlacedPair]]) -> Sheet:
    """It imports again, so the headers are ones that the reader knows, and namesakes are told apart."""
    roster = Roster.load()
    units = sorted({UNITS[line.evening.scoring] for line, _pair in results if line.evening.scoring in UNITS})
    has_remarks = any(pair.excused for _line, pair in results)
    has_across = any(line.evening.across for line, _pair in results)
    has_boards = bool(units) and any(pair.boards for _line, pair in results)
    header = [_("Date"), _("Sitting"), _("Line"), _("Place"), _("Player 1"), _("Player 2")]
    header += [*units, _("Percentage"), _("Line average"), _("Points"), _("Counts")]
    header += [_("Across the lines"), _("Points for 50%")] * has_across + [_("Boards")] * has_boards
    return header + [_("Remark")] * has_remarks, [
        [
            *(line.evening.date, line.evening.sitting, line.line, pair.place),
            *(roster.label(player, public=True) for player in pair.players),
            *(pair.value if UNITS.get(line.evening.scoring) == unit else None for unit in units),
            *(pair.percentage, line.average, pair.points, _yes_or_no(line.evening.counts)),
            *[_yes_or_no(line.evening.across), line.field_base] * has_across,
            *[pair.boards] * has_boards,
            *[_excused(pair)] * has_remarks,
        ]
        for line, pair in results
    ]


def _yes_or_no(answer: bool) -> str:
    return _("yes") if answer else _("no")


def _excused(pair: PlacedPair) -> Cell:
    return _("Does not count for %(names)s") % {"names": together(pair.excused)} if pair.excused else None


def players_sheet(listed: Iterable[ListedPlayer], window: int) -> Sheet:
    rows = list(listed)
    has_short = any(row.evenings_short for row in rows)
    header = [_("Place"), _("Name"), _("Ranking"), pgettext("of a ranking", "Change")]
    header += [f"{_('Points')} {number}" for number in range(1, window + 1)]
    return header + [_("Evenings short")] * has_short, [
        [
            *(row.place, row.player.name, row.ranking, row.change),
            *(rounded(points, 1) for points in row.points),
            *[row.evenings_short or None] * has_short,
        ]
        for row in rows
    ]


def pairs_sheet(listed: Sequence[ListedPair]) -> Sheet:
    has_trios = any(row.is_trio for row in listed)
    return [_("Place"), _("Player 1"), _("Player 2"), *[_("Player 3")] * has_trios, _("Ranking"), _("Line")], [
        [row.place, *map(str, row.players), *[None] * (has_trios and not row.is_trio), row.ranking, row.zone]
        for row in listed
    ]


def champions_sheet(players: Iterable[ChampionshipRow], pairs: Iterable[ChampionshipRow]) -> Sheet:
    return [_("Championship"), _("Place"), _("Name"), _("Evenings"), _("Mean points"), _("Evenings short")], [
        [title, row.place, together(row.players), row.evenings, row.average, row.evenings_short or None]
        for title, standings in ((_("Players"), players), (_("Pairs"), pairs))
        for row in standings
    ]


def purse_sheet(listed: Iterable[Rated]) -> Sheet:
    return [_("Place"), _("Name"), _("Rating")], [
        [row.place, row.player.name, rounded(row.rating, 2)] for row in listed
    ]


def purse_event_sheet(moves: Iterable[PurseMove]) -> Sheet:
    return [_("Line"), _("Name"), _("Score"), _("Paid"), _("Won"), _("Break-even"), _("Rating")], [
        [
            *(move.line, move.player.name),
            *(rounded(each, 2) for each in (move.points, move.paid, move.won, move.break_even, move.rating)),
        ]
        for move in moves
    ]


def lineup_sheet(seated: Iterable[Seated]) -> Sheet:
    return [_("Line"), _("Pair number"), _("Player 1"), _("Player 2"), _("Ranking"), _("Starts at")], [
        [pair.line.letter, pair.number, *(each.name for each in pair.players), pair.entrant.ranking, first_seat(pair)]
        for pair in seated
    ]
