"""The purse rating and the forecasts. Like points, they can be thrown away and rebuilt from the facts."""

from django.db import models

from club.models import Evening, Player, Score, Season, Tournament
from ranking.rules.rounding import rounded


class PurseMove(models.Model):
    """What one event did to one player's rating. Within a season, ids are in time order."""

    is_bookkeeping = True

    season = models.ForeignKey(Season, models.CASCADE, related_name="purse_moves")
    player = models.ForeignKey(Player, models.CASCADE, related_name="purse_moves")
    date = models.DateField()
    evening = models.ForeignKey(Evening, models.CASCADE, related_name="purse_moves", null=True)
    tournament = models.ForeignKey(Tournament, models.CASCADE, related_name="purse_moves", null=True)
    line = models.CharField(max_length=1, blank=True)
    points = models.FloatField()
    paid = models.FloatField()
    won = models.FloatField()
    rating = models.FloatField()
    break_even = models.FloatField()

    class Meta:
        indexes = [models.Index(fields=["player", "date"], name="purse_moves_by_player_and_date")]

    def __str__(self) -> str:
        return f"{self.player}: {self.rating:.2f}"

    @property
    def net(self) -> float:
        """The difference between the two amounts as they are shown, beside which it stands."""
        return float(rounded(self.won, 2) - rounded(self.paid, 2))


class Forecast(models.Model):
    is_bookkeeping = True

    score = models.OneToOneField(Score, models.CASCADE, primary_key=True, related_name="forecast")
    expected = models.FloatField()
    low = models.FloatField()
    high = models.FloatField()

    def __str__(self) -> str:
        return f"{self.expected:.2f}"


class RatingState(models.Model):
    """Both ratings after a season's latest event, so that a recalculation need not look further back than a season."""

    is_bookkeeping = True

    season = models.OneToOneField(Season, models.CASCADE, primary_key=True, related_name="rating_state")
    # Lists of rows that start with the player's id, because JSON's keys are text.
    purse = models.JSONField()
    skills = models.JSONField()
    squared_errors = models.FloatField()
    scores = models.PositiveIntegerField()

    def __str__(self) -> str:
        return str(self.season)
