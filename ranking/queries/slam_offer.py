"""Whether the result step leads to the slams. A club that has no use for them never meets them there."""

from club.models import Evening
from club.models.typed_slam import TypedSlam
from ranking.queries.series import series_in
from ranking.queries.typed_slams import pairs_to_type_for
from ranking.rules.series import Measure


def offers_typing(evening: Evening) -> bool:
    """They are of use in a season that has a slam cup, or in which some were typed before."""
    with_typed_slams = set(
        TypedSlam.objects.filter(evening__season=evening.season_id).values_list("evening", flat=True)
    )
    if evening.id in with_typed_slams:
        return True
    is_of_use = bool(with_typed_slams) or series_in(evening.season).filter(measure=Measure.SLAM_POINTS.value).exists()
    return is_of_use and not evening.season.closed and bool(pairs_to_type_for([evening]))
