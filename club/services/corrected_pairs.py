"""Which of the director's corrections are about a pair."""

from club.models import Correction, NumberedPair


def corrections_about(pair: NumberedPair) -> list[Correction]:
    """Its penalties, and the changes to the results at its table."""
    return [
        correction
        for correction in pair.sheet.corrections.order_by("id")
        if correction.pair_id == pair.id
        or any(
            pair.id in (each["after"]["north_south_id"], each["after"]["east_west_id"]) for each in correction.results
        )
    ]
