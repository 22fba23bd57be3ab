"""A season's champions or leaders, as the champions' tab and the archive name them."""

from collections.abc import Sequence
from itertools import groupby

from django.utils.translation import gettext as _

from club.models import Player
from ranking.viewer.page import Page
from ranking.web.figures import linked


def titles(page: Page, holders: Sequence[Sequence[Player]], is_final: bool) -> list[tuple[str, list[str]]]:
    """The name of each title, with a link to everyone who holds it."""
    return [
        (_title_name(size == 2, is_final), [linked(players, page) for players in sharing])
        for size, sharing in groupby(holders, key=len)
    ]


def _title_name(is_pair: bool, is_final: bool) -> str:
    if is_final:
        return _("Champion pair") if is_pair else _("Club champion")
    return _("Leading pair") if is_pair else _("Leading player")
