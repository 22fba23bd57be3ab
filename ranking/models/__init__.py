"""A season's settings, start values, line-ups, and the stored figures."""

from ranking.models.figures import LineSummary, Points, SeasonLeaders, Standing
from ranking.models.lineup import ChosenSplit, EarlierLineup, Pin, Placement, PublishedLine
from ranking.models.movement import ImportedMovement
from ranking.models.no_show import NoShow
from ranking.models.ratings import Forecast, PurseMove, RatingState
from ranking.models.ruleset import Ruleset
from ranking.models.series import Series, SeriesEntry, SeriesWinners
from ranking.models.start_value import StartValue
from ranking.models.title import Title

__all__ = [
    "ChosenSplit",
    "EarlierLineup",
    "Forecast",
    "ImportedMovement",
    "LineSummary",
    "NoShow",
    "Pin",
    "Placement",
    "Points",
    "PublishedLine",
    "PurseMove",
    "RatingState",
    "Ruleset",
    "SeasonLeaders",
    "Series",
    "SeriesEntry",
    "SeriesWinners",
    "Standing",
    "StartValue",
    "Title",
]
