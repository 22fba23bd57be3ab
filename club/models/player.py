import datetime
from collections.abc import Collection
from typing import Any

from django.conf import settings
from django.core.validators import MinValueValidator
from django.db import models
from django.db.models import F, Q
from django.utils import translation
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from club.formats.names import Name
from club.models.club import Competition
from club.models.competition_names import with_competition
from club.models.fields import FoldedNameField
from club.models.imports import ResultImport
from club.models.publicity import is_public, mask_fields, with_real_names


class Player(models.Model):
    """Someone who plays at the club. A player is not a login, and two players may have the same name."""

    first_name = models.CharField(_("first name"), max_length=60, blank=True)
    infix = models.CharField(_("infix"), max_length=30, blank=True)
    surname = models.CharField(_("surname"), max_length=100)
    sort_key = FoldedNameField(editable=False)
    federation_number = models.PositiveBigIntegerField(
        _("federation number"), null=True, blank=True, unique=True, validators=[MinValueValidator(1)]
    )
    is_guest = models.BooleanField(_("guest"), default=False, help_text=_("A guest has a ranking, but is not listed."))
    joined_on = models.DateField(
        _("member since"), null=True, blank=True, help_text=_("Before this day the player counts as a guest.")
    )
    left_on = models.DateField(
        _("left on"), null=True, blank=True, help_text=_("From this day the player is no longer listed.")
    )
    needs_fixed_table = models.BooleanField(
        _("needs a fixed table"), default=False, help_text=_("Gets a pair number that stays at one table.")
    )
    email = models.EmailField(
        _("e-mail address"), blank=True, help_text=_("For confirmations and a lost link. It is never public.")
    )
    hides_name = models.BooleanField(
        _("hide the name"), default=False, help_text=_("Public pages and downloads show a number instead.")
    )
    # Undoing that import removes the player too. An edit or a member list clears this: the player is then wanted.
    added_by = models.ForeignKey(ResultImport, models.SET_NULL, related_name="added_players", null=True, editable=False)

    class Meta:
        verbose_name = _("player")
        verbose_name_plural = _("players")
        ordering = ["sort_key", "id"]
        constraints = [
            models.CheckConstraint(
                condition=Q(joined_on=None) | Q(left_on=None) | Q(left_on__gte=F("joined_on")),
                name="leaves_after_joining",
                violation_error_message=_("A member cannot leave before joining."),
            )
        ]

    def __str__(self) -> str:
        return self.name

    def save(self, *args: Any, **options: Any) -> None:
        if self.is_masked:
            raise RuntimeError("Saving a masked player would store the alias over the name; see `with_real_names`.")
        super().save(*args, **options)

    @property
    def name(self) -> str:
        return str(Name(self.first_name, self.infix, self.surname))

    @property
    def surname_first(self) -> str:
        given = f"{self.first_name} {self.infix}".strip()
        return f"{self.surname}, {given}" if given else self.name

    @property
    def filing_key(self) -> str:
        """The order of a list by name, in which masked names come last."""
        return self.sort_key

    @property
    def alias(self) -> str:
        return gettext("Anonymous %(number)s") % {"number": self.id}

    @property
    def erased_name(self) -> str:
        """What erasing stores as the surname: the alias, in the club's language."""
        with translation.override(settings.LANGUAGE_CODE):
            return self.alias

    @property
    def is_erased(self) -> bool:
        # A masked name reads as the alias too.
        with with_real_names():
            return self.surname.endswith(f" {self.id}") and self.name == self.erased_name

    @property
    def is_masked(self) -> bool:
        return is_public.get() and self.hides_name

    def has_left(self, day: datetime.date) -> bool:
        return self.left_on is not None and self.left_on <= day

    def is_member(self, day: datetime.date) -> bool:
        return not self.is_guest and (self.joined_on or day) <= day and not self.has_left(day)


mask_fields(
    Player,
    first_name=lambda player: "",
    infix=lambda player: "",
    surname=lambda player: player.alias,
    # A masked name goes last: its place in the alphabet would give it away.
    sort_key=lambda player: f"\N{REPLACEMENT CHARACTER}{player.id:012}",
    federation_number=lambda player: None,
    email=lambda player: "",
)

Pair = tuple[Player, Player]


class RegularPairs(models.QuerySet["RegularPair"]):
    def during(self, first_day: datetime.date, last_day: datetime.date | None) -> "RegularPairs":
        return self.filter(Q(ends_on=None) | Q(ends_on__gte=first_day), starts_on__lte=last_day or datetime.date.max)

    def of(self, player: Player) -> "RegularPairs":
        return self.filter(Q(player1=player) | Q(player2=player) | Q(player3=player))

    def with_any_of(self, players: Collection[Player | int]) -> "RegularPairs":
        return self.filter(Q(player1__in=players) | Q(player2__in=players) | Q(player3__in=players))


class RegularPair(models.Model):
    """Two players who usually play together in a competition, or a trio of whom two play each evening."""

    competition = models.ForeignKey(Competition, models.PROTECT, related_name="pairs", verbose_name=_("competition"))
    player1 = models.ForeignKey(Player, models.PROTECT, related_name="+", verbose_name=_("player 1"))
    player2 = models.ForeignKey(Player, models.PROTECT, related_name="+", verbose_name=_("player 2"))
    player3 = models.ForeignKey(
        Player,
        models.PROTECT,
        related_name="+",
        null=True,
        blank=True,
        verbose_name=_("player 3"),
        help_text=_("Only for a trio: three players who take turns, and count as one pair."),
    )
    starts_on = models.DateField(_("first day"))
    ends_on = models.DateField(_("last day"), null=True, blank=True)

    objects = RegularPairs.as_manager()

    class Meta:
        verbose_name = _("regular pair")
        verbose_name_plural = _("regular pairs")
        ordering = ["player1__sort_key", "-starts_on"]
        constraints = [
            models.CheckConstraint(
                condition=~Q(player1=F("player2")),
                name="pair_of_two",
                violation_error_message=_("Choose two different players."),
            ),
            models.CheckConstraint(
                condition=Q(player3=None) | ~(Q(player3=F("player1")) | Q(player3=F("player2"))),
                name="trio_of_three",
                violation_error_message=_("Choose three different players."),
            ),
            models.CheckConstraint(
                condition=Q(ends_on=None) | Q(ends_on__gte=F("starts_on")),
                name="pair_ends_after_start",
                violation_error_message=_("The last day cannot lie before the first."),
            ),
        ]

    def __str__(self) -> str:
        return with_competition(" & ".join(player.name for player in self.players), self.competition_id)

    @property
    def players(self) -> tuple[Player, ...]:
        return (self.player1, self.player2, self.player3) if self.player3 else (self.player1, self.player2)

    @property
    def player_ids(self) -> tuple[int, ...]:
        return tuple(each for each in (self.player1_id, self.player2_id, self.player3_id) if each)
