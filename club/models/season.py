import datetime
from functools import cached_property

from django.db import models
from django.utils.translation import gettext_lazy as _

from club.models.club import Competition
from club.models.competition_names import with_competition


def same_day_in(year: int, day: datetime.date) -> datetime.date:
    return day.replace(year=year, day=min(day.day, 28) if day.month == 2 else day.day)


class Season(models.Model):
    """A year of a competition. It lasts until the next one starts, so every date has exactly one season."""

    competition = models.ForeignKey(Competition, models.PROTECT, related_name="seasons", verbose_name=_("competition"))
    year = models.PositiveSmallIntegerField(_("year"), editable=False)
    starts_on = models.DateField(_("first day"), help_text=_("Later seasons start on the same day of the year."))
    closed = models.BooleanField(_("closed"), default=False, editable=False)

    class Meta:
        verbose_name = _("season")
        verbose_name_plural = _("seasons")
        ordering = ["competition", "-year"]
        constraints = [
            models.UniqueConstraint(fields=["competition", "year"], name="one_season_a_year"),
            models.CheckConstraint(condition=models.Q(starts_on__year=models.F("year")), name="season_starts_in_year"),
        ]

    def __str__(self) -> str:
        return with_competition(self.name, self.competition_id)

    @property
    def name(self) -> str:
        return f"{self.year}-{self.year + 1}"

    @cached_property
    def ends_on(self) -> datetime.date:
        following = Season.objects.filter(competition=self.competition_id, year=self.year + 1).first()
        next_start = following.starts_on if following else same_day_in(self.year + 1, self.starts_on)
        return next_start - datetime.timedelta(days=1)
