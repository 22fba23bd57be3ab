"""A season's champions or leaders, as the champions' tab and the archive name them."""

from collections.abc import Sequence
from itertools import groupby

from django.utils.html import format_html
from django.utils.translation import gettext as _

from club.models import Player, Season
from ranking.viewer.page import Page
from ranking.web.figures import together


def titles(
    page: Page, holders: Sequence[Sequence[Player]], is_final: bool, season: Season | None = None
) -> list[tuple[str, list[str]]]:
    """The name of each title, with a link to everyone who holds it: in that season, or else as of the page."""

    def link(players: Sequence[Player]) -> str:
        return format_html('<a href="{}">{}</a>', page.profile_url(players, season), together(players))

    return [
        (_title_name(is_pair, is_final), [link(players) for players in sharing])
        for is_pair, sharing in groupby(holders, key=lambda players: len(players) > 1)
    ]


def _title_name(is_pair: bool, is_final: bool) -> str:
    if is_final:
        return _("Champion pair") if is_pair else _("Club champion")
    return _("Leading pair") if is_pair else _("Leading player")
