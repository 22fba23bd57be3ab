"""Forgetting the upload of a draft once none of its boards are left. The caller holds the write lock."""

from club.models import Evening, ResultImport
from ranking.services.results import side_effects
from ranking.services.results.deal_changes import take_back_deals


def forget_spent_uploads(evening: Evening, successor: ResultImport | None = None) -> None:
    """Its files, deals and names go. A `successor` was read with those names known, and takes them over."""
    for upload in evening.draft_uploads.filter(sheets=None).select_related("source").order_by("-id"):
        # Other boards may count on the deals that all lines share: their own file had the same, and added none.
        are_shared = evening.scoresheets.exclude(upload__source=successor or upload.source).exists()
        take_back_deals(evening, [change for change in upload.deal_changes if change["line"] or not are_shared])
        if successor:
            _hand_over_names(upload.source, successor)
        else:
            side_effects.take_back_names(upload.source)
        upload.source.delete()


def _hand_over_names(source: ResultImport, successor: ResultImport) -> None:
    side_effects.remove_unused(source.added_players.all())
    source.added_players.update(added_by=successor)
    source.spellings.update(learnt_from=successor)
    successor.numbered_players = [*(successor.numbered_players or []), *(source.numbered_players or [])]
    successor.save()
