"""Keeping the newest backup, and its copy, up with the changes.

A laptop is on for the evening only. Its daily backup is made at the start, and would lack the result for a week.
"""

import datetime
import logging
import threading
import time

from django.db import connections
from django.utils import timezone
from django.utils.translation import gettext as _

from club.models import ChangeRecord
from club.services.backups.automatic import (
    LATEST,
    automatic_backups,
    back_up,
    back_up_if_due,
    backup_folder,
    delete_old_files,
    has_data,
    regular_backups,
)
from club.services.backups.second_place import SecondPlace, choose_second_place, copy_to_second_place
from club.services.backups.waiting_files import remove_abandoned_files
from club.services.refusal import Refusal
from club.services.turns import taking_turns

SECONDS_BETWEEN_LOOKS = 15
SECONDS_AFTER_A_FAILURE = 600
SETTLED_AFTER = datetime.timedelta(seconds=30)
# A large club's backup takes half a minute, so every member who signs off cannot have one.
LESSER_CHANGES_WAIT = datetime.timedelta(minutes=15)
URGENT = (ChangeRecord.Kind.RESULT, ChangeRecord.Kind.BOARDS, ChangeRecord.Kind.RESTORE)
# A change is logged just before it is stored, so a backup that starts in between lacks it.
STORED_WITHIN = datetime.timedelta(seconds=5)


def back_up_settled_changes() -> None:
    with taking_turns("backups"):
        if _is_due():
            _back_up_latest()


def _is_due() -> bool:
    now, last_change = timezone.now(), ChangeRecord.objects.values_list("made_at", flat=True).first()
    made = [each.moment for each in regular_backups()]
    if not (last_change and has_data()) or now - last_change < SETTLED_AFTER:
        return False
    if not made:
        return True
    if last_change < (since := made[-1] - STORED_WITHIN):
        return False
    is_urgent = ChangeRecord.objects.filter(made_at__range=(since, now), kind__in=URGENT).exists()
    return is_urgent or now - made[-1] >= LESSER_CHANGES_WAIT


def _back_up_latest() -> None:
    back_up(LATEST)
    delete_old_files(backup_folder())


def back_up_now() -> None:
    """Whatever the log says: it does not have what the tables have sent in."""
    before = automatic_backups()
    back_up_if_due()
    if automatic_backups() == before:
        with taking_turns("backups"):
            _back_up_latest()


def start_copying_to(typed: str) -> SecondPlace:
    """The place is tried first, so that a typing error is not answered after half a minute."""
    choose_second_place(typed)
    return copy_now()


def copy_now() -> SecondPlace:
    back_up_now()
    if not (place := copy_to_second_place()):
        raise Refusal(_("No second place has been chosen."))
    if place.trouble:
        raise Refusal(place.trouble)
    return place


def start_refreshing_backups() -> None:
    """In a thread of its own, so that a drive that hangs cannot stop the daily backup."""
    threading.Thread(target=_keep_refreshing, name="backup copies", daemon=True).start()


def _keep_refreshing() -> None:
    next_try = dict.fromkeys([remove_abandoned_files, back_up_settled_changes, copy_to_second_place], 0.0)
    while True:
        time.sleep(SECONDS_BETWEEN_LOOKS)
        for job in [job for job, moment in next_try.items() if moment <= time.monotonic()]:
            try:
                job()
            except Exception as error:
                next_try[job] = time.monotonic() + SECONDS_AFTER_A_FAILURE
                logging.getLogger(__name__).error("Refreshing the backups failed, and will be tried again: %s", error)
        connections.close_all()
