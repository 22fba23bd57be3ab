"""Setting up an empty installation: the one-time link, the club's name and its first account."""

from django.contrib.auth.models import User
from django.core import signing
from django.utils import timezone

from club.models import Club
from club.services.calendar import Calendar
from club.services.transactions import write_transaction
from ranking.services.calendar.competitions import first_competition
from ranking.services.calendar.seasons import start_season

SETUP_LINK_HOURS = 24


def setup_token() -> str | None:
    """The secret part of the link to the setup page, as long as there is no account."""
    return None if User.objects.exists() else signing.dumps("", salt="setup")


def setup_is_allowed(token: str) -> bool:
    try:
        signing.loads(token, salt="setup", max_age=SETUP_LINK_HOURS * 3600)
    except signing.BadSignature:
        return False
    return not User.objects.exists()


@write_transaction()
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
