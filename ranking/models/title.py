from django.db import models
from django.utils.translation import gettext_lazy as _

from club.models import Player, Season


class Title(models.Model):
    """A championship, written down when its season closes. A pair's title has a partner, and a trio's a third."""

    season = models.ForeignKey(Season, models.CASCADE, related_name="titles")
    player = models.ForeignKey(Player, models.PROTECT, related_name="+")
    partner = models.ForeignKey(Player, models.PROTECT, related_name="+", null=True)
    third = models.ForeignKey(Player, models.PROTECT, related_name="+", null=True)

    class Meta:
        verbose_name = _("title")
        verbose_name_plural = _("titles")
        ordering = ["id"]

    def __str__(self) -> str:
        return " & ".join(player.name for player in self.players)

    @property
    def players(self) -> tuple[Player, ...]:
        return tuple(each for each in (self.player, self.partner, self.third) if each)
