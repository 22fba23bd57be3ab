"""The one-time link with which an owner chooses a new password.

Only someone who can write in the data folder can make one. Where a request comes from proves nothing: behind a proxy,
every request comes from this computer.
"""

import datetime
import hashlib
import secrets

from django.conf import settings
from django.contrib.auth.models import User
from django.urls import reverse
from django.utils import timezone, translation
from django.utils.translation import gettext as _

from club.services.change_log import acting_as
from club.services.private_files import forget_private, read_private, store_private
from club.services.refusal import Refusal
from club.services.transactions import write_transaction
from ranking.services.accounts.recovery import reopen_account

FILE = "recovery_link"
KEY = "sleutel"
LINK_LASTS = datetime.timedelta(minutes=15)


def recovery_path() -> str:
    """A new link, which ends any earlier one. Its key is in the query, because an error logs a request's path."""
    key = secrets.token_urlsafe(32)
    store_private(FILE, {"digest": _digest(key), "made_at": timezone.now().timestamp()})
    with translation.override(settings.LANGUAGE_CODE):
        return reverse("recover", query={KEY: key})


def recovery_is_allowed(key: str) -> bool:
    match read_private(FILE):
        case {"digest": str(digest), "made_at": float(made_at)}:
            is_fresh = 0 <= timezone.now().timestamp() - made_at <= LINK_LASTS.total_seconds()
            return is_fresh and secrets.compare_digest(digest.encode(), _digest(key).encode())
    return False


def recover_owner(key: str, name: str, password: str) -> User:
    """This uses up the link."""
    with acting_as(name), write_transaction():
        # Under the lock, so that of two forms that are sent at once only one counts.
        if not recovery_is_allowed(key):
            raise Refusal(_("This link has been used or has expired."))
        owner = reopen_account(name, password, as_owner=True)
        forget_private(FILE)
    return owner


def _digest(key: str) -> str:
    """The file does not hold the key itself, so a copy of the data folder gives no link."""
    return hashlib.sha256(key.encode()).hexdigest()
