from django.db import models
from django.db.models import F, Q
from django.utils.translation import gettext_lazy as _

from club.models.evening import Evening
from club.models.player import Player

# Without the selector after it, a phone draws a suit as an emoji.
_SUITS = {code: f"{symbol}\N{VARIATION SELECTOR-15}" for code, symbol in zip("CDHS", "♣♦♥♠", strict=True)}
SLAM_CONTRACTS = [
    *((f"6{code}", f"6{symbol}") for code, symbol in _SUITS.items()),
    ("6NT", _("6NT")),
    *((f"7{code}", f"7{symbol}") for code, symbol in _SUITS.items()),
    ("7NT", _("7NT")),
]


class TypedSlam(models.Model):
    """A slam that the committee has noted, because no board tells of it.

    It refers to the players and not to their score, since every correction replaces the scores. Its line is the one in
    which they played together; `ranking.queries.typed_slams` says when it counts.
    """

    evening = models.ForeignKey(Evening, models.CASCADE, related_name="typed_slams", verbose_name=_("evening"))
    player1 = models.ForeignKey(Player, models.PROTECT, related_name="+", verbose_name=_("player 1"))
    player2 = models.ForeignKey(Player, models.PROTECT, related_name="+", verbose_name=_("player 2"))
    contract = models.CharField(_("contract"), max_length=3, choices=SLAM_CONTRACTS)
    made = models.BooleanField(_("made"))
    board = models.PositiveSmallIntegerField(_("board"), null=True, blank=True)

    class Meta:
        verbose_name = _("typed slam")
        verbose_name_plural = _("typed slams")
        ordering = ["id"]
        # Whoever may change a result may type its slams.
        default_permissions = ()
        constraints = [models.CheckConstraint(condition=~Q(player1=F("player2")), name="slam_of_two_players")]

    def __str__(self) -> str:
        return f"{self.get_contract_display()}, {self.player1} & {self.player2}"

    @property
    def players(self) -> tuple[Player, Player]:
        return self.player1, self.player2

    @property
    def partners(self) -> frozenset[int]:
        return frozenset((self.player1_id, self.player2_id))
