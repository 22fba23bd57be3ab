"""An evening while it is being played: its tables, and what they have sent in."""

from django.core.validators import MaxValueValidator, MinValueValidator
from django.db import models
from django.utils import timezone
from django.utils.crypto import get_random_string
from django.utils.translation import gettext_lazy as _

from club.models.boards import TableResult
from club.models.evening import Evening


class LiveEvening(models.Model):
    """An evening that was started here. Its results come into its sheets, and the next one starts with its choices."""

    # The change log tells of the sheets, and must not give the code away.
    is_bookkeeping = True

    evening = models.OneToOneField(Evening, models.CASCADE, related_name="live")
    started_at = models.DateTimeField(default=timezone.now)
    boards_per_round = models.PositiveSmallIntegerField()
    # From the wall. A table's card works only with it, and only until this moment.
    code = models.CharField(max_length=4)
    open_until = models.DateTimeField()
    asks_lead = models.BooleanField(_("ask for the lead"), default=False)
    shows_percentage = models.BooleanField(_("show the percentage so far"), default=True)
    round_minutes = models.PositiveSmallIntegerField(
        _("minutes in a round"), default=30, validators=[MinValueValidator(1), MaxValueValidator(120)]
    )
    # Their letters, as `AB`.
    bridgemate_lines = models.CharField(max_length=26, blank=True, default="")
    # The round clock as the director last set it.
    clock_set_at = models.DateTimeField(null=True)
    clock_round = models.PositiveSmallIntegerField(default=0)
    clock_seconds_left = models.IntegerField(default=0)
    clock_runs = models.BooleanField(default=False)

    def __str__(self) -> str:
        return str(self.evening)


class LiveTable(models.Model):
    """What one table has to remember between its pages."""

    is_bookkeeping = True

    live = models.ForeignKey(LiveEvening, models.CASCADE, related_name="tables")
    line = models.CharField(max_length=1)
    number = models.PositiveSmallIntegerField()
    # The table has said that the rounds before this one are over.
    first_open_round = models.PositiveSmallIntegerField(default=1)
    called_at = models.DateTimeField(null=True)
    # A phone that gave the code before this has to give it again.
    reset_at = models.DateTimeField(null=True)
    wrong_codes = models.PositiveSmallIntegerField(default=0)

    class Meta:
        ordering = ["line", "number"]
        constraints = [models.UniqueConstraint(fields=["live", "line", "number"], name="one_live_table_a_number")]

    def __str__(self) -> str:
        return f"{self.line}{self.number}"


def new_card_token() -> str:
    """Someone may have to type it, so it has no capitals and no characters that look alike."""
    return get_random_string(12, "abcdefghjkmnpqrstuvwxyz23456789")


class TableCard(models.Model):
    """The QR card on a table. It serves every evening of every competition, and is no use without tonight's code."""

    is_bookkeeping = True

    line = models.CharField(max_length=1)
    number = models.PositiveSmallIntegerField()
    token = models.CharField(max_length=12, unique=True, default=new_card_token)

    class Meta:
        ordering = ["line", "number"]
        constraints = [models.UniqueConstraint(fields=["line", "number"], name="one_card_a_table")]

    def __str__(self) -> str:
        return f"{self.line}{self.number}"


class TableEntry(models.Model):
    """One result as it arrived. There are too many for the change log, and they go when the next evening starts."""

    is_bookkeeping = True

    class Way(models.TextChoices):
        PHONE = "phone", _("phone")
        BRIDGEMATE = "bridgemate", _("Bridgemate")
        PAPER = "paper", _("paper")

    class State(models.TextChoices):
        STORED = "stored"
        # The director had decided on that board already, and is asked which holds.
        HELD = "held"
        DISMISSED = "dismissed"

    result = models.ForeignKey(TableResult, models.CASCADE, related_name="entries")
    # Made by the sender, so that what is sent twice is stored once.
    token = models.CharField(max_length=80, unique=True)
    way = models.CharField(max_length=10, choices=Way)
    # A phone's random mark, or the user name of whoever typed it.
    sender = models.CharField(max_length=150, blank=True)
    # What the entry makes of the table result's row.
    fields = models.JSONField()
    state = models.CharField(max_length=10, choices=State, default=State.STORED)
    made_at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["id"]

    def __str__(self) -> str:
        return str(self.result)
