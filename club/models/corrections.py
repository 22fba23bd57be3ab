"""What the director has changed in an evening's boards, and why."""

from typing import Any, TypedDict

from django.db import models
from django.utils.translation import gettext_lazy as _

from club.models.boards import NumberedPair, Scoresheet


class ResultChange(TypedDict):
    """One table result, with all the fields of its row."""

    id: int
    before: dict[str, Any] | None
    """None for a result that was added."""
    after: dict[str, Any]


class Correction(models.Model):
    """One decision of the director. It is kept so that it can be explained and undone, and is never public."""

    class Kind(models.TextChoices):
        RESULT = "result", _("result corrected")
        ADDED = "added", _("result added")
        NOT_PLAYED = "not_played", _("not played")
        DIRECTIONS = "directions", _("directions swapped")
        DECLARER = "declarer", _("declarer corrected")
        FOULED = "fouled", _("fouled board")
        RULING = "ruling", _("director's score")
        CHECKED = "checked", _("checked and fine")
        PENALTY = "penalty", _("penalty")
        SEATS = "seats", _("partners' seats swapped")

    sheet = models.ForeignKey(Scoresheet, models.CASCADE, related_name="corrections")
    kind = models.CharField(_("what"), max_length=12, choices=Kind)
    # A list of `ResultChange`.
    results = models.JSONField(default=list)
    # With `CHECKED`: the kinds of doubt that are settled, for as long as the result stays as it is.
    doubts = models.JSONField(default=list)
    # With `PENALTY` and `SEATS`.
    pair = models.ForeignKey(NumberedPair, models.CASCADE, null=True, related_name="corrections")
    # What it adds to the pair's penalty.
    penalty = models.DecimalField(max_digits=5, decimal_places=2, default=0)
    reason = models.CharField(_("reason"), max_length=200, blank=True)
    # A user name, as in the change log.
    who = models.CharField(_("who"), max_length=150, blank=True)
    made_at = models.DateTimeField(_("when"), auto_now_add=True)
    undone_by = models.CharField(max_length=150, blank=True)
    undone_at = models.DateTimeField(null=True)
    # Of the form that made it, so that pressing Confirm twice does it once.
    token = models.CharField(max_length=32)

    class Meta:
        verbose_name = _("correction")
        verbose_name_plural = _("corrections")
        ordering = ["-id"]
        constraints = [models.UniqueConstraint(fields=["token", "sheet"], name="one_correction_a_form")]

    def __str__(self) -> str:
        return f"{self.sheet}: {self.get_kind_display()}"
