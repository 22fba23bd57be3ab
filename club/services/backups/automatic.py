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
from django.db import connections
from django.utils import timezone

from club.models import Player
from club.services.backups.saving import save_backup
from club.services.backups.scratch import remove_abandoned_scratch
from club.services.turns import taking_turns
from club.services.whole_files import UNFINISHED

DAILY = "daily"
# The day's backup is from before that day's changes. This one follows them.
LATEST = "latest"
BEFORE_RESTORE = "before-restore"
BEFORE_MIGRATION = "before-migration"
STAMP = "%Y-%m-%d_%H%M%S"
NAME = re.compile(r"([0-9]{4}-[0-9]{2}-[0-9]{2}_[0-9]{6})_(daily|latest|before-restore|before-migration)\.zip")
SECONDS_BETWEEN_LOOKS = 600
ALWAYS_KEPT = 7
KEPT_OF_TODAY = 5
ALL_KEPT_FOR = datetime.timedelta(days=14)
# An erased person's name lives on in backups, so these have an end too.
SOME_KEPT_FOR = datetime.timedelta(days=366)


class Backup(NamedTuple):
    made_at: datetime.datetime
    reason: str
    path: Path

    @property
    def moment(self) -> datetime.datetime:
        """`made_at` is the time on the clock, as in the file's name. This can be compared with a stored time."""
        return timezone.make_aware(self.made_at)


def backup_folder() -> Path:
    return settings.DATA_DIR / "backups"


def automatic_backups() -> list[Backup]:
    return backups_in(backup_folder())


def backups_in(folder: Path) -> list[Backup]:
    """Oldest first. A file under any other name is someone's own, and is left alone."""
    found = []
    for path in folder.glob("*.zip"):
        if match := NAME.fullmatch(path.name):
            with suppress(ValueError):
                found.append(Backup(datetime.datetime.strptime(match[1], STAMP), match[2], path))
    return sorted(found)


def regular_backups() -> list[Backup]:
    """The daily ones and those after changes, oldest first. One from the future was made by a wrong clock."""
    soon = timezone.now() + datetime.timedelta(minutes=1)
    return [each for each in automatic_backups() if each.reason in (DAILY, LATEST) and each.moment <= soon]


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
    """The backups to delete. Of the older daily ones each month's first stays, and the latest few always stay.

    Of those made after changes, each day's last stays for two weeks, and for as long as there is no newer backup.
    Today's last few stay too, so that a mistake can be undone without losing the evening's result.
    """
    of_today = [each for each in backups if each.reason == LATEST and each.made_at.date() == today][-KEPT_OF_TODAY:]
    after_changes = [each for each in backups[:-1] if each.reason == LATEST and each not in of_today]
    last_of_day = {each.made_at.date(): each for each in backups if each.reason == LATEST}
    others = [each for each in backups if each.reason != LATEST]
    first_of_month = {
        (each.made_at.year, each.made_at.month): each for each in reversed(backups) if each.reason == DAILY
    }

    def stays(backup: Backup) -> bool:
        if backup.reason == LATEST and backup not in last_of_day.values():
            return False
        is_milestone = backup.reason not in (DAILY, LATEST) or backup in first_of_month.values()
        return today - backup.made_at.date() <= (SOME_KEPT_FOR if is_milestone else ALL_KEPT_FOR)

    return [each for each in sorted(others[:-ALWAYS_KEPT] + after_changes) if not stays(each)]


def back_up_if_due() -> None:
    today = timezone.localdate()
    if _has_daily_backup(today) or not has_data():
        return
    # Several processes may serve from one data folder. The first makes the backup.
    with taking_turns("backups"):
        if not _has_daily_backup(today):
            back_up(DAILY)
            delete_old_files(backup_folder())


def _has_daily_backup(day: datetime.date) -> bool:
    return any(each.reason == DAILY and each.made_at.date() == day for each in automatic_backups())


def delete_old_files(folder: Path) -> None:
    """Only after a success, so that weeks of failures never eat away the good backups."""
    today = timezone.localdate()
    for old in superfluous(backups_in(folder), today):
        # Windows deletes no file that is being read. It goes the next time.
        with suppress(OSError):
            old.path.unlink()
    for abandoned in folder.glob(f".*{UNFINISHED}"):
        with suppress(OSError):
            if datetime.date.fromtimestamp(abandoned.stat().st_mtime) < today - datetime.timedelta(days=1):
                abandoned.unlink()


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
