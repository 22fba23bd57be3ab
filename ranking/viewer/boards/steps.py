"""The steps in which a figure is explained: a sentence, with a list or a sum under it."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

from ranking.viewer.written_sum import Number, Sum, Term


@dataclass(frozen=True)
class Step:
    sentence: str
    sum: str = ""
    items: Sequence[tuple[str, str]] = ()
    """Each is a label and a figure."""


def short(value: Number) -> Term:
    """A term without zeros at its end."""
    return Term(value, fewest=0)


def decimals_of(value: Number) -> int:
    return 2 if value % 1 else 0


def added(values: Sequence[Number], times: Sequence[Number] = (), divisor: int = 1) -> Sum:
    """(2 × 420 + 450 − 50) / 4. A negative value is taken away, as on paper."""
    factors = list(times) or [1] * len(values)
    pattern, terms = "", []
    for value, factor in zip(values, factors, strict=True):
        pattern += (" − " if pattern else "−") if value < 0 else (" + " if pattern else "")
        pattern += "{}" if factor == 1 else "{} × {}"
        terms += [short(factor)] * (factor != 1) + [short(abs(Fraction(value)))]

    def formula(*shown: Fraction) -> Fraction:
        remaining, total = iter(shown), Fraction(0)
        for value, factor in zip(values, factors, strict=True):
            product = next(remaining) if factor == 1 else next(remaining) * next(remaining)
            total += -product if value < 0 else product
        return total / divisor

    if divisor > 1:
        pattern = f"({pattern}) / {divisor}" if len(values) > 1 else f"{pattern} / {divisor}"
    return Sum(pattern, terms, formula)
