"""The committee's wishes for an evening's lines, and the line-up as it was published."""

from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from club.models import Evening, Player


class ChosenSplit(models.Model):
    evening = models.OneToOneField(Evening, models.CASCADE, primary_key=True, related_name="chosen_split")
    # The pairs in each line, from A down. When attendance changes, only the number of lines still holds.
    sizes = models.JSONField()

    class Meta:
        verbose_name = _("split")
        verbose_name_plural = _("splits")

    def __str__(self) -> str:
        return "/".join(map(str, self.sizes))


class Pin(models.Model):
    """A pair that plays in this line whatever its ranking."""

    evening = models.ForeignKey(Evening, models.CASCADE, related_name="pins")
    player1 = models.ForeignKey(Player, models.CASCADE, related_name="+")
    player2 = models.ForeignKey(Player, models.CASCADE, related_name="+")
    line = models.CharField(max_length=1)

    class Meta:
        verbose_name = _("placed pair")
        verbose_name_plural = _("placed pairs")

    def __str__(self) -> str:
        return f"{self.player1} & {self.player2}: {self.line}"


class PublishedLine(models.Model):
    evening = models.ForeignKey(Evening, models.CASCADE, related_name="published_lines")
    line = models.CharField(max_length=1)
    # Empty for a built-in movement.
    movement_name = models.CharField(max_length=100, blank=True)
    # A copy in .asc form, so that importing a movement later alters no line-up. Empty for a line without one.
    movement = models.TextField(blank=True)

    class Meta:
        verbose_name = _("line-up")
        verbose_name_plural = _("line-ups")
        ordering = ["line"]
        constraints = [models.UniqueConstraint(fields=["evening", "line"], name="one_published_line_a_letter")]

    def __str__(self) -> str:
        return f"{self.evening}: {self.line}"


class Placement(models.Model):
    """A pair's number in a published line, and why it is in that line."""

    class Reason(models.TextChoices):
        RANKING = "ranking", _("by ranking")
        PINNED = "pinned", _("placed by the committee")
        ROOM = "room", _("moved to keep the lines full")
        LATE = "late", _("fitted in after publishing")

    line = models.ForeignKey(PublishedLine, models.CASCADE, related_name="placements")
    number = models.PositiveSmallIntegerField()
    player1 = models.ForeignKey(Player, models.PROTECT, related_name="+")
    player2 = models.ForeignKey(Player, models.PROTECT, related_name="+")
    ranking = models.DecimalField(max_digits=12, decimal_places=2)
    # By ranking, among all the pairs present.
    place = models.PositiveSmallIntegerField()
    reason = models.CharField(max_length=10, choices=Reason)

    class Meta:
        verbose_name = _("place in a line-up")
        verbose_name_plural = _("places in a line-up")
        ordering = ["number"]
        constraints = [models.UniqueConstraint(fields=["line", "number"], name="one_pair_a_number")]

    def __str__(self) -> str:
        return str(self.line)


class EarlierLineup(models.Model):
    """A published line-up that was repaired or had pairs swapped. It tells who has moved, and whose card is old."""

    # The change log tells of the seats themselves.
    is_bookkeeping = True

    evening = models.ForeignKey(Evening, models.CASCADE, related_name="earlier_lineups")
    replaced_at = models.DateTimeField(default=timezone.now)
    # Players are in it by id only, so it keeps no name after an erasure and stands in the way of no removal.
    lines = models.JSONField()

    def __str__(self) -> str:
        return str(self.evening)
