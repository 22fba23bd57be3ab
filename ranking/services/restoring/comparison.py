"""What a backup holds, and how that differs from what is here now."""

import datetime
from collections import Counter, defaultdict
from dataclasses import dataclass, field
from typing import NamedTuple

from django.contrib.auth.models import User
from django.db import DEFAULT_DB_ALIAS
from django.db.models import QuerySet

from club.models import ChangeRecord, Club, Evening, Participation, Player, Scoresheet, Season, TableResult
from club.models.publicity import with_real_names
from club.services.backups.automatic import has_data
from ranking.services.restoring.same_club import is_same_club

HERE = DEFAULT_DB_ALIAS
OUTLIVE_A_RESTORE = (ChangeRecord.Kind.LINKS, ChangeRecord.Kind.ERASURE, ChangeRecord.Kind.RESTORE)


class Contents(NamedTuple):
    club: str
    players: int
    seasons: int
    evenings: int
    last_result: datetime.date | None


class Account(NamedTuple):
    name: str
    is_owner: bool
    has_other_password: bool
    """Than the account of that name has now."""


class EveningKey(NamedTuple):
    date: datetime.date
    sitting: int
    competition_id: int


@dataclass
class Differences:
    """Between a club and a backup of its own."""

    lost_results: list[datetime.date]
    other_results: list[datetime.date]
    regained_results: list[datetime.date]
    lost_players: list[str]
    lost_table_results: int
    """Of evenings that have not been confirmed."""
    lost_changes: list[tuple[str, int]]
    """For each kind in the change log, how many."""

    @property
    def loses_nothing(self) -> bool:
        results = self.lost_results or self.other_results or self.lost_table_results
        return not (results or self.lost_players or self.lost_changes)


@dataclass
class Comparison:
    backup: Contents
    accounts: list[Account]
    """Those in the backup that can log in."""
    has_no_account: bool
    """Not even a blocked one, so that the setup page will ask for the owner."""
    present: Contents | None = None
    """None if there is nothing to lose."""
    differences: Differences | None = None
    """None if the backup is of another club."""
    lost_accounts: list[str] = field(default_factory=list)


def compare(alias: str) -> Comparison:
    """`alias` is that of an `opened_backup`."""
    passwords = dict(User.objects.filter(is_active=True).values_list("username", "password"))
    accounts = [
        Account(each.username, each.is_superuser, passwords.get(each.username, each.password) != each.password)
        for each in User.objects.using(alias).filter(is_active=True, is_staff=True).order_by("username")
    ]
    comparison = Comparison(_contents(alias), accounts, not User.objects.using(alias).exists())
    if has_data():
        comparison.present = _contents(HERE)
        comparison.lost_accounts = sorted(passwords.keys() - {each.name for each in accounts})
        with with_real_names():
            comparison.differences = _differences(alias) if is_same_club(alias) else None
    return comparison


def _contents(alias: str) -> Contents:
    played = Evening.objects.using(alias).filter(status=Evening.Status.PLAYED)
    return Contents(
        club=Club.objects.using(alias).values_list("name", flat=True).first() or "",
        players=Player.objects.using(alias).count(),
        seasons=Season.objects.using(alias).values("year").order_by().distinct().count(),
        evenings=played.count(),
        last_result=played.values_list("date", flat=True).last(),
    )


def _differences(alias: str) -> Differences:
    ours, theirs = _results(HERE), _results(alias)
    their_players = set(Player.objects.using(alias).values_list("id", flat=True))
    their_table_results = set(_filled_in(alias).values_list("id", flat=True))
    unconfirmed = _filled_in(HERE).filter(sheet__state=Scoresheet.State.DRAFT).values_list("id", flat=True)
    return Differences(
        lost_results=sorted(key.date for key in ours.keys() - theirs.keys()),
        other_results=sorted(key.date for key in ours.keys() & theirs.keys() if ours[key] != theirs[key]),
        regained_results=sorted(key.date for key in theirs.keys() - ours.keys()),
        lost_players=[each.name for each in Player.objects.all() if each.id not in their_players],
        lost_table_results=len(set(unconfirmed) - their_table_results),
        lost_changes=_later_changes(alias),
    )


def _filled_in(alias: str) -> QuerySet[TableResult]:
    return TableResult.objects.using(alias).filter(is_missing=False)


def _results(alias: str) -> dict[EveningKey, set[tuple[object, ...]]]:
    """Who scored what, on each evening."""
    results = defaultdict(set)
    evening = ("evening__date", "evening__sitting", "evening__competition")
    rows = Participation.objects.using(alias).values_list(*evening, "player", "score__line", "score__value")
    for date, sitting, competition_id, *score in rows:
        results[EveningKey(date, sitting, competition_id)].add(tuple(score))
    return results


def _later_changes(alias: str) -> list[tuple[str, int]]:
    ours, theirs = (
        set(ChangeRecord.objects.using(each).exclude(kind__in=OUTLIVE_A_RESTORE).values_list("made_at", "kind"))
        for each in (HERE, alias)
    )
    counts = Counter(kind for _made_at, kind in ours - theirs)
    return [(str(label), counts[kind]) for kind, label in ChangeRecord.Kind.choices if kind in counts]
