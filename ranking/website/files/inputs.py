"""Digests of the rows from which pages are made. While those stay the same, a page need not be made again.

They are taken from the rows themselves and not from a log, so it does not matter how a change came about: by an
edit, a merge, a rebuild or a restore. A table that a page of a past evening starts to read has to be added here.
"""

import datetime
import hashlib
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from functools import cached_property
from typing import Any, NamedTuple

from django.db import connection
from django.db.models import Q, QuerySet

from club import models as facts
from club.models import Club, Competition, Evening, Player, Season
from club.models.publicity import in_public
from club.services.name_matching import Roster
from ranking import models as figures
from ranking.queries.series import series_in
from ranking.queries.typed_slams import lines_with_contracts
from ranking.website.files.program import program_version

CONFIRMED = facts.Scoresheet.State.CONFIRMED


class Source(NamedTuple):
    rows: QuerySet[Any]
    competition: str
    day: str
    """The lookups that lead from a row to its competition, and to the first day whose pages can show it."""
    ignored: Collection[str] = ()


def _by_evening(rows: QuerySet[Any], evening: str = "evening") -> Source:
    return Source(rows, f"{evening}__competition", f"{evening}__date", ["id"])


# What a scorecard tells besides the boards. Nearly every write to an evening raises its revision.
EVENING = [
    Source(Evening.objects.all(), "competition", "date", ["revision"]),
    _by_evening(facts.Score.objects.all()),
    _by_evening(facts.Participation.objects.all()),
    _by_evening(figures.PublishedLine.objects.all()),
    _by_evening(facts.Scoresheet.objects.filter(state=CONFIRMED)),
    _by_evening(facts.NumberedPair.objects.filter(sheet__state=CONFIRMED), "sheet__evening"),
]
TABLE_RESULTS = facts.TableResult.objects.filter(sheet__state=CONFIRMED)
BOARDS = [_by_evening(TABLE_RESULTS, "sheet__evening"), _by_evening(facts.Deal.objects.all())]
RANKINGS = [
    Source(Season.objects.all(), "competition", "starts_on"),
    Source(figures.Ruleset.objects.all(), "season__competition", "season__starts_on"),
    # That a pair has stopped changes nothing about the days before.
    Source(facts.RegularPair.objects.all(), "competition", "starts_on", ["ends_on"]),
    Source(facts.RegularPair.objects.exclude(ends_on=None), "competition", "ends_on"),
    Source(figures.StartValue.objects.all(), "competition", "date", ["id"]),
    Source(facts.Tournament.objects.all(), "competition", "date"),
    Source(figures.Standing.objects.all(), "season__competition", "date", ["id", "date"]),
    Source(figures.PurseMove.objects.all(), "season__competition", "date", ["id", "date"]),
    _by_evening(figures.Points.objects.all(), "score__evening"),
    _by_evening(figures.Forecast.objects.all(), "score__evening"),
    _by_evening(figures.LineSummary.objects.all()),
    _by_evening(figures.Placement.objects.all(), "line__evening"),
    _by_evening(facts.TypedSlam.objects.all()),
    _by_evening(TABLE_RESULTS.filter(Q(contract__startswith="6") | Q(contract__startswith="7")), "sheet__evening"),
]


def digest(*values: object) -> str:
    return hashlib.sha256(repr(values).encode()).hexdigest()


class Rows(NamedTuple):
    digest: str
    players: set[int]


class ClubInputs:
    """What the competitions share."""

    def __init__(self) -> None:
        club = _rows(Club.objects.all(), ignored=["revision"])
        competitions = _rows(Competition.objects.all(), ignored=["whom_to_call", "members_dated"])
        self.on_every_page = digest(program_version(), club.digest, competitions.digest)
        roster = Roster.load()
        self.names: dict[int, object] = {}
        self.members: dict[int, object] = {}
        for player in Player.objects.all():
            with in_public():
                # In a download, a name gets a number as soon as a namesake joins.
                label = roster.label(player, public=True)
            self.names[player.id] = player.first_name, player.infix, player.surname, player.hides_name, label
            self.members[player.id] = self.names[player.id], player.is_guest, player.joined_on, player.left_on


