"""What the home page and the login page say about backups. Nothing here waits for a drive."""

import datetime

from django.utils import timezone
from django.utils.formats import date_format
from django.utils.translation import gettext as _

from club.models import ChangeRecord, Player
from club.services.backups.last_copy import last_copy
from club.services.backups.second_place import second_place

# Most of the committee comes once a week.
RESTORE_IS_NEWS_FOR = datetime.timedelta(days=8)


def state_of_copies() -> dict[str, object]:
    place, copy = second_place(), last_copy()
    is_long_behind = bool(copy and copy.is_long_behind())
    return {
        "place": place,
        "last": copy,
        "is_behind": bool(copy and copy.first_change_since()),
        "is_long_behind": is_long_behind,
        "needs_attention": is_long_behind or bool(place and place.trouble),
        "is_worth_a_copy": Player.objects.exists(),
    }


def news_of_restore() -> str:
    """Told from the log, since everyone has been logged out, and only one of them pressed the button."""
    restores = ChangeRecord.objects.filter(kind=ChangeRecord.Kind.RESTORE)
    if not (restore := restores.filter(made_at__gt=timezone.now() - RESTORE_IS_NEWS_FOR).first()):
        return ""
    sentence = _(
        "A backup was restored on %(when)s, and everyone was logged out. "
        "Log in with the name and password that you had when that backup was made."
    )
    return sentence % {"when": date_format(timezone.localtime(restore.made_at), "j F, H:i")}
