from decimal import Decimal

from django.core.validators import MaxValueValidator, MinValueValidator
from django.db import models
from django.utils.translation import gettext_lazy as _

from club.models.club import Competition
from club.models.competition_names import with_competition
from club.models.player import Player


class Tournament(models.Model):
    """A Swiss tournament. It moves the purse rating, and not the ranking."""

    competition = models.ForeignKey(
        Competition, models.PROTECT, related_name="tournaments", verbose_name=_("competition")
    )
    date = models.DateField(_("date"))
    name = models.CharField(_("name"), max_length=100)
    # The limits keep a stake well below a rating.
    rounds = models.PositiveSmallIntegerField(
        _("Swiss rounds"),
        validators=[MinValueValidator(1), MaxValueValidator(20)],
        help_text=_("Without the play-off."),
    )
    weight = models.DecimalField(
        _("weight"),
        max_digits=4,
        decimal_places=2,
        default=3,
        validators=[MinValueValidator(Decimal("0.01")), MaxValueValidator(40)],
        help_text=_("What an average player pays for each round."),
    )

    class Meta:
        verbose_name = _("tournament")
        verbose_name_plural = _("tournaments")
        ordering = ["date", "id"]
        constraints = [
            models.UniqueConstraint(
                fields=["competition", "date", "name"],
                name="one_tournament_a_name_and_day",
                violation_error_message=_("There is a tournament with that name and date already."),
            )
        ]

    def __str__(self) -> str:
        return with_competition(self.name, self.competition_id)


class TournamentEntry(models.Model):
    """One player's record. The players of a pair or team share an entrant number, and have the same record."""

    tournament = models.ForeignKey(Tournament, models.CASCADE, related_name="entries")
    entrant = models.PositiveIntegerField()
    player = models.ForeignKey(Player, models.PROTECT, related_name="tournament_entries")
    # Earned at the table, play-off included.
    points = models.PositiveSmallIntegerField()
    rounds_played = models.PositiveSmallIntegerField()

    class Meta:
        verbose_name = _("tournament entry")
        verbose_name_plural = _("tournament entries")
        ordering = ["entrant", "id"]
        constraints = [models.UniqueConstraint(fields=["tournament", "player"], name="enters_once")]

    def __str__(self) -> str:
        return f"{self.player}, {self.tournament}"
