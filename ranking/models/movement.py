from django.db import models
from django.utils.translation import gettext_lazy as _


class ImportedMovement(models.Model):
    """A movement of the club's own, which takes the place of the built-in one for these pairs and rounds."""

    name = models.CharField(_("name"), max_length=100)
    pairs = models.PositiveSmallIntegerField()
    rounds = models.PositiveSmallIntegerField()
    asc = models.TextField()

    class Meta:
        verbose_name = _("movement")
        verbose_name_plural = _("movements")
        constraints = [models.UniqueConstraint(fields=["pairs", "rounds"], name="one_movement_a_size")]

    def __str__(self) -> str:
        return self.name
