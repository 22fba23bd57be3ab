"""Writing a sum so that it holds on a calculator: the terms as shown give the outcome as shown."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction

from django.utils.html import format_html
from django.utils.translation import gettext as _

from ranking.rules.rounding import rounded
from ranking.web.figures import figure

MOST_EXTRA_DECIMALS = 8
Number = Decimal | Fraction | float


@dataclass(frozen=True)
class Term:
    """A figure that may have more decimals than are worth showing."""

    value: Number
    decimals: int = 2
    """How many it is rounded to, unless the sum needs more."""
    fewest: int = 2
    """Zeros at the end are dropped, down to this many decimals."""

    def shown(self, extra: int) -> Fraction:
        return Fraction(rounded(self.value, self.decimals + extra))

    def text(self, extra: int) -> str:
        shown, decimals = self.shown(extra), self.fewest
        while rounded(shown, decimals) != shown:
            decimals += 1
        return figure(shown, decimals)


@dataclass(frozen=True)
class Sum:
    """`pattern` has a `{}` for each term, and `formula` does to the terms what the pattern says."""

    pattern: str
    terms: Sequence[Term]
    formula: Callable[..., Fraction]

    @property
    def exact(self) -> Fraction:
        return self.formula(*(Fraction(term.value) for term in self.terms))

    def gives(self, outcome: Number, decimals: int, extra: int = 0) -> bool:
        on_a_calculator = self.formula(*(term.shown(extra) for term in self.terms))
        return rounded(on_a_calculator, decimals) == rounded(outcome, decimals)

    def text(self, extra: int = 0) -> str:
        return self.pattern.format(*(term.text(extra) for term in self.terms))

    def equals(self, outcome: Number, decimals: int) -> str:
        """The sum and its outcome, with as few added decimals as it takes."""
        is_a_half = (self.exact * 10**decimals).denominator == 2
        for extra in range(MOST_EXTRA_DECIMALS + 1):
            if self.gives(outcome, decimals, extra):
                return equals(self.text(extra), outcome, decimals)
            # Thirds that add up to exactly a half fall short of it however many decimals they get.
            if is_a_half and extra and self.gives(self.exact, decimals + 1, extra):
                half = figure(self.exact, decimals + 1)
                return format_html(
                    "{} = {}, {} <b>{}</b>", self.text(extra), half, _("rounded to"), figure(outcome, decimals)
                )
        # Only a damaged stored figure gets here, and `rebuild` mends that.
        return equals(self.text(), outcome, decimals)


def equals(terms: str, outcome: Number, decimals: int) -> str:
    """For terms that are shown in full. Rounded ones need a `Sum`."""
    return format_html("{} = <b>{}</b>", terms, figure(outcome, decimals))
