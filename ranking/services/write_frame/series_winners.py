"""Keeping the stored winners of series right.

They follow from scores, boards, slams, pairs and membership, which many services write. So the end of every write
forgets the winners that it may have changed, and works out those that are missing.
"""

import datetime
from collections.abc import Iterator

from club.models import Competition, Evening, NumberedPair, Player, RegularPair, Scoresheet, Season, TableResult
from club.services.current_write import Write
from club.services.journal import Journal, RowChange
from club.services.transactions import write_transaction
from ranking.models import Series, SeriesEntry, SeriesWinners
from ranking.queries.series_winners import worked_out_winners

EVER = datetime.date.min


def forget_winners(since: datetime.date, competition: Competition | None = None) -> None:
    """Of the series that a change on that day can reach, unless they are frozen."""
    reached = SeriesWinners.objects.filter(ended_on__gte=since).exclude(frozen_by__closed=True)
    (reached.filter(series__competition=competition) if competition else reached).delete()


def store_missing_winners() -> None:
    """The caller holds the write lock."""
    SeriesWinners.objects.bulk_create(worked_out_winners(Series.objects.filter(winners=None)))


def complete_winners() -> None:
    """For a database or backup of a version that stored no winners."""
    if any(worked_out_winners(Series.objects.filter(winners=None))):
        with write_transaction():
            store_missing_winners()


def renewed_winners(season: Season) -> list[SeriesWinners]:
    """The season's stored winners as they should be. Frozen ones were decided once, and stay."""
    frozen = SeriesWinners.objects.filter(season=season).exclude(frozen_by=None)
    return [*frozen, *worked_out_winners(Series.objects.filter(winners__season=season, winners__frozen_by=None))]


def update_winners(write: Write) -> None:
    """For the end of a write. A recalculation has already forgotten the winners that it reaches."""
    journal, has_recalculated = write.journal, bool(write.rankings_before)
    edited = [change.row["id"] for change in journal.changes(Series)]
    edited += [change.row["series_id"] for change in journal.changes(SeriesEntry)]
    if edited:
        SeriesWinners.objects.filter(series__in=edited).exclude(frozen_by__closed=True).delete()
    if since := min(_days_changed(journal), default=None):
        forget_winners(since)
    if edited or since or has_recalculated:
        store_missing_winners()


def _days_changed(journal: Journal) -> Iterator[datetime.date]:
    """The first day of each change that matters to a series, and that needs no recalculation."""
    for change in journal.changes(Season):
        yield change.row["starts_on"]
    for change in journal.changes(Player):
        if change.before and change.after:
            yield from _moved(change, "joined_on", "left_on")
            if _differs(change, "is_guest"):
                yield EVER
    for change in journal.changes(RegularPair):
        yield from _moved(change, "starts_on", "ends_on")
        if _differs(change, "player1_id", "player2_id", "player3_id"):
            yield change.row["starts_on"]
    yield from _days_of_slams(journal)


def _days_of_slams(journal: Journal) -> Iterator[datetime.date]:
    """A contract can change while no score does."""
    evenings = {
        change.row["evening_id"]
        for change in journal.changes(Scoresheet)
        if Scoresheet.State.CONFIRMED in _sides(change, "state")
    }
    if sheets := {change.row["sheet_id"] for model in (TableResult, NumberedPair) for change in journal.changes(model)}:
        confirmed = Scoresheet.objects.filter(id__in=sheets, state=Scoresheet.State.CONFIRMED)
        evenings.update(confirmed.values_list("evening", flat=True))
    yield from Evening.objects.filter(id__in=evenings).values_list("date", flat=True)


def _sides(change: RowChange, field: str) -> set[object]:
    return {row[field] if row else None for row in (change.before, change.after)}


def _differs(change: RowChange, *fields: str) -> bool:
    return any(len(_sides(change, field)) > 1 for field in fields)


def _moved(change: RowChange, first: str, last: str) -> Iterator[datetime.date]:
    """From which days a period differs. One without a first day has always held."""
    for field in (first, last):
        if _differs(change, field):
            yield from (day for day in _sides(change, field) if isinstance(day, datetime.date))
    if change.before and change.after and _differs(change, first):
        yield min(change.before[first] or EVER, change.after[first] or EVER)
