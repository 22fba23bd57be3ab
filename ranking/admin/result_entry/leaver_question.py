"""The question in a preview whether a pair that left halfway counts. Each answer makes the preview anew."""

from collections.abc import Mapping, Sequence
from typing import Any

from ranking.services.results.leavers import Leaver

FIELD = "leavers_overruled"
SEPARATOR = "\t"
"""No stored name has a tab in it."""


def leavers_overruled(post: Mapping[str, Any]) -> list[str]:
    """A button comes after the hidden field of the same name, and so has the last word."""
    return [key for key in str(post.get(FIELD, "")).split(SEPARATOR) if key]


def leaver_question(leavers: Sequence[Leaver]) -> list[tuple[Leaver, str]]:
    """Each pair, with the value of the button that turns the decision about it around."""
    overruled = {leaver.pair.key for leaver in leavers if leaver.is_overruled}
    return [(leaver, SEPARATOR.join(sorted(overruled ^ {leaver.pair.key}))) for leaver in leavers]
