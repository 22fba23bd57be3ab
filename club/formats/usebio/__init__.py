"""USEBIO XML 1.0 to 1.3, the export of British scoring programs. Start at `rows`, `boards` or `writer`."""

from club.formats.usebio.events import INDIVIDUAL_EVENT, NO_PERCENTAGES, TEAMS_EVENT
from club.formats.usebio.layout import NOT_SCORED, OVERALL_RANKING
from club.formats.usebio.rows import read_usebio
from club.formats.usebio.sittings import LATER_SESSION, SESSION_AS_SITTING

__all__ = [
    "INDIVIDUAL_EVENT",
    "LATER_SESSION",
    "NOT_SCORED",
    "NO_PERCENTAGES",
    "OVERALL_RANKING",
    "SESSION_AS_SITTING",
    "TEAMS_EVENT",
    "read_usebio",
]
