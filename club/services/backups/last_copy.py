"""When a backup last left this disk, by a copy to the second place or by a download."""

import datetime
from contextlib import suppress
from typing import NamedTuple

from django.utils import timezone

from club.models import ChangeRecord
from club.services.private_files import forget_private, read_private, store_private

NAME = "last_copy"
LONG_UNCOPIED = datetime.timedelta(days=14)


class Copy(NamedTuple):
    made_at: datetime.datetime
    """Of the backup that was copied."""
    folder: str = ""
    """Empty for a download."""

    def first_change_since(self) -> datetime.datetime | None:
        # A backup's time is in whole seconds.
        later = ChangeRecord.objects.filter(made_at__gte=self.made_at + datetime.timedelta(seconds=1))
        return later.order_by("made_at").values_list("made_at", flat=True).first()

    def is_long_behind(self) -> bool:
        """Its age alone does not tell: nothing changes in the summer."""
        changed_at = self.first_change_since()
        return changed_at is not None and timezone.now() - changed_at > LONG_UNCOPIED


def last_copy() -> Copy | None:
    noted = read_private(NAME)
    try:
        return Copy(datetime.datetime.fromisoformat(noted["made_at"]), noted["folder"])
    except (KeyError, TypeError, ValueError):
        return None


def note_copy(copy: Copy) -> None:
    last = last_copy()
    # A time in the future was noted while the clock was wrong.
    if last and (last == copy or copy.made_at < last.made_at <= timezone.now()):
        return
    # A full disk is a good reason to download a backup, and must not prevent it.
    with suppress(OSError):
        store_private(NAME, {"made_at": copy.made_at.isoformat(), "folder": copy.folder})


def forget_last_copy() -> None:
    forget_private(NAME)
