from django.db import models
from django.db.models import F, Q
from django.utils.translation import gettext_lazy as _

from club.models.evening import Evening
from club.models.player import Player


class Attendance(models.Model):
    """Whether a player comes to one evening. It overrules the regular pairs and the holidays."""

    evening = models.ForeignKey(Evening, models.CASCADE, related_name="attendances")
    player = models.ForeignKey(Player, models.CASCADE, related_name="attendances")
    is_coming = models.BooleanField()
    # Both players of a one-off pair have a row that names the other.
    partner = models.ForeignKey(Player, models.SET_NULL, related_name="+", null=True)
    # Only those who say so are shown to each other.
    seeks_partner = models.BooleanField(default=False)

    class Meta:
        verbose_name = _("attendance")
        verbose_name_plural = _("attendance")
        constraints = [
            models.UniqueConstraint(fields=["evening", "player"], name="one_attendance_an_evening"),
            models.UniqueConstraint(fields=["evening", "partner"], name="in_one_pair_an_evening"),
            models.CheckConstraint(
                condition=Q(partner=None) | (Q(is_coming=True) & ~Q(partner=F("player"))), name="partner_is_another"
            ),
        ]

    def __str__(self) -> str:
        return f"{self.player}, {self.evening}"


class Holiday(models.Model):
    """Days on which a player is not expected, in any competition."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="holidays", verbose_name=_("player"))
    starts_on = models.DateField(_("first day"))
    ends_on = models.DateField(_("last day"))

    class Meta:
        verbose_name = _("holiday")
        verbose_name_plural = _("holidays")
        ordering = ["-ends_on", "player__sort_key"]
        constraints = [
            models.CheckConstraint(
                condition=Q(ends_on__gte=F("starts_on")),
                name="holiday_ends_after_start",
                violation_error_message=_("The last day cannot lie before the first."),
            )
        ]

    def __str__(self) -> str:
        return str(self.player)
