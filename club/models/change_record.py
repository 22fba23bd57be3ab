from django.db import models
from django.utils.translation import gettext_lazy as _


class ChangeRecord(models.Model):
    """One change, with who made it. It refers to nothing, so it outlives what it is about."""

    class Kind(models.TextChoices):
        RESULT = "result", _("result")
        LINEUP = "lineup", _("line-up")
        TOURNAMENT = "tournament", _("tournament")
        START_VALUES = "start_values", _("start values")
        SETTINGS = "settings", _("settings")
        MERGE = "merge", _("players merged")
        RESTORE = "restore", _("backup restored")

    made_at = models.DateTimeField(_("when"), auto_now_add=True)
    # A user name, `clubranking import_results` for a command, or `#12` for player 12 behind a personal link.
    who = models.CharField(_("who"), max_length=150, blank=True)
    kind = models.CharField(_("what"), max_length=20, choices=Kind)
    # The names of the competition and the season, where they apply.
    subject = models.CharField(max_length=100, blank=True)
    day = models.DateField(null=True)
    # Only the rows that differ. See `Row` in `club.services.change_log`.
    before = models.JSONField()
    after = models.JSONField()

    class Meta:
        verbose_name = _("change")
        verbose_name_plural = _("change log")
        ordering = ["-id"]

    def __str__(self) -> str:
        return f"{self.get_kind_display()} {self.subject}"
