"""How figures, pairs and seats are written on a page."""

from collections.abc import Iterable
from decimal import Decimal
from fractions import Fraction

from django import template
from django.utils.formats import number_format
from django.utils.translation import gettext as _

from club.formats.movement import Seat
from club.models import Player
from ranking.rules.exact import rounded
from ranking.services.lineups.lineup import Seated

register = template.Library()


@register.filter
def figure(value: Decimal | Fraction | float, decimals: int) -> str:
    """With the language's decimal sign, and a minus as wide as a digit."""
    return number_format(rounded(value, decimals)).replace("-", "−")


@register.filter
def plain(value: Decimal | Fraction | float) -> str:
    """Without trailing zeros: 40, 63,5 or 0,675."""
    return figure(value, 4).rstrip("0").rstrip(".,")


@register.filter
def together(players: Iterable[Player]) -> str:
    return " & ".join(player.name for player in players)


@register.filter
def direction(seat: Seat) -> str:
    return _("NS") if seat.north_south else _("EW")


@register.filter
def first_seat(pair: Seated) -> str:
    """Where a pair goes in the first round; empty in a line without a movement."""
    if not pair.rounds:
        return ""
    seat = pair.rounds[0]
    if seat is None:
        return _("sit-out")
    return _("table %(table)s %(direction)s") % {"table": seat.table, "direction": direction(seat)}
