"""Figures are computed as fractions and rounded once, here."""

from decimal import Decimal
from fractions import Fraction


def rounded(value: Fraction | Decimal | float, decimals: int) -> Decimal:
    """Round halves away from zero, as people do on paper."""
    numerator, denominator = value.as_integer_ratio()
    digits = (2 * abs(numerator) * 10**decimals + denominator) // (2 * denominator)
    return Decimal(digits if numerator >= 0 else -digits).scaleb(-decimals)
