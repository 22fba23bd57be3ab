from decimal import Decimal

from django.db import models
from django.utils.translation import gettext_lazy as _

from club.models import Competition, Evening, Player
from club.models.competition_names import with_competition
from ranking.models.ruleset import between
from ranking.rules.rolling_mean import RecentPoints


class StartValue(models.Model):
    """A ranking that the committee gives a player. On its date it takes the place of all earlier points."""

    competition = models.ForeignKey(
        Competition, models.PROTECT, related_name="start_values", verbose_name=_("competition")
    )
    player = models.ForeignKey(Player, models.PROTECT, related_name="start_values", verbose_name=_("player"))
    date = models.DateField(
        _("from"), help_text=_("From this day the start value takes the place of all the player's earlier points.")
    )
    value = models.DecimalField(_("start value"), max_digits=5, decimal_places=2, validators=between(-100, 200))
    # Decimals as text, newest first: JSON's numbers are floats.
    brought = models.JSONField(default=list, blank=True)
    # Given at the desk: it moves with this evening, and goes if the player does not come after all.
    given_for = models.ForeignKey(Evening, models.CASCADE, related_name="start_values", null=True, editable=False)

    class Meta:
        verbose_name = _("start value")
        verbose_name_plural = _("start values")
        ordering = ["-date", "player__sort_key"]
        constraints = [
            models.UniqueConstraint(
                fields=["competition", "player", "date"],
                name="one_start_value_a_day",
                violation_error_message=_("This player already has a start value on that day."),
            )
        ]

    def __str__(self) -> str:
        return with_competition(self.player, self.competition_id)

    @property
    def recent_points(self) -> RecentPoints:
        return RecentPoints(self.value, tuple(map(Decimal, self.brought)))
