from django.db import models
from django.utils.translation import gettext_lazy as _

from club.models.imports import ResultImport
from club.models.player import Player
from club.models.publicity import is_public, mask_fields


class Spelling(models.Model):
    """Another way in which files write a player, as the committee has confirmed."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="spellings")
    name = models.CharField(_("name"), max_length=200)
    # Set where the file gave a number that is not the player's own.
    federation_number = models.PositiveBigIntegerField(_("federation number"), null=True, blank=True)
    learnt_from = models.ForeignKey(ResultImport, models.SET_NULL, related_name="spellings", null=True, editable=False)

    class Meta:
        verbose_name = _("other spelling")
        verbose_name_plural = _("other spellings")
        ordering = ["id"]

    def __str__(self) -> str:
        return self.name

    @property
    def is_masked(self) -> bool:
        return is_public.get() and self.player.hides_name


mask_fields(Spelling, name=lambda spelling: spelling.player.alias, federation_number=lambda spelling: None)
