"""The committee's rights, the first account, and a way back into a lost one."""

from axes.utils import reset
from django.contrib.auth.models import Group, Permission, User
from django.core import signing
from django.core.exceptions import ValidationError
from django.utils import timezone
from django.utils.crypto import get_random_string
from django.utils.translation import gettext as _

from club.models import Club
from club.services.calendar import Calendar
from club.services.refusal import Refusal
from club.services.transactions import writing
from ranking.services.calendar.competitions import first_competition
from ranking.services.calendar.seasons import start_season

GROUP_NAME = "TC"
RIGHTS = {
    "club": "backup",
    "changerecord": "view",
    "competition": "view change",
    "season": "view add change delete",
    "ruleset": "view change",
    "evening": "view add change delete",
    "attendance": "change",
    "holiday": "view add change delete",
    "publishedline": "view change",
    "importedmovement": "view add delete",
    "score": "add change delete",
    "participation": "view change",
    "player": "view add change delete",
    "spelling": "view change delete",
    "tournament": "view add change delete",
    "regularpair": "view add change delete",
    "personallink": "change",
    "series": "view add change delete",
    "seriesentry": "view add change delete",
    "startvalue": "view add change delete",
}
SETUP_LINK_HOURS = 24
# A new password is often read out over the telephone.
UNMISTAKABLE = "abcdefghjkmnpqrstuvwxyz23456789"


def grant_committee_rights() -> Group:
    """Make the group, or give it the rights that came with a new version. Rights added by hand stay."""
    codenames = [f"{action}_{model}" for model, actions in RIGHTS.items() for action in actions.split()]
    group, _made = Group.objects.get_or_create(name=GROUP_NAME)
    ours = Permission.objects.filter(content_type__app_label__in=["club", "ranking"])
    group.permissions.add(*ours.filter(codename__in=codenames))
    return group


def setup_token() -> str | None:
    """The secret part of the link to the setup page, as long as there is no account."""
    return None if User.objects.exists() else signing.dumps("", salt="setup")


def setup_is_allowed(token: str) -> bool:
    try:
        signing.loads(token, salt="setup", max_age=SETUP_LINK_HOURS * 3600)
    except signing.BadSignature:
        return False
    return not User.objects.exists()


@writing()
def set_up_club(name: str, weekday: int, owner: User) -> None:
    """Name the club, and store its first account, which may do everything."""
    Club.objects.update(name=name)
    competition = first_competition(weekday=weekday)
    competition.weekday = weekday
    competition.save()
    if not competition.seasons.exists():
        start_season(competition, Calendar(competition).year_of(timezone.localdate()))
    owner.is_staff = owner.is_superuser = True
    owner.save()


@writing()
def recover_account(name: str, as_owner: bool) -> str:
    """Returns the new password. Whoever was logged in with the old one is logged out."""
    account = User.objects.filter(username=name).first()
    if not (account or as_owner):
        names = ", ".join(User.objects.order_by("username").values_list("username", flat=True)) or "–"
        raise Refusal(_("There is no such account; mind the capitals. These exist: %(names)s.") % {"names": names})
    account = account or User(username=name)
    password = "-".join(get_random_string(4, UNMISTAKABLE) for _group in range(3))
    account.set_password(password)
    account.is_active = account.is_staff = True
    account.is_superuser |= as_owner
    try:
        account.clean_fields()
    except ValidationError as error:
        raise Refusal(*error.messages) from None
    account.save()
    reset(username=name)
    return password
