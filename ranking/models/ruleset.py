from collections.abc import Callable
from dataclasses import fields
from decimal import Decimal
from typing import Any, assert_never

from django.core.validators import MaxValueValidator, MinValueValidator
from django.db import models
from django.db.models import Q
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from club.models import Competition, Season
from ranking.rules.methods import CarryOver, Method
from ranking.rules.settings import LINES, MAX_WINDOW, Rules

SETTING_NAMES = [field.name for field in fields(Rules)]


def between(lowest: int | Decimal, highest: int) -> list[Callable[[Any], None]]:
    return [MinValueValidator(lowest), MaxValueValidator(highest)]


def method_label(method: Method) -> StrOrPromise:
    match method:
        case Method.DYNAMIC:
            return _("dynamic, in proportion to the score")
        case Method.STATIC:
            return _("static, in proportion to the score")
        case Method.PLACE:
            return _("in proportion to the place")
        case Method.SPREAD:
            return _("spread from the highest score to the lowest")
        case _:
            assert_never(method)


def carry_over_label(carry_over: CarryOver) -> StrOrPromise:
    match carry_over:
        case CarryOver.ROLL:
            return _("the last evenings go on counting")
        case CarryOver.AVERAGE:
            return _("everyone starts from their ranking")
        case _:
            assert_never(carry_over)


METHOD_CHOICES = {each.value: method_label(each) for each in Method}
CARRY_OVER_CHOICES = {each.value: carry_over_label(each) for each in CarryOver}


class Ruleset(models.Model):
    """The settings of a season, or a competition's defaults for a season that has none before it."""

    season = models.OneToOneField(Season, models.CASCADE, null=True, related_name="ruleset")
    competition = models.OneToOneField(Competition, models.CASCADE, null=True, related_name="defaults")

    method = models.CharField(_("method"), max_length=10, choices=METHOD_CHOICES, default=Rules.method.value)
    window = models.PositiveSmallIntegerField(
        _("evenings in the ranking"), default=Rules.window, validators=between(1, MAX_WINDOW)
    )
    width = models.DecimalField(
        _("width of a line"),
        max_digits=4,
        decimal_places=1,
        default=Rules.width,
        validators=between(1, 100),
        help_text=_("In points. With 40, line A runs from 100 to 60."),
    )
    step = models.DecimalField(
        _("step between lines"),
        max_digits=4,
        decimal_places=1,
        default=Rules.step,
        validators=between(0, 100),
        help_text=_("In points. With 10, line B starts at 90."),
    )
    max_score = models.DecimalField(
        _("maximum score"),
        max_digits=5,
        decimal_places=2,
        default=Rules.max_score,
        validators=between(51, 100),
        help_text=_("The percentage that earns half a width above the middle of a line."),
    )
    cap = models.BooleanField(_("cap scores at the maximum"), default=Rules.cap)
    carry_over = models.CharField(
        _("at the start of the season"), max_length=10, choices=CARRY_OVER_CHOICES, default=Rules.carry_over.value
    )
    max_lines = models.PositiveSmallIntegerField(
        _("most lines"), default=Rules.max_lines, validators=between(1, len(LINES))
    )
    min_tables = models.PositiveSmallIntegerField(
        _("fewest tables in a line"), default=Rules.min_tables, validators=between(1, 100)
    )
    rounds = models.PositiveSmallIntegerField(_("rounds"), default=Rules.rounds, validators=between(1, 30))
    boards_per_round = models.PositiveSmallIntegerField(
        _("boards in a round"),
        default=Rules.boards_per_round,
        validators=between(0, 16),
        help_text=_("For the guide cards. With 0 it follows the rounds: 5 boards for 5 rounds, 4 for 6 or 7, 3 for 8."),
    )
    champion_share = models.PositiveSmallIntegerField(
        _("attendance of a champion"),
        default=Rules.champion_share,
        validators=between(0, 100),
        help_text=_("In percent of the season's evenings."),
    )
    evening_weight = models.PositiveSmallIntegerField(
        _("weight of an evening"),
        default=Rules.evening_weight,
        validators=between(0, 100),
        help_text=_("What an average player pays for each round. 0 leaves club evenings out."),
    )
    imp_factor = models.DecimalField(
        _("percent for one IMP a board"),
        max_digits=4,
        decimal_places=2,
        default=Rules.imp_factor,
        validators=between(Decimal("0.01"), 50),
    )
    vp_factor = models.DecimalField(
        _("percent for one VP a match"),
        max_digits=4,
        decimal_places=2,
        default=Rules.vp_factor,
        validators=between(Decimal("0.01"), 5),
    )

    class Meta:
        verbose_name = _("settings")
        verbose_name_plural = _("settings")
        constraints = [
            models.CheckConstraint(
                condition=Q(season=None, competition__isnull=False) | Q(season__isnull=False, competition=None),
                name="ruleset_has_one_owner",
            )
        ]

    def __str__(self) -> str:
        return str(self.season or self.competition)

    @property
    def rules(self) -> Rules:
        return Rules(**{name: getattr(self, name) for name in SETTING_NAMES})
