"""The table of card play on the page of a player or a pair."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

from django.utils.translation import gettext as _

from club.models import Evening, Player
from ranking.queries.card_play import Role, percentages_by_role
from ranking.rules.rounding import mean

# One board's percentage varies by about 30 points, so by luck alone a mean of fewer is easily 5 points off.
ENOUGH_BOARDS = 40


@dataclass(frozen=True)
class Row:
    label: str
    percentages: list[Fraction]

    @property
    def boards(self) -> int:
        return len(self.percentages)

    @property
    def mean(self) -> Fraction:
        return mean(self.percentages)

    @property
    def has_few_boards(self) -> bool:
        return 0 < self.boards < ENOUGH_BOARDS


@dataclass(frozen=True)
class CardPlay:
    groups: list[list[Row]]
    """Playing, and defending: first the side's figure, which holds whoever sat where, and then its two roles."""
    enough_boards: int = ENOUGH_BOARDS

    @property
    def has_few_boards(self) -> bool:
        return any(row.has_few_boards for group in self.groups for row in group)


def card_play(players: Sequence[Player], evenings: Sequence[Evening]) -> CardPlay | None:
    if not (percentages := percentages_by_role(players, evenings)):
        return None
    labels = _labels(players)

    def group(label: str, *roles: Role) -> list[Row]:
        rows = [Row(labels[role], percentages.get(role, [])) for role in roles]
        return [Row(label, [each for row in rows for each in row.percentages]), *rows]

    return CardPlay(
        [
            group(_("Played, as a pair"), Role.DECLARER, Role.DUMMY),
            group(_("Defended, as a pair"), Role.ON_LEAD, Role.IN_DEFENCE),
        ]
    )


def _labels(players: Sequence[Player]) -> dict[Role, str]:
    if len(players) == 1:
        return {
            Role.DECLARER: _("As declarer"),
            Role.DUMMY: _("As dummy"),
            Role.ON_LEAD: _("On lead"),
            Role.IN_DEFENCE: _("In defence, partner on lead"),
        }
    one, other = ({"name": player.name} for player in players)
    declarer, on_lead = _("Declarer: %(name)s"), _("On lead: %(name)s")
    return {
        Role.DECLARER: declarer % one,
        Role.DUMMY: declarer % other,
        Role.ON_LEAD: on_lead % one,
        Role.IN_DEFENCE: on_lead % other,
    }
