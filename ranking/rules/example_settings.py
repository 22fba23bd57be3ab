"""Ready-made choices of the settings that decide the points and the ranking."""

from collections.abc import Mapping
from decimal import Decimal

from ranking.rules.methods import CarryOver, Method
from ranking.rules.settings import Rules

Settings = Mapping[str, object]

# A width of 100 puts the middle of line A at 50, and a maximum score of 100 then makes one percent worth one point.
MEAN_PERCENTAGE: Settings = {
    "method": Method.STATIC,
    "window": 6,
    "width": Decimal(100),
    "step": Decimal(2),
    "max_score": Decimal(100),
    "cap": False,
    "carry_over": CarryOver.ROLL,
    "recentre": 0,
}
"""The mean percentage of the last six evenings, less 2 in line B."""

STANDARD: Settings = {name: getattr(Rules(), name) for name in MEAN_PERCENTAGE}


def differences(rules: Rules, example: Settings) -> list[str]:
    """The names of the settings that the example would change."""
    return [name for name, value in example.items() if getattr(rules, name) != value]
