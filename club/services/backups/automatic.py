"""The backups that the program makes by itself, in the data folder."""

import datetime
import logging
import re
import threading
import time
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from django.conf import settings
from django.contrib.auth.models import User
from django.core.files import locks
from django.db import connections
from django.utils import timezone

from club.models import Player
from club.services.backups.saving import UNFINISHED, save_backup
from club.services.backups.scratch import remove_abandoned_scratch

DAILY = "daily"
BEFORE_MIGRATION = "before-migration"
STAMP = "%Y-%m-%d_%H%M%S"
NAME = re.compile(r"([0-9]{4}-[0-9]{2}-[0-9]{2}_[0-9]{6})_(daily|before-restore|before-migration)\.zip")
SECONDS_BETWEEN_LOOKS = 600
ALWAYS_KEPT = 7
ALL_KEPT_FOR = datetime.timedelta(days=14)
# An erased person's name lives on in backups, so these have an end too.
SOME_KEPT_FOR = datetime.timedelta(days=366)


class Backup(NamedTuple):
    made_at: datetime.datetime
    reason: str
    path: Path


def backup_folder() -> Path:
    return settings.DATA_DIR / "backups"


def automatic_backups() -> list[Backup]:
    """Oldest first. A file under any other name is someone's own, and is left alone."""
    found = []
    for path in backup_folder().glob("*.zip"):
        if match := NAME.fullmatch(path.name):
            with suppress(ValueError):
                found.append(Backup(datetime.datetime.strptime(match[1], STAMP), match[2], path))
    return sorted(found)


def has_data() -> bool:
    return Player.objects.exists() or User.objects.exists()


def back_up(reason: str) -> Path:
    backup_folder().mkdir(mode=0o700, exist_ok=True)
    moment = timezone.localtime()
    while (path := backup_folder() / f"{moment:{STAMP}}_{reason}.zip").exists():
        moment += datetime.timedelta(seconds=1)
    save_backup(path)
    return path


def superfluous(backups: Sequence[Backup], today: datetime.date) -> list[Backup]:
    """The backups to delete. Of the older daily ones each month's first stays, and the latest few always stay."""
    first_of_month = {
        (each.made_at.year, each.made_at.month): each for each in reversed(backups) if each.reason == DAILY
    }

    def stays(backup: Backup) -> bool:
        is_milestone = backup.reason != DAILY or backup in first_of_month.values()
        return today - backup.made_at.date() <= (SOME_KEPT_FOR if is_milestone else ALL_KEPT_FOR)

    return [each for each in backups[:-ALWAYS_KEPT] if not stays(each)]


def back_up_if_due() -> None:
    today = timezone.localdate()
    if _has_daily_backup(today) or not has_data():
        return
    with (settings.DATA_DIR / "backups.lock").open("ab") as lock:
        # Several processes may serve from one data folder. The first makes the backup.
        if locks.lock(lock, locks.LOCK_EX | locks.LOCK_NB) and not _has_daily_backup(today):
            back_up(DAILY)
            _delete_old_files(today)


def _has_daily_backup(day: datetime.date) -> bool:
    return any(each.reason == DAILY and each.made_at.date() == day for each in automatic_backups())


def _delete_old_files(today: datetime.date) -> None:
    """Only after a success, so that weeks of failures never eat away the good backups."""
    for old in superfluous(automatic_backups(), today):
        old.path.unlink(missing_ok=True)
    for abandoned in backup_folder().glob(f".*{UNFINISHED}"):
        if datetime.date.fromtimestamp(abandoned.stat().st_mtime) < today - datetime.timedelta(days=1):
            abandoned.unlink(missing_ok=True)


def start_daily_backups() -> None:
    def watch() -> None:
        while True:
            remove_abandoned_scratch()
            try:
                back_up_if_due()
            except Exception as error:
                logging.getLogger(__name__).error("The daily backup failed, and will be tried again: %s", error)
            connections.close_all()
            time.sleep(SECONDS_BETWEEN_LOOKS)

    threading.Thread(target=watch, name="backups", daemon=True).start()
