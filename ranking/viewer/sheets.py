"""The columns and rows of each tab's download."""

from collections.abc import Iterable

from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from club.services.name_matching import Roster
from ranking.queries.champions import ChampionshipRow
from ranking.queries.line_results import LineResult
from ranking.queries.lineups.lineup import Lineup
from ranking.queries.ranking_lists import ListedPair, ListedPlayer
from ranking.rules.rounding import rounded
from ranking.web.downloads import Sheet
from ranking.web.figures import first_seat, together


def results_sheet(lines: Iterable[LineResult]) -> Sheet:
    """It imports again, so the headers are ones that the reader knows, and namesakes are told apart."""
    roster = Roster.load()
    header = [_("Date"), _("Sitting"), _("Line"), _("Place"), _("Player 1"), _("Player 2"), _("Percentage")]
    return [*header, _("Line average"), _("Points"), _("Counts")], [
        [
            *(line.evening.date, line.evening.sitting, line.line, pair.place),
            *(roster.label(player, public=True) for player in pair.players),
            *(pair.percentage, line.average, pair.points, _("yes") if line.evening.counts else _("no")),
        ]
        for line in lines
        for pair in line.pairs
    ]


def players_sheet(listed: Iterable[ListedPlayer], window: int) -> Sheet:
    header = [_("Place"), _("Name"), _("Ranking"), pgettext("of a ranking", "Change")]
    return [*header, *(f"{_('Points')} {number}" for number in range(1, window + 1))], [
        [row.place, row.player.name, row.ranking, row.change, *(rounded(points, 1) for points in row.points)]
        for row in listed
    ]


def pairs_sheet(listed: Iterable[ListedPair]) -> Sheet:
    return [_("Place"), _("Player 1"), _("Player 2"), _("Ranking"), _("Line")], [
        [row.place, *(player.name for player in row.players), row.ranking, row.zone] for row in listed
    ]


def champions_sheet(players: Iterable[ChampionshipRow], pairs: Iterable[ChampionshipRow]) -> Sheet:
    return [_("Championship"), _("Place"), _("Name"), _("Evenings"), _("Mean points"), _("Evenings short")], [
        [title, row.place, together(row.players), row.evenings, row.average, row.evenings_short or None]
        for title, standings in ((_("Players"), players), (_("Pairs"), pairs))
        for row in standings
    ]


def lineup_sheet(lineup: Lineup) -> Sheet:
    return [_("Line"), _("Pair number"), _("Player 1"), _("Player 2"), _("Ranking"), _("Starts at")], [
        [pair.line.letter, pair.number, *(each.name for each in pair.players), pair.entrant.ranking, first_seat(pair)]
        for pair in lineup.seated
    ]
