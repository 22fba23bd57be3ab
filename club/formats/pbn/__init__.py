"""PBN 2.1, which dealing and scoring programs write. Start at `rows`, `boards`, `deals` or `writer`."""

from club.formats.pbn.file import WRONG_WIDTH
from club.formats.pbn.rows import ONLY_DEALS, is_pbn, read_pbn
from club.formats.pbn.totals import RUNNING_TOTAL

__all__ = ["ONLY_DEALS", "RUNNING_TOTAL", "WRONG_WIDTH", "is_pbn", "read_pbn"]
