"""Template filters and tags: how figures, pairs, seats and links are written on a page."""

from collections.abc import Iterable, Sequence
from decimal import Decimal
from fractions import Fraction
from typing import Any, cast

from django import template
from django.utils.formats import get_format
from django.utils.html import format_html
from django.utils.translation import gettext as _

from club.formats.movement import Seat
from club.models import Player
from ranking.queries.hall.running import running
from ranking.queries.lineups.lineup import Seated
from ranking.rules.rounding import rounded
from ranking.web.addresses import evening_url
from ranking.web.screen import wall_url

register = template.Library()
register.simple_tag(evening_url)
register.simple_tag(wall_url)
register.filter(running)


@register.filter
def figure(value: Decimal | Fraction | float, decimals: int) -> str:
    """With the language's decimal sign, and a minus as wide as a digit."""
    digits = f"{rounded(value, decimals):f}".replace("-", "−")
    return digits.replace(".", get_format("DECIMAL_SEPARATOR")) if decimals else digits


@register.filter
def plain(value: Decimal | Fraction | float) -> str:
    """Without trailing zeros: 40, 63,5 or 0,675."""
    return figure(value, 4).rstrip("0").rstrip(".,")


@register.filter
def together(players: Iterable[Player]) -> str:
    return " & ".join(player.name for player in players)


@register.filter
def linked(who: Player | Sequence[Player], page: Any) -> str:
    """A player's or a pair's names, as a link to their page."""
    players = [who] if isinstance(who, Player) else who
    return cast(str, page.link(players, together(players)))


@register.simple_tag
def profile_url(page: Any, players: Sequence[Player]) -> str:
    return cast(str, page.profile_url(players))


@register.filter
def signed(value: Decimal | float) -> str:
    shown = rounded(value, 2)
    direction, sign = ("up", "+") if shown > 0 else ("down", "") if shown < 0 else ("level", "")
    return format_html('<span class="{}">{}{}</span>', direction, sign, figure(shown, 2))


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
