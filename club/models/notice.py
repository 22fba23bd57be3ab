from django.db import models
from django.db.models import Q

from club.models.evening import Evening, Evenings
from club.models.player import Player


class Notices(models.QuerySet["Notice"]):
    def about(self, evening: Evening) -> "Notices":
        return self.filter(Q(evening=evening) | Q(first_day__lte=evening.date, last_day__gte=evening.date))

    def with_names(self) -> "Notices":
        return self.select_related("player", "partner", "second_partner", "other", "evening__competition")


class Notice(models.Model):
    """What a member said about coming: who, what and when. Its effect is in `Attendance` and `Holiday`."""

    is_bookkeeping = True

    class Kind(models.TextChoices):
        BOTH_OFF = "both_off"
        OFF = "off"
        BOTH_ON = "both_on"
        ON = "on"
        WITH_OTHER = "with_other"
        SEEKING = "seeking"
        SEEKING_INSTEAD = "seeking_instead"
        AWAY = "away"
        RESTS = "rests"

    player = models.ForeignKey(Player, models.CASCADE, related_name="notices")
    kind = models.CharField(max_length=20, choices=Kind)
    # The regular partner, where the notice speaks for both.
    partner = models.ForeignKey(Player, models.CASCADE, related_name="+", null=True)
    # The third of a trio, where it speaks for all three.
    second_partner = models.ForeignKey(Player, models.CASCADE, related_name="+", null=True)
    # Whom the player comes with instead, or who of a trio rests.
    other = models.ForeignKey(Player, models.CASCADE, related_name="+", null=True)
    # Either an evening or a period.
    evening = models.ForeignKey(Evening, models.CASCADE, related_name="notices", null=True)
    first_day = models.DateField(null=True)
    last_day = models.DateField(null=True)
    # Everyone whose evening it changes. They get to see it.
    concerns = models.ManyToManyField(Player, related_name="notices_seen")

    made_at = models.DateTimeField(auto_now_add=True)
    # A committee member's user name; empty where the member did it.
    made_by = models.CharField(max_length=150, blank=True)
    undone_at = models.DateTimeField(null=True)
    undone_by = models.CharField(max_length=150, blank=True)
    # For undoing: [evening, player, before, after] for each attendance that it changed, and the holidays that it made.
    changed = models.JSONField(default=list)
    holiday_ids = models.JSONField(default=list)

    objects = Notices.as_manager()

    class Meta:
        ordering = ["-id"]

    def __str__(self) -> str:
        return f"{self.player}: {self.kind}"

    @property
    def speaks_for(self) -> list[int]:
        """The ids of the player and, if it is about them too, the regular partners."""
        return [each for each in (self.player_id, self.partner_id, self.second_partner_id) if each]

    @property
    def came_too_late_for(self) -> Evenings:
        """The evenings in a holiday that were past their deadline, so that someone is still expected there."""
        still_coming = [
            evening
            for evening, player, _before, after in self.changed
            if self.kind == self.Kind.AWAY and player in self.speaks_for and after and after[0]
        ]
        return Evening.objects.filter(id__in=still_coming)