class Inputs:
    """Those of one competition."""

    def __init__(self, club: ClubInputs, competition: Competition, with_boards: Sequence[Evening]) -> None:
        self.club, self.competition = club, competition
        self._evenings = self._by_day(EVENING)
        self._boards = self._by_day(BOARDS if with_boards else [], with_boards)

    def of_boards(self, evening: Evening) -> str:
        rows = [*self._evenings[evening.date], *self._boards[evening.date]]
        names = [self.club.names[player] for player in sorted(_players_in(rows))]
        rules = _rows(figures.Ruleset.objects.filter(season=evening.season_id))
        return digest([each.digest for each in rows], names, rules.digest)

    def up_to(self, day: datetime.date) -> str:
        """Everything until the end of that day, but for the boards without a slam."""
        days, digests = self._history
        return digests[bisect_right(days, day)]

    def of_season(self, season: Season) -> str:
        """What only the final standings show."""
        series = series_in(season)
        rows = [
            _rows(series),
            _rows(figures.SeriesEntry.objects.filter(series__in=series)),
            _rows(figures.Title.objects.filter(season=season)),
        ]
        leaders = list(figures.SeasonLeaders.objects.filter(season=season).values_list("player_ids"))
        return digest([each.digest for each in rows], leaders, self._members(_players_in(rows)))

    @cached_property
    def _history(self) -> tuple[list[datetime.date], list[str]]:
        """Each day's digest takes in the one before. A player counts from the first day that names them."""
        rankings = self._by_day(RANKINGS)
        # A typed slam counts only in a line whose boards do not tell the contracts.
        with_typed_slams = self.competition.evenings.filter(id__in=facts.TypedSlam.objects.values("evening"))
        dates, told = dict(with_typed_slams.values_list("id", "date")), defaultdict(list)
        for evening, line in sorted(lines_with_contracts(with_typed_slams)):
            told[dates[evening]].append((evening, line))
        days, digests, known = sorted({*self._evenings, *rankings}), [""], set[int]()
        for day in days:
            rows = [*self._evenings[day], *rankings[day]]
            newcomers = _players_in(rows) - known
            known |= newcomers
            digests.append(digest(digests[-1], day, [row.digest for row in rows], told[day], self._members(newcomers)))
        return days, digests

    def _members(self, players: set[int]) -> list[object]:
        return [self.club.members[player] for player in sorted(players)]

    def _by_day(
        self, sources: Sequence[Source], evenings: Sequence[Evening] | None = None
    ) -> defaultdict[datetime.date, list[Rows]]:
        by_day: defaultdict[datetime.date, list[Rows]] = defaultdict(list)
        if evenings is not None and not evenings:
            # Django writes no SQL for a query that can have no rows.
            return by_day
        for source in sources:
            rows = source.rows.filter(**{source.competition: self.competition})
            if evenings is not None:
                rows = rows.filter(**{source.day.removesuffix("date") + "in": evenings})
            for day, of_day in _grouped(rows, source.day, source.ignored):
                by_day[day].append(of_day)
        return by_day


def _players_in(rows: Sequence[Rows]) -> set[int]:
    return {player for each in rows for player in each.players}


def _rows(rows: QuerySet[Any], ignored: Collection[str] = ()) -> Rows:
    each_by_itself = [row for _id, row in _grouped(rows, "pk", ignored)]
    return Rows(digest([row.digest for row in each_by_itself]), _players_in(each_by_itself))


def _grouped(rows: QuerySet[Any], by: str, ignored: Collection[str]) -> Iterator[tuple[Any, Rows]]:
    """The values are taken as the database gives them: making decimals of twenty seasons would take seconds."""
    fields = [field for field in rows.model._meta.concrete_fields if field.name not in ignored]
    columns = list(dict.fromkeys([by, *(field.attname for field in fields)]))
    of_players = [columns.index(field.attname) - 1 for field in fields if field.related_model is Player]
    groups = defaultdict(list)
    with connection.cursor() as cursor:
        cursor.execute(*rows.order_by("pk").values_list(*columns).query.sql_with_params())
        for row in cursor.fetchall():
            groups[row[0]].append(row[1:])
    for key, group in groups.items():
        players = {row[column] for column in of_players for row in group} - {None}
        yield key, Rows(digest(rows.model.__name__, key, group), players)
