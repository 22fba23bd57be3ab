"""Telling whether a published site was made from this club's data, as they are now or were before.

A site bears the moment of the latest entry in the change log. Another club, an empty one, and a laptop that was left
behind by its successor all lack that entry.
"""

import datetime
import hashlib

from club.models import ChangeRecord, Score


def present_mark() -> str:
    latest = ChangeRecord.objects.values_list("made_at", flat=True).first()
    return latest.isoformat() if latest else _mark_without_log()


def is_our_mark(mark: str) -> bool:
    try:
        return ChangeRecord.objects.filter(made_at=datetime.datetime.fromisoformat(mark)).exists()
    except (ValueError, OverflowError):
        return mark == _mark_without_log()


def _mark_without_log() -> str:
    """For data from before there was a log. A name would change with a correction, and the first scores seldom do."""
    first_scores = list(Score.objects.order_by("id").values_list("id", "evening__date")[:20])
    return f"scores-{hashlib.sha256(str(first_scores).encode()).hexdigest()[:16]}"
