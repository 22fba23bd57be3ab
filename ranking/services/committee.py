"""The committee's rights, and the first account."""

from django.contrib.auth.models import Group, Permission, User
from django.core import signing
from django.utils import timezone

from club.models import Club
from club.services.calendar import Calendar
from club.services.writing import writing
from ranking.services.competitions import first_competition
from ranking.services.seasons import start_season

GROUP_NAME = "TC"
RIGHTS = {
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
