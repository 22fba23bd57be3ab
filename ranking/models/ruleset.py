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
from ranking.rules.methods import CarryOver, Method, Newcomer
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
NEWCOMER_CHOICES = {
    Newcomer.LINE.value: _("at the middle of their first line"),
    Newcomer.CLUB.value: _("at the club's mean ranking"),
}


class Ruleset(models.Model):
    """The settings of a season, or a competition's defaults for a season that has none before it."""

    season = models.OneToOneField(Season, models.CASCADE, null=True, related_name="ruleset")
    competition = models.OneToOneField(Competition, models.CASCADE, null=True, related_name="defaults")

    method = models.CharField(_("method"), max_length=10, choices=METHOD_CHOICES, default=Rules.method.value)
    window = models.PositiveSmallIntegerField(
        _("evenings in the ranking"), default=Rules.window, validators=between(1, MAX_WINDOW)
    )
    width = models.DecimalField(
        _("width of a line"), max_digits=4, decimal_places=1, default=Rules.width, validators=between(1, 100)
    )
    step = models.DecimalField(
        _("step between lines"), max_digits=4, decimal_places=1, default=Rules.step, validators=between(0, 100)
    )
    max_score = models.DecimalField(
        _("maximum score"), max_digits=5, decimal_places=2, default=Rules.max_score, validators=between(51, 100)
    )
    cap = models.BooleanField(_("cap scores at the maximum"), default=Rules.cap)
    carry_over = models.CharField(
        _("at the start of the season"), max_length=10, choices=CARRY_OVER_CHOICES, default=Rules.carry_over.value
    )
    newcomer = models.CharField(
        _("a newcomer starts"), max_length=10, choices=NEWCOMER_CHOICES, default=Rules.newcomer.value
    )
    listed_after = models.PositiveSmallIntegerField(
        _("evenings before a place in the list"), default=Rules.listed_after, validators=between(0, MAX_WINDOW)
    )
    recentre = models.PositiveSmallIntegerField(
        _("mean ranking at the start of the season"), default=Rules.recentre, validators=between(0, 100)
    )
    no_show_penalty = models.PositiveSmallIntegerField(
        _("penalty for staying away"), default=Rules.no_show_penalty, validators=between(0, 100)
    )
    max_lines = models.PositiveSmallIntegerField(
        _("most lines"), default=Rules.max_lines, validators=between(1, len(LINES))
    )
    min_tables = models.PositiveSmallIntegerField(
        _("fewest tables in a line"), default=Rules.min_tables, validators=between(1, 100)
    )
    rounds = models.PositiveSmallIntegerField(_("rounds"), default=Rules.rounds, validators=between(1, 30))
    boards_per_round = models.PositiveSmallIntegerField(
        _("boards in a round"), default=Rules.boards_per_round, validators=between(0, 16)
    )
    champion_share = models.PositiveSmallIntegerField(
        _("attendance of a champion"), default=Rules.champion_share, validators=between(0, 100)
    )
    champion_evenings = models.PositiveSmallIntegerField(
        _("evenings of a champion"), default=Rules.champion_evenings, validators=between(0, 200)
    )
    champion_pair_evenings = models.PositiveSmallIntegerField(
        _("evenings of a champion pair"), default=Rules.champion_pair_evenings, validators=between(0, 200)
    )
    evening_weight = models.PositiveSmallIntegerField(
        _("weight of an evening"), default=Rules.evening_weight, validators=between(0, 100)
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
