"""Finding a competition by name, and making the first one."""

from django.conf import settings
from django.utils import translation
from django.utils.dates import WEEKDAYS
from django.utils.text import slugify
from django.utils.translation import gettext as _

from club.formats.names import fold
from club.models import Competition
from club.services.refusal import Refusal
from club.services.transactions import write_transaction


def find_competition(name: str | None) -> Competition:
    """The competition with that name, or the only one. A club that has none gets its first."""
    competitions = list(Competition.objects.all())
    if not competitions:
        return first_competition(name)
    named = [each for each in competitions if name is None or fold(name) in (fold(each.name), each.slug)]
    if len(named) != 1:
        names = ", ".join(each.name for each in competitions)
        raise Refusal(_("Choose one of these with --competition: %(names)s.") % {"names": names})
    return named[0]


def first_competition(name: str | None = None, weekday: int | None = None) -> Competition:
    """The club's first competition. It is made, with this name and weekday, if there is none."""
    return Competition.objects.first() or _make_first(name, weekday)


@write_transaction()
def _make_first(name: str | None, weekday: int | None) -> Competition:
    if competition := Competition.objects.first():
        return competition
    with translation.override(settings.LANGUAGE_CODE):
        default = _("Club competition") if weekday is None else str(WEEKDAYS[weekday]).capitalize()
    name = (name or default)[:60]
    return Competition.objects.create(name=name, slug=slugify(name) or "club", weekday=weekday)
