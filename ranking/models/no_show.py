from django.db import models
from django.utils.translation import gettext_lazy as _

from club.models import Evening, Player


class NoShow(models.Model):
    """A player who stayed away from an evening unannounced. What that costs is in the season's settings."""

    evening = models.ForeignKey(Evening, models.CASCADE, related_name="no_shows", verbose_name=_("evening"))
    player = models.ForeignKey(Player, models.PROTECT, related_name="no_shows", verbose_name=_("player"))

    class Meta:
        verbose_name = _("penalty for staying away")
        verbose_name_plural = _("penalties for staying away")
        constraints = [models.UniqueConstraint(fields=["evening", "player"], name="one_no_show_an_evening")]

    def __str__(self) -> str:
        return f"{self.player}, {self.evening}"
