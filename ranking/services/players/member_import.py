"""Importing a list of members, with their regular partners and start values."""

import datetime
from collections.abc import Callable, Iterable, Mapping, Sequence

from django.utils import timezone
from django.utils.translation import gettext as _

from club.formats.records import MemberRow
from club.models import Competition, Player, RegularPair
from club.services.refusal import Reason, Refusal
from club.services.transactions import write_transaction
from ranking.queries.as_of import latest_season
from ranking.services.players.imported_players import PlayerImporter
from ranking.services.players.imported_start_values import StartValueImporter, provisional_day
from ranking.services.players.inferred_pairs import keep_inferred_pairs
from ranking.services.players.member_import_report import MemberImportReport
from ranking.services.players.membership import confirm_numbers, delete_pair, save_pair_alone
from ranking.services.write_frame.competition_change import recalculating

DAY = datetime.timedelta(days=1)


def first_day_to_come(competition: Competition) -> datetime.date:
    """The default date for what a member list says: the day after the latest result."""
    latest = competition.evenings.played().last()
    if latest is None:
        return provisional_day(competition) or timezone.localdate()
    return (latest.season.ends_on if latest.season.closed else latest.date) + DAY


@write_transaction()
def import_members(
    competition: Competition,
    rows: Sequence[MemberRow],
    file_name: str,
    day: datetime.date | None = None,
    same_as: Mapping[int, int] | None = None,
    skip_start_values: bool = False,
) -> MemberImportReport:
    """Store the whole list or nothing. `same_as` gives, by row, the id of the player that a doubtful name means."""
    competition.refresh_from_db()
    with recalculating(competition) as change:
        first_day, provisional = day or first_day_to_come(competition), None if day else provisional_day(competition)
        report = MemberImportReport(provisional or first_day)
        players = PlayerImporter(report, same_as or {}, first_day)
        # A partner may stand further down the list, so every row is a player before any gets a partner.
        _for_each(rows, file_name, players.find_or_add)
        if not skip_start_values:
            start_values = StartValueImporter(change, report, is_day_given=day is not None)
            _for_each(rows, file_name, lambda row: start_values.take(players.player_of[row], row))
        trios_first = sorted(rows, key=lambda row: row.second_partner is None)
        _for_each(trios_first, file_name, players.find_partner)
        pairs_day = day or _first_day_of_pairs(competition, first_day)
        pairs = {row: pair for row, pair in players.pair_of.items() if not _is_declared(competition, pair, pairs_day)}
        if pairs:
            keep_inferred_pairs(competition, pairs.values(), pairs_day, None)
            _for_each(pairs, file_name, lambda row: _declare(competition, pairs[row], pairs_day, report))
        players.note_doubts()
        confirm_numbers([player for player, row in report.members if row.federation_number == player.federation_number])
        if day or (provisional and (report.start_values or (report.pairs and pairs_day == provisional))):
            Competition.objects.filter(id=competition.id).update(members_dated=provisional)
    return report


def _for_each(rows: Iterable[MemberRow], file_name: str, step: Callable[[MemberRow], None]) -> None:
    """A refusal names every row at fault."""
    reasons = []
    for row in rows:
        try:
            step(row)
        except Refusal as refusal:
            reasons.append(Reason(str(refusal), row.row, file_name))
    if reasons:
        raise Refusal(*reasons)


def _first_day_of_pairs(competition: Competition, day: datetime.date) -> datetime.date:
    """A competition's first regular pairs replace the inferred ones for the whole running season."""
    season = latest_season(competition)
    if season and not season.closed and season.evenings.played().exists() and not competition.pairs.exists():
        return min(day, season.starts_on)
    return day


def _is_declared(competition: Competition, pair: Sequence[Player], day: datetime.date) -> bool:
    """A trio of which one has left counts as the other two."""
    theirs = competition.pairs.during(day, None).of(pair[0]).select_related("player1", "player2", "player3")
    return any(
        set(pair) in (set(each.players), {player for player in each.players if not player.has_left(day)})
        for each in theirs
    )


def _declare(competition: Competition, pair: Sequence[Player], day: datetime.date, report: MemberImportReport) -> None:
    # Both partners may have a row.
    if _is_declared(competition, pair, day):
        return
    theirs = competition.pairs.with_any_of(pair)
    for former in theirs.during(day, day):
        report.notes.append(_("%(pair)s are no longer a regular pair.") % {"pair": former})
        if former.starts_on == day:
            delete_pair(former)
        else:
            former.ends_on = day - DAY
            save_pair_alone(former)
    planned = theirs.filter(starts_on__gt=day).order_by("starts_on").first()
    days = {"starts_on": day, "ends_on": planned and planned.starts_on - DAY}
    players = dict(zip(("player1", "player2", "player3"), pair, strict=False))
    save_pair_alone(RegularPair(competition=competition, **players, **days))
    report.pairs += 1
