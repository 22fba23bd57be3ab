"""A way back into an account whose password is lost."""

from axes.utils import reset
from django.contrib.auth.models import User
from django.core.exceptions import ValidationError
from django.utils.crypto import get_random_string
from django.utils.translation import gettext as _

from club.services.refusal import Refusal
from club.services.transactions import write_transaction

# A new password is often read out over the telephone.
UNMISTAKABLE = "abcdefghjkmnpqrstuvwxyz23456789"


def recover_account(name: str, as_owner: bool) -> str:
    """Returns the new password. Whoever was logged in with the old one is logged out."""
    password = "-".join(get_random_string(4, UNMISTAKABLE) for _group in range(3))
    reopen_account(name, password, as_owner)
    return password


@write_transaction()
def reopen_account(name: str, password: str, as_owner: bool) -> User:
    """Give the account this password, unlock it and make it active. An owner is made if the name is new."""
    account = User.objects.filter(username=name).first()
    if not (account or as_owner):
        names = ", ".join(User.objects.order_by("username").values_list("username", flat=True)) or "–"
        raise Refusal(_("There is no such account; mind the capitals. These exist: %(names)s.") % {"names": names})
    account = account or User(username=name)
    account.set_password(password)
    account.is_active = account.is_staff = True
    account.is_superuser |= as_owner
    try:
        account.clean_fields()
    except ValidationError as error:
        raise Refusal(*error.messages) from None
    account.save()
    reset(username=name)
    return account
