"""The purse ratings and the forecaster, as stored for a season."""

from ranking.models import RatingState
from ranking.rules.forecast import Forecaster


def state_after(competition_id: int, year: int) -> tuple[dict[int, float], Forecaster]:
    """The purse ratings and the forecaster, after the latest event up to the end of that year's season."""
    states = RatingState.objects.filter(season__competition=competition_id, season__year__lte=year)
    if not (state := states.order_by("season__year").last()):
        return {}, Forecaster()
    skills, uncertainties = ({row[0]: row[column] for row in state.skills} for column in (1, 2))
    return dict(state.purse), Forecaster(skills, uncertainties, state.squared_errors, state.scores)
