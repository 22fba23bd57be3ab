"""How figures and pairs are written on a page."""

from collections.abc import Iterable
from decimal import Decimal
from fractions import Fraction

from django import template
from django.utils.formats import number_format

from club.models import Player
from ranking.rules.exact import rounded

register = template.Library()


@register.filter
def figure(value: Decimal | Fraction, decimals: int) -> str:
    """With the language's decimal sign, and a minus as wide as a digit."""
    return number_format(rounded(value, decimals)).replace("-", "−")


@register.filter
def plain(value: Decimal | Fraction) -> str:
    """Without trailing zeros: 40, 63,5 or 0,675."""
    return figure(value, 4).rstrip("0").rstrip(".,")


@register.filter
def together(players: Iterable[Player]) -> str:
    return " & ".join(player.name for player in players)
