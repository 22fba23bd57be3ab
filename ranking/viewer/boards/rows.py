"""One table result as one side reads it, on a scorecard or a traveller."""

from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction

from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from club.scoring.evening import Earned
from club.scoring.results import Artificial, Result
from club.scoring.rounding import rounded
from club.scoring.seats import Side
from ranking.queries.boards.notation import award_text, score_text
from ranking.web.figures import figure

IMPS_FOR_A_FULL_BAR = 12


def value_text(value: Fraction | Decimal, gives_imps: bool) -> str:
    """62,50 for a percentage, and +3 or −1,25 for IMPs."""
    if not gives_imps:
        return figure(value, 2)
    return "+" * (rounded(value, 2) > 0) + figure(value, 2 if value % 1 else 0)


def with_unit(value: Fraction | Decimal, gives_imps: bool) -> str:
    return value_text(value, gives_imps) + ("\N{NO-BREAK SPACE}IMP" if gives_imps else "%")


@dataclass(frozen=True)
class Row:
    result: Result
    side: Side
    earned: Earned | None
    """None for a board that was not played."""
    gives_imps: bool
    url: str
    """Of the board, as this side's pair played it."""

    @property
    def score(self) -> str:
        """What counts for this side. A weighted score is too long for a column, and is in `remark`."""
        if not self.result.ruling:
            return score_text(self.result.score, self.side)
        award = self.result.ruling.for_side(self.side)
        return award_text(award, self.side) if isinstance(award, Artificial) or len(award.shares) == 1 else ""

    @property
    def remark(self) -> str:
        if not self.result.ruling:
            return ""
        return _("Director's ruling: %(award)s") % {
            "award": award_text(self.result.ruling.for_side(self.side), self.side)
        }

    @property
    def value(self) -> str:
        return value_text(self.earned.value, self.gives_imps) if self.earned else ""

    @property
    def value_with_unit(self) -> str:
        return with_unit(self.earned.value, self.gives_imps) if self.earned else ""

    @property
    def extreme(self) -> tuple[str, str] | None:
        """A sign and a word for a score that beat all the others on the board, or lost to them all."""
        earned = self.earned
        if not earned or not earned.comparison or len(earned.own_scores) > 1 or self.result.is_fouled:
            return None
        frequencies, score = earned.comparison.frequencies, earned.own_scores[0][0]
        if frequencies.count == 1 or frequencies.of(score) != 1:
            return None
        if not frequencies.above(score):
            return "▲", pgettext("on a board", "top")
        return None if frequencies.below(score) else ("▼", pgettext("on a board", "bottom"))

    @property
    def lean(self) -> int:
        """How far from average, from −50 to 50."""
        if not self.earned:
            return 0
        value = self.earned.value
        return max(-50, min(50, round(50 * value / IMPS_FOR_A_FULL_BAR if self.gives_imps else value - 50)))

    @property
    def bar(self) -> dict[str, int]:
        """In a drawing 100 wide, with average in the middle."""
        return {"start": 50 + min(self.lean, 0), "width": abs(self.lean)}
