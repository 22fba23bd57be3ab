from typing import Any, TypedDict

from django.db import models
from django.utils.translation import gettext_lazy as _


class Row(TypedDict, total=False):
    """One thing in the change log, with whichever of these it has."""

    about: list[str]
    """Paths such as `club.player/12/left_on`. Two changes collide if they share one, or one is the other's parent."""
    field: str
    """For a setting, as `ranking.ruleset.window`."""
    model: str
    """For a thing that has no wording of its own, as `club.holiday`."""
    values: dict[str, Any]
    """With `model`: the fields by name."""
    private: list[str]
    """With `model`: fields that have changed, but whose values do not belong in a log."""
    line: str
    number: int
    players: list[int]
    date: str
    value: str | int | bool | None
    brought: list[str]
    rounds: int
    excused: list[int]
    """The reason is left out: it is often an illness."""
    sheet: dict[str, Any]
    """For the boards of a line as a whole: their `id` and `state`, and how many `results` they have."""
    table_result: dict[str, Any]
    """The fields of its row, with each pair as `[line, number, direction]`."""
    is_checked: bool
    """With `table_result`: the director has looked at it, and it is right."""
    pair: str
    """A numbered pair, as `A3`."""
    penalty: str
    deals: list[int]
    """Board numbers. The cards stay out, since the log is read before they are played."""
    are_changed: bool
    """With `deals`: they take the place of earlier ones."""


class ChangeRecord(models.Model):
    """One change, with who made it. It refers to nothing, so it outlives what it is about."""

    is_bookkeeping = True

    class Kind(models.TextChoices):
        RESULT = "result", _("result")
        LINEUP = "lineup", _("line-up")
        TOURNAMENT = "tournament", _("tournament")
        START_VALUES = "start_values", _("start values")
        SETTINGS = "settings", _("settings")
        EVENINGS = "evenings", _("evenings")
        ATTENDANCE = "attendance", _("attendance")
        PLAYERS = "players", _("players")
        PAIRS = "pairs", _("regular pairs")
        LINKS = "links", _("personal links")
        ERASURE = "erasure", _("person erased")
        ACCOUNTS = "accounts", _("accounts")
        OTHER = "other", _("other")
        MERGE = "merge", _("players merged")
        RESTORE = "restore", _("backup restored")
        BOARDS = "boards", _("boards")

    made_at = models.DateTimeField(_("when"), auto_now_add=True)
    # A user name, `clubranking import_results` for a command, or `#12` for player 12 behind a personal link.
    who = models.CharField(_("who"), max_length=150, blank=True)
    kind = models.CharField(_("what"), max_length=20, choices=Kind)
    # The names of the competition and the season, where they apply.
    subject = models.CharField(max_length=100, blank=True)
    day = models.DateField(null=True)
    # Lists of `Row`: only those that differ.
    before = models.JSONField()
    after = models.JSONField()

    class Meta:
        verbose_name = _("change")
        verbose_name_plural = _("change log")
        ordering = ["-id"]

    def __str__(self) -> str:
        return f"{self.get_kind_display()} {self.subject}"
