from ranking.models.figures import LineSummary, Points, Standing
from ranking.models.ruleset import Ruleset
from ranking.models.start_value import StartValue
from ranking.models.title import Title

__all__ = ["LineSummary", "Points", "Ruleset", "Standing", "StartValue", "Title"]
