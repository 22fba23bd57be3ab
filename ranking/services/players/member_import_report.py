"""What importing a list of members has done."""

import datetime
from dataclasses import dataclass, field
from decimal import Decimal

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from club.formats.records import MemberRow
from club.models import Player


@dataclass
class MemberImportReport:
    day: datetime.date
    members: list[tuple[Player, MemberRow]] = field(default_factory=list)
    added: list[Player] = field(default_factory=list)
    updated: list[Player] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    """Each thing that the list overrules."""
    pairs: int = 0
    start_values: int = 0
    doubts: list[tuple[MemberRow, list[Player]]] = field(default_factory=list)
    """Unknown names that resemble a player who is not in the list. Without an answer they are added."""
    restarted: list[tuple[Player, Decimal]] = field(default_factory=list)
    """Those who had a ranking, with the start value that takes its place."""
    passed_over: list[Player] = field(default_factory=list)
    """Those who keep their ranking, although the list has another start value for them."""

    @property
    def about_passed_over(self) -> str:
        sentence = ngettext(
            "%(count)s member keeps the ranking that they earned, instead of the start value in this list.",
            "%(count)s members keep the rankings that they earned, instead of the start values in this list.",
            len(self.passed_over),
        )
        return sentence % {"count": len(self.passed_over)}

    @property
    def summary(self) -> str:
        if not (self.added or self.updated or self.pairs or self.start_values):
            if self.passed_over:
                return _("This list changes nothing.")
            return _("Everything in this list is stored already.")
        counts = {
            "added": len(self.added),
            "updated": len(self.updated),
            "pairs": self.pairs,
            "values": self.start_values,
        }
        return (
            _("New members: %(added)s, updated: %(updated)s, new pairs: %(pairs)s, start values: %(values)s.") % counts
        )
