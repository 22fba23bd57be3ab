import datetime

from django.core.validators import MaxValueValidator, MinValueValidator
from django.db import models
from django.db.models import Q
from django.utils import timezone
from django.utils.formats import date_format
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from club.models.club import Competition
from club.models.competition_names import with_competition
from club.models.season import Season

MAX_SITTING = 9


def up_to(day: datetime.date, sitting: int, prefix: str = "") -> Q:
    """Whatever has a `date` and `sitting` no later than these."""
    return Q(**{f"{prefix}date__lt": day}) | Q(**{f"{prefix}date": day, f"{prefix}sitting__lte": sitting})


class Evenings(models.QuerySet["Evening"]):
    def played(self) -> "Evenings":
        return self.filter(status=Evening.Status.PLAYED)

    def to_play(self) -> "Evenings":
        return self.filter(status__in=[Evening.Status.PLANNED, Evening.Status.PUBLISHED])

    def counting(self) -> "Evenings":
        """The evenings that move the ranking."""
        return self.played().filter(counts=True)


class Evening(models.Model):
    """One sitting of a competition."""

    class Status(models.TextChoices):
        PLANNED = "planned", _("planned")
        PUBLISHED = "published", _("line-up published")
        PLAYED = "played", _("played")
        CANCELLED = "cancelled", _("cancelled")

    class Scoring(models.TextChoices):
        PAIRS = "pairs", _("Pairs (percentages)")
        BUTLER = "butler", _("Butler (IMPs)")
        CROSS_IMPS = "cross_imps", _("Cross-IMPs")
        TEAMS = "teams", _("Teams (VP)")

    competition = models.ForeignKey(Competition, models.PROTECT, related_name="evenings", verbose_name=_("competition"))
    season = models.ForeignKey(
        Season, models.PROTECT, related_name="evenings", editable=False, verbose_name=_("season")
    )
    date = models.DateField(_("date"))
    sitting = models.PositiveSmallIntegerField(
        _("sitting"),
        default=1,
        validators=[MinValueValidator(1), MaxValueValidator(MAX_SITTING)],
        help_text=_("1, unless the club plays twice that day."),
    )
    title = models.CharField(_("occasion"), max_length=60, blank=True, help_text=_("For instance: Christmas drive."))
    counts = models.BooleanField(_("counts for the ranking"), default=True)
    rounds = models.PositiveSmallIntegerField(
        _("rounds"),
        null=True,
        blank=True,
        validators=[MinValueValidator(1), MaxValueValidator(30)],
        help_text=_("Only if it differs from the season's setting."),
    )
    status = models.CharField(_("status"), max_length=10, choices=Status, default=Status.PLANNED, editable=False)
    scoring = models.CharField(_("scoring"), max_length=10, choices=Scoring, default=Scoring.PAIRS, editable=False)
    # The number of boards (Butler) or matches (teams) over which the scores are totals.
    divisor = models.PositiveSmallIntegerField(_("boards or matches"), default=1, editable=False)
    # All lines were compared together, and 50% earns the same points in each. Lines that never meet average 50 even
    # when their boards are compared together, and need no such mark.
    across = models.BooleanField(_("scored across the lines"), default=False, editable=False)
    # Raised by every change, so that a script can tell that someone else got there first.
    revision = models.PositiveIntegerField(default=0, editable=False)

    objects = Evenings.as_manager()

    class Meta:
        verbose_name = _("evening")
        verbose_name_plural = _("evenings")
        ordering = ["date", "sitting"]
        constraints = [
            models.UniqueConstraint(
                fields=["competition", "date", "sitting"],
                name="one_evening_a_sitting",
                violation_error_message=_("This competition already has an evening with that date and sitting."),
            ),
            models.CheckConstraint(condition=Q(sitting__gte=1, divisor__gte=1), name="evening_counts_from_one"),
        ]

    def __str__(self) -> str:
        return with_competition(self.label("l j F Y"), self.competition_id)

    def label(self, day_format: str) -> str:
        day = date_format(self.date, day_format)
        if self.sitting == 1:
            return day
        return gettext("%(day)s, sitting %(sitting)s") % {"day": day, "sitting": self.sitting}

    @property
    def deadline(self) -> datetime.datetime:
        """Until when members can sign off and on by themselves."""
        day = self.date - datetime.timedelta(days=self.competition.closes_days_before)
        return datetime.datetime.combine(day, self.competition.closes_at, timezone.get_current_timezone())

    @property
    def is_played(self) -> bool:
        return self.status == self.Status.PLAYED

    @property
    def is_published(self) -> bool:
        """It has a line-up and still awaits its result."""
        return self.status == self.Status.PUBLISHED

    @property
    def is_cancelled(self) -> bool:
        return self.status == self.Status.CANCELLED
