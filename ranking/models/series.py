"""Competitions within a season."""

from django.db import models
from django.db.models import F, Q
from django.utils.translation import gettext_lazy as _

from club.models import Competition, Player
from club.models.competition_names import with_competition
from ranking.models.ruleset import between


class Series(models.Model):
    """A run of evenings over which pairs compete in fixed groups, while the weekly lines go on moving."""

    competition = models.ForeignKey(Competition, models.PROTECT, related_name="series", verbose_name=_("competition"))
    name = models.CharField(_("name"), max_length=60, help_text=_("For instance: Autumn competition."))
    starts_on = models.DateField(_("first day"))
    evenings = models.PositiveSmallIntegerField(
        _("number of evenings"),
        default=7,
        validators=between(1, 100),
        help_text=_("Evenings that are cancelled or do not count are skipped."),
    )
    min_evenings = models.PositiveSmallIntegerField(
        _("evenings needed"),
        default=4,
        validators=between(1, 100),
        help_text=_("How often a pair must play together to get a place."),
    )
    groups = models.PositiveSmallIntegerField(_("number of groups"), default=3, validators=between(1, 26))

    class Meta:
        verbose_name = _("series")
        verbose_name_plural = _("series in a season")
        ordering = ["-starts_on", "id"]
        constraints = [
            models.CheckConstraint(
                condition=Q(min_evenings__lte=F("evenings")),
                name="series_minimum_can_be_met",
                violation_error_message=_("A pair cannot need more evenings than there are."),
            )
        ]

    def __str__(self) -> str:
        return with_competition(self.name, self.competition_id)


class SeriesEntry(models.Model):
    """A pair's group. It is written down with the first result, so that no later correction moves a pair."""

    series = models.ForeignKey(Series, models.CASCADE, related_name="entries", verbose_name=_("series"))
    player1 = models.ForeignKey(Player, models.PROTECT, related_name="+", verbose_name=_("player 1"))
    player2 = models.ForeignKey(Player, models.PROTECT, related_name="+", verbose_name=_("player 2"))
    group = models.PositiveSmallIntegerField(_("group"), validators=between(1, 26))

    class Meta:
        verbose_name = _("pair in a series")
        verbose_name_plural = _("pairs in a series")
        ordering = ["group", "id"]

    def __str__(self) -> str:
        return f"{self.player1} & {self.player2}"
