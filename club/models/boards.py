"""An evening board by board: its numbered pairs, table results and deals."""

from decimal import Decimal

from django.db import models
from django.db.models import F, Q
from django.utils.translation import gettext_lazy as _

from club.models.evening import Evening
from club.models.imports import DraftUpload, ResultImport
from club.models.player import Player
from club.scoring.results import PairId


class Scoresheet(models.Model):
    """The pairs and table results of one line on one evening. Only a confirmed one is public."""

    class State(models.TextChoices):
        DRAFT = "draft", _("draft")
        CONFIRMED = "confirmed", _("confirmed")
        # Kept so that the import that replaced it can be undone.
        REPLACED = "replaced", _("replaced")

    class Method(models.TextChoices):
        MATCHPOINTS = "matchpoints", _("Matchpoints")
        BUTLER = "butler", _("Butler")
        CROSS_IMPS = "cross_imps", _("Cross-IMPs")

    evening = models.ForeignKey(Evening, models.PROTECT, related_name="scoresheets", verbose_name=_("evening"))
    line = models.CharField(_("line"), max_length=1)
    state = models.CharField(_("status"), max_length=10, choices=State, default=State.DRAFT)
    method = models.CharField(_("scoring"), max_length=12, choices=Method, default=Method.MATCHPOINTS)
    # The scores came from a scoring program, and stand even where the boards give slightly other ones.
    has_own_totals = models.BooleanField(default=False)
    # Its boards are compared with those of the other lines. That alone changes no points: see `Evening.across`.
    across = models.BooleanField(_("scored across the lines"), default=False)
    # Undoing its confirmation makes it a draft again. A sheet that came with a result file goes with that.
    was_draft = models.BooleanField(default=False)
    # Its results come in while the evening is played.
    live = models.ForeignKey("LiveEvening", models.SET_NULL, null=True, related_name="sheets")
    upload = models.ForeignKey(DraftUpload, models.SET_NULL, null=True, related_name="sheets")
    confirmed_by = models.ForeignKey(ResultImport, models.SET_NULL, null=True, related_name="confirmed_sheets")
    replaced_by = models.ForeignKey(ResultImport, models.CASCADE, null=True, related_name="replaced_sheets")

    class Meta:
        verbose_name = _("boards of a line")
        verbose_name_plural = _("boards of lines")
        ordering = ["line"]
        constraints = [
            models.UniqueConstraint(
                fields=["evening", "line", "state"], condition=~Q(state="replaced"), name="one_scoresheet_a_line"
            )
        ]

    def __str__(self) -> str:
        return f"{self.evening}: {self.line}"


class NumberedPair(models.Model):
    """A pair as table results know it. Its score is the one in which its players take part."""

    sheet = models.ForeignKey(Scoresheet, models.CASCADE, related_name="pairs")
    number = models.PositiveSmallIntegerField()
    # `NS` or `EW` on an evening with two winners.
    direction = models.CharField(max_length=2, blank=True)
    # The first sits north or east. In a draft they may not be known yet.
    player1 = models.ForeignKey(Player, models.PROTECT, null=True, related_name="+")
    player2 = models.ForeignKey(Player, models.PROTECT, null=True, related_name="+")
    # In percentage points, or IMPs.
    penalty = models.DecimalField(_("penalty"), max_digits=5, decimal_places=2, default=Decimal(0))

    class Meta:
        verbose_name = _("numbered pair")
        verbose_name_plural = _("numbered pairs")
        constraints = [models.UniqueConstraint(fields=["sheet", "number", "direction"], name="one_numbered_pair")]

    def __str__(self) -> str:
        return str(self.pair_id)

    @property
    def pair_id(self) -> PairId:
        return PairId(self.sheet.line, self.number, self.direction)

    @property
    def players(self) -> list[Player]:
        """Those that are known."""
        return [player for player in (self.player1, self.player2) if player]


class TableResult(models.Model):
    """One board at one table. `club.scoring.results.Result` explains the fields."""

    # That of the north-south pair. The first constraint below serves as its index.
    sheet = models.ForeignKey(Scoresheet, models.CASCADE, related_name="results", db_index=False)
    board = models.PositiveSmallIntegerField(_("board"))
    round = models.PositiveSmallIntegerField(_("round"), null=True)
    table = models.PositiveSmallIntegerField(_("table"), null=True)
    north_south = models.ForeignKey(NumberedPair, models.CASCADE, related_name="+")
    east_west = models.ForeignKey(NumberedPair, models.CASCADE, related_name="+")
    contract = models.CharField(_("contract"), max_length=5, blank=True)
    declarer = models.CharField(_("declarer"), max_length=1, blank=True)
    tricks = models.PositiveSmallIntegerField(_("tricks"), null=True)
    lead = models.CharField(_("lead"), max_length=2, blank=True)
    score = models.SmallIntegerField(_("score"), null=True)
    # For each side `{"percentage": "60"}` or `{"shares": [[420, "2/3"], [-50, "1/3"]]}`.
    ruling = models.JSONField(null=True)
    is_fouled = models.BooleanField(default=False)
    is_missing = models.BooleanField(default=False)

    class Meta:
        verbose_name = _("table result")
        verbose_name_plural = _("table results")
        constraints = [
            models.UniqueConstraint(fields=["sheet", "board", "north_south"], name="plays_a_board_once"),
            models.CheckConstraint(condition=~Q(north_south=F("east_west")), name="two_pairs_a_table"),
            models.CheckConstraint(condition=Q(board__gte=1) & ~Q(tricks__gt=13), name="board_and_tricks_exist"),
        ]

    def __str__(self) -> str:
        return f"{self.sheet}, {self.board}"


class Deal(models.Model):
    """The cards of one board. They are public only once its line has a confirmed result."""

    evening = models.ForeignKey(Evening, models.CASCADE, related_name="deals", verbose_name=_("evening"))
    # Empty if all lines play it.
    line = models.CharField(_("line"), max_length=1, blank=True)
    board = models.PositiveSmallIntegerField(_("board"))
    # As PBN writes them, from north.
    hands = models.CharField(max_length=69)
    # Tricks by declarer and strain, as `{"N": {"NT": 8, ...}, ...}`.
    makeable = models.JSONField(null=True)

    class Meta:
        verbose_name = _("deal")
        verbose_name_plural = _("deals")
        ordering = ["board", "line"]
        constraints = [models.UniqueConstraint(fields=["evening", "line", "board"], name="one_deal_a_board")]

    def __str__(self) -> str:
        return f"{self.evening}, {self.board}"
