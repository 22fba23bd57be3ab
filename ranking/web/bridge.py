"""The bridge notation as template filters. They give plain text: on a page, add `|suits` and `bridge.css`."""

import re

from django import template
from django.utils.html import conditional_escape, format_html
from django.utils.safestring import mark_safe
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from ranking.queries.boards import notation

register = template.Library()
register.filter(notation.strain_text)
register.filter(notation.rank_text)
register.filter(notation.card_text)
register.filter(notation.seat_name)
register.filter(notation.seat_letter)
register.filter(notation.side_text)
register.filter(notation.conditions_text)
register.filter(notation.vulnerability_text)
register.filter(notation.contract_text)
register.filter(notation.play_text)
register.filter(notation.score_text)
register.filter(notation.ruling_text)
register.filter(notation.result_text)

SUIT_NAMES = {"♠": _("spades"), "♥": _("hearts"), "♦": _("diamonds"), "♣": pgettext_lazy("suit", "clubs")}


@register.filter
def breakable(text: str) -> str:
    """For a narrow column. In a sentence, a contract stays on one line."""
    return text.replace("\N{NO-BREAK SPACE}", " ")


@register.filter
def suits(text: str) -> str:
    """Text as HTML, in which each suit symbol has its colour, and its name for a screen reader."""

    def marked(found: re.Match[str]) -> str:
        colour = "red" if found[1] in "♥♦" else "black"
        return format_html(
            '<span class="suit {}" role="img" aria-label="{}">{}</span>', colour, SUIT_NAMES[found[1]], found[0]
        )

    return mark_safe(re.sub(f"([♠♥♦♣]){notation.AS_TEXT}", marked, conditional_escape(text)))
