"""Which settings hold for a season that has none of its own yet."""

from club.models import Competition
from ranking.models import Ruleset
from ranking.rules.settings import Rules


def inherited_rules(competition: Competition, year: int) -> Rules:
    """The settings that a new season in that year starts with."""
    earlier = Ruleset.objects.filter(season__competition=competition, season__year__lt=year)
    ruleset = earlier.order_by("season__year").last() or Ruleset.objects.filter(competition=competition).first()
    return ruleset.rules if ruleset else Rules()
