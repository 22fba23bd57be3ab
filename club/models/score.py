from django.db import models
from django.db.models import Q
from django.utils.translation import gettext_lazy as _

from club.models.evening import Evening
from club.models.player import Player


class Score(models.Model):
    """What one pair scored on an evening. Scores are the truth; all points and rankings are rebuilt from them."""

    evening = models.ForeignKey(Evening, models.PROTECT, related_name="scores", verbose_name=_("evening"))
    line = models.CharField(_("line"), max_length=1)
    # A percentage, IMPs or VP, as the evening's scoring says.
    value = models.DecimalField(_("score"), max_digits=7, decimal_places=2)
    # With IMPs: the boards that this pair played, where known. It takes the place of the evening's divisor.
    boards = models.PositiveSmallIntegerField(_("boards"), null=True)

    class Meta:
        verbose_name = _("score")
        verbose_name_plural = _("scores")
        constraints = [models.CheckConstraint(condition=Q(line__regex="^[A-Z]$"), name="line_is_a_letter")]

    def __str__(self) -> str:
        return f"{self.line}: {self.value}"


class Participation(models.Model):
    """One player's half of a score."""

    score = models.ForeignKey(Score, models.CASCADE, related_name="participations", verbose_name=_("score"))
    position = models.PositiveSmallIntegerField()
    # Repeats the score's evening, so that the database itself can refuse a player who plays twice.
    evening = models.ForeignKey(Evening, models.PROTECT, related_name="participations", verbose_name=_("evening"))
    player = models.ForeignKey(Player, models.PROTECT, related_name="participations", verbose_name=_("player"))
    excuse = models.CharField(
        _("does not count, because"),
        max_length=100,
        blank=True,
        help_text=_("With a reason here, the score does not move this player's ranking. The reason is not public."),
    )

    class Meta:
        verbose_name = _("player's score")
        verbose_name_plural = _("players' scores")
        constraints = [
            models.UniqueConstraint(fields=["evening", "player"], name="plays_once_an_evening"),
            models.UniqueConstraint(fields=["score", "position"], name="one_player_a_position"),
            models.CheckConstraint(condition=Q(position__in=[1, 2]), name="two_players_a_score"),
        ]

    def __str__(self) -> str:
        return f"{self.player}, {self.evening}"
