"""Change log entries for settings: one for each club, competition, season or series, with a row for each field."""

from collections.abc import Iterator

from club.models import ChangeRecord, Club, Competition, Season
from club.services.change_log import with_differences
from club.services.journal import Journal, Values
from ranking.models import Ruleset, Series
from ranking.services.write_frame.log_entries.fields import setting_rows

MODELS = (Club, Competition, Season, Ruleset, Series)


def entries(journal: Journal) -> Iterator[ChangeRecord]:
    for model in MODELS:
        for change in sorted(journal.changes(model), key=lambda change: change.before is not None):
            record = ChangeRecord(kind=ChangeRecord.Kind.SETTINGS, subject=_subject(journal, change.row)[:100])
            yield with_differences(record, setting_rows(model, change.before), setting_rows(model, change.after))


def _subject(journal: Journal, row: Values) -> str:
    if row.get("season_id"):
        row = journal.last_known(Season, row["season_id"])
    competition = journal.last_known(Competition, row["competition_id"])["name"] if "competition_id" in row else ""
    own_name = Season(year=row["year"]).name if "year" in row else row.get("name", "")
    return f"{competition} {own_name}".strip()
