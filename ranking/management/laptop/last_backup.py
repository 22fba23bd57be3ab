"""A laptop is often closed right after the result, before the backup that follows a change has been made."""

from club.models import ChangeRecord
from club.services.backups.automatic import has_data, regular_backups
from club.services.backups.refreshing import STORED_WITHIN, back_up_now
from club.services.backups.second_place import copy_to_second_place


def back_up_last_changes() -> None:
    last_change = ChangeRecord.objects.values_list("made_at", flat=True).first()
    made = regular_backups()
    if last_change and has_data() and (not made or last_change >= made[-1].moment - STORED_WITHIN):
        back_up_now()
    copy_to_second_place()
