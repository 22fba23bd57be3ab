"""What a recalculation writes. All of it can be thrown away and rebuilt from the facts."""

import datetime
from decimal import Decimal

from django.db import models
from django.db.models import Max

from club.models import Evening, Player, Score, Season
from club.models.evening import up_to
from ranking.rules.rolling_mean import RecentPoints

BEFORE_PLAY = 0


class Points(models.Model):
    is_bookkeeping = True

    score = models.OneToOneField(Score, models.CASCADE, primary_key=True, related_name="points")
    value = models.DecimalField(max_digits=12, decimal_places=1)

    def __str__(self) -> str:
        return str(self.value)


class LineSummary(models.Model):
    """One line of an evening that counts."""

    is_bookkeeping = True

    evening = models.ForeignKey(Evening, models.CASCADE, related_name="line_summaries")
    line = models.CharField(max_length=1)
    average = models.DecimalField(max_digits=12, decimal_places=2)
    # What 50 percent earned, if that came from the whole field and not from this line.
    field_base = models.DecimalField(max_digits=12, decimal_places=2, null=True)
    had_sit_out = models.BooleanField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["evening", "line"], name="one_summary_a_line")]

    def __str__(self) -> str:
        return f"{self.line}: {self.average}"


class Standings(models.QuerySet["Standing"]):
    def as_of(self, season: Season, day: datetime.date, sitting: int) -> "Standings":
        """Each player's last row. A season's rows are cut from the end and appended, so their ids are in time order."""
        so_far = self.filter(up_to(day, sitting), season=season)
        return self.filter(id__in=so_far.values("player").annotate(last=Max("id")).values("last"))


class Standing(models.Model):
    """A player's ranking from some moment on: a season's opening, a start value, an evening played, or a penalty.

    A season opens with a row for everyone who has a ranking, and each row holds all recent points. So neither a page
    nor a recalculation has to look further back than one season.
    """

    is_bookkeeping = True

    season = models.ForeignKey(Season, models.CASCADE, related_name="standings")
    player = models.ForeignKey(Player, models.CASCADE, related_name="standings")
    date = models.DateField()
    # BEFORE_PLAY for an opening or a start value.
    sitting = models.PositiveSmallIntegerField()
    ranking = models.DecimalField(max_digits=12, decimal_places=2)
    change = models.DecimalField(max_digits=12, decimal_places=2, null=True)
    # The year of the last season in which the player played, which decides who is listed.
    active_in = models.PositiveSmallIntegerField(null=True)
    start_value = models.DecimalField(max_digits=12, decimal_places=2)
    brought = models.JSONField()
    earned_tenths = models.JSONField()
    # In a season's opening row: what `recentre` has added to all points, if anything.
    shift = models.DecimalField(max_digits=12, decimal_places=1, null=True)

    objects = Standings.as_manager()

    def __str__(self) -> str:
        return f"{self.player}: {self.ranking}"

    @property
    def recent_points(self) -> RecentPoints:
        return RecentPoints(self.start_value, tuple(map(Decimal, self.brought)), tuple(self.earned_tenths))


class SeasonLeaders(models.Model):
    """Who leads a season's championship, so that the archive need not work out every open season at each visit."""

    is_bookkeeping = True

    season = models.OneToOneField(Season, models.CASCADE, primary_key=True, related_name="leaders")
    # For each leading player a list of one id, and for each leading pair a list of two.
    player_ids = models.JSONField()

    def __str__(self) -> str:
        return str(self.season)
