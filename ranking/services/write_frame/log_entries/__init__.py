"""Turning the rows that a write has changed into entries for the change log.

Most models need no code here: `plain_rows` can tell of any. The others read better in a shape of their own.
"""

from club.models import ChangeRecord
from club.services.journal import Journal
from ranking.services.write_frame.log_entries import boards, plain_rows, play, settings


def log_entries(journal: Journal) -> list[ChangeRecord]:
    """Unsaved, and with the most telling one last, so that it comes first in the log."""
    others = [model for model in journal.models if model not in (*settings.MODELS, *play.MODELS, *boards.MODELS)]
    records = [*settings.entries(journal), *plain_rows.entries(journal, others), *play.entries(journal)]
    records += boards.entries(journal)
    return [record for record in records if record.before or record.after]
