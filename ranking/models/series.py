"""Series, or cups: standings beside the ranking."""

from django.db import models
from django.db.models import F, Q
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy
from django_stubs_ext import StrOrPromise

from club.models import Competition, Player, Season
from club.models.competition_names import with_competition
from ranking.models.ruleset import between
from ranking.rules.series import Entrants, Measure, Period, SlamValue

ENTRANTS = {Entrants.PAIRS.value: _("regular pairs"), Entrants.PLAYERS.value: _("individual players")}
MEASURES = {
    Measure.MEAN_POINTS.value: _("mean ranking points"),
    Measure.MEAN_PERCENTAGE.value: _("mean percentage"),
    Measure.TOTAL_PERCENTAGE.value: _("total of percentages"),
    Measure.SLAM_POINTS.value: _("slam points"),
}
PERIODS = {
    Period.RUN.value: _("a number of evenings"),
    Period.SEASON.value: _("a season"),
    Period.YEAR.value: _("a calendar year"),
    Period.DATES.value: _("between two dates"),
}


def _slam_field(name: StrOrPromise, default: int) -> "models.SmallIntegerField[int, int]":
    return models.SmallIntegerField(name, default=default, validators=between(-999, 999))


class Series(models.Model):
    """By default a run of evenings over which pairs compete in fixed groups, while the weekly lines go on moving."""

    competition = models.ForeignKey(Competition, models.PROTECT, related_name="series", verbose_name=_("competition"))
    name = models.CharField(_("name"), max_length=60, help_text=_("For instance: Autumn competition."))
    entrants = models.CharField(
        pgettext_lazy("a series", "for"), max_length=10, choices=ENTRANTS, default=Entrants.PAIRS.value
    )
    measure = models.CharField(_("decided by"), max_length=20, choices=MEASURES, default=Measure.MEAN_POINTS.value)
    period = models.CharField(_("period"), max_length=10, choices=PERIODS, default=Period.RUN.value)
    # Of a season or a calendar year only the year is read, so a season's first day can move without it.
    starts_on = models.DateField(_("first day"), help_text=_("For a season or a calendar year, any day in it will do."))
    ends_on = models.DateField(_("last day"), null=True, blank=True)
    evenings = models.PositiveSmallIntegerField(
        _("number of evenings"),
        default=7,
        validators=between(1, 100),
        help_text=_("Cancelled evenings are skipped. The run ends with its season."),
    )
    lines = models.CharField(
        _("only in these lines"), max_length=26, blank=True, help_text=_("For instance: A. Leave empty for all lines.")
    )
    best = models.PositiveSmallIntegerField(
        _("best evenings that count"),
        null=True,
        blank=True,
        validators=between(1, 100),
        help_text=_("With 9, all but everyone's 9 best evenings are dropped. Leave empty to count them all."),
    )
    min_evenings = models.PositiveSmallIntegerField(
        _("evenings needed"),
        default=4,
        validators=between(1, 100),
        help_text=_("How often a player or pair must play to get a place."),
    )
    groups = models.PositiveSmallIntegerField(
        _("number of groups"),
        default=3,
        validators=between(1, 26),
        help_text=_("Pairs are divided by their ranking on the first day. With 1, all are in one standing."),
    )
    takes_all_evenings = models.BooleanField(_("also evenings that do not count for the ranking"), default=False)
    small_suit_made = _slam_field(_("small slam in a suit, made"), 2)
    small_suit_down = _slam_field(_("small slam in a suit, down"), -1)
    small_notrump_made = _slam_field(_("small slam in no-trumps, made"), 3)
    small_notrump_down = _slam_field(_("small slam in no-trumps, down"), -1)
    grand_suit_made = _slam_field(_("grand slam in a suit, made"), 5)
    grand_suit_down = _slam_field(_("grand slam in a suit, down"), -2)
    grand_notrump_made = _slam_field(_("grand slam in no-trumps, made"), 6)
    grand_notrump_down = _slam_field(_("grand slam in no-trumps, down"), -2)

    class Meta:
        verbose_name = _("series")
        verbose_name_plural = _("series in a season")
        ordering = ["-starts_on", "id"]
        constraints = [
            models.CheckConstraint(
                condition=Q(min_evenings__lte=F("evenings")) | ~Q(period=Period.RUN.value),
                name="series_minimum_can_be_met",
                violation_error_message=_("Nobody can play more evenings than there are."),
            )
        ]

    def __str__(self) -> str:
        return with_competition(self.name, self.competition_id)

    @property
    def is_for_pairs(self) -> bool:
        return self.entrants == Entrants.PAIRS

    @property
    def is_run(self) -> bool:
        return self.period == Period.RUN

    @property
    def counts_slams(self) -> bool:
        return self.measure == Measure.SLAM_POINTS

    @property
    def has_entries(self) -> bool:
        """Whether its pairs are fixed with the first result. Otherwise whoever plays takes part."""
        return self.is_for_pairs and (self.is_run or self.groups > 1)

    @property
    def slam_table(self) -> list[SlamValue]:
        return [
            SlamValue(6, False, self.small_suit_made, self.small_suit_down),
            SlamValue(6, True, self.small_notrump_made, self.small_notrump_down),
            SlamValue(7, False, self.grand_suit_made, self.grand_suit_down),
            SlamValue(7, True, self.grand_notrump_made, self.grand_notrump_down),
        ]

    def takes_line(self, line: str) -> bool:
        return not self.lines or line in self.lines


class SeriesEntry(models.Model):
    """A pair's group. It is written down with the first result, so that no later correction moves a pair.

    Any two of a trio stand for all three.
    """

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


class SeriesWinners(models.Model):
    """Who won a series that is over, so that the archive need not work every series out at each visit."""

    is_bookkeeping = True

    series = models.OneToOneField(Series, models.CASCADE, primary_key=True, related_name="winners")
    # That of its last evening, under which the archive lists it. None if nothing was played.
    season = models.ForeignKey(Season, models.CASCADE, null=True, related_name="+")
    # Nothing after this day can change the winners.
    ended_on = models.DateField()
    # The season in which it ended, once that is closed. Until it is reopened, nothing changes the winners.
    frozen_by = models.ForeignKey(Season, models.CASCADE, null=True, related_name="+")
    # For each winner a list: the group, and a list of player ids.
    winners = models.JSONField()

    def __str__(self) -> str:
        return str(self.series)
