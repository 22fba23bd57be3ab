"""The card, at the desk and beside the result, on which the penalty for staying away is given and taken back."""

from collections.abc import Callable
from dataclasses import dataclass
from decimal import Decimal
from functools import cached_property, wraps

from django.contrib import messages
from django.contrib.auth.decorators import permission_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils.translation import gettext as _

from club.models import Evening, Player
from club.services.name_matching import Roster
from club.services.refusal import Refusal
from ranking.admin.evening_steps.desk_forms import players_in
from ranking.queries.lineups.absentees import unannounced_absentees
from ranking.queries.lineups.proposal import Proposal
from ranking.queries.no_shows import no_shows_by_evening
from ranking.queries.player_list import filed
from ranking.rules.no_shows import penalty_points
from ranking.services.lineups.no_shows import give_penalty, take_back_penalty

GIVE, TAKE_BACK = "give_penalty", "take_back_penalty"
StepView = Callable[[HttpRequest, int], HttpResponse]


@dataclass(frozen=True)
class Absentee:
    player: Player
    name: str
    has_penalty: bool
    points: Decimal | None
    """What the penalty comes to. None for someone who is in the result after all, or has no ranking."""
    has_played: bool


class NoShowCard:
    """It reads nothing until a page shows it."""

    def __init__(self, evening: Evening) -> None:
        self.evening = evening

    @cached_property
    def penalty(self) -> int:
        """0 where the card has no place."""
        evening = self.evening
        is_possible = evening.counts and not (evening.is_cancelled or evening.season.closed)
        return evening.season.ruleset.no_show_penalty if is_possible else 0

    @cached_property
    def absentees(self) -> list[Absentee]:
        """By name, so that a row stays under the finger when it is tapped."""
        given = set(no_shows_by_evening([self.evening])[self.evening.id])
        offered = unannounced_absentees(self._proposal) & self._proposal.lists.standings.keys()
        players = sorted((self._roster.by_id[each] for each in given | offered), key=filed)
        return [
            Absentee(each, self._roster.label(each), each.id in given, self._points(each), each.id in self._played)
            for each in players
        ]

    @cached_property
    def others(self) -> list[tuple[int, str]]:
        """Everyone else who could get the penalty."""
        taken = self._played | {each.player.id for each in self.absentees}
        ranked = sorted((each.player for each in self._proposal.lists.standings.values()), key=filed)
        return [
            (player.id, self._roster.label(player))
            for player in ranked
            if player.id not in taken and not player.has_left(self.evening.date)
        ]

    def _points(self, player: Player) -> Decimal | None:
        lists = self._proposal.lists
        if player.id in self._played or player.id not in lists.standings:
            return None
        return penalty_points(lists.rules, lists.recent_points(player))

    @cached_property
    def _proposal(self) -> Proposal:
        return Proposal(self.evening)

    @cached_property
    def _roster(self) -> Roster:
        return Roster.load()

    @cached_property
    def _played(self) -> set[int]:
        return set(self.evening.participations.values_list("player", flat=True))


def takes_no_shows(step: StepView) -> StepView:
    """For a step that shows the card. Like the desk's other forms, the card is sent to the step's own address."""

    @wraps(step)
    def respond(request: HttpRequest, evening_id: int) -> HttpResponse:
        is_from_card = GIVE in request.POST or TAKE_BACK in request.POST
        return _tap(request, evening_id) if is_from_card else step(request, evening_id)

    return respond


@permission_required("club.change_attendance", raise_exception=True)
def _tap(request: HttpRequest, evening_id: int) -> HttpResponse:
    evening = get_object_or_404(Evening, id=evening_id)
    button, act = (GIVE, give_penalty) if GIVE in request.POST else (TAKE_BACK, take_back_penalty)
    try:
        if not request.POST[button]:
            raise Refusal(_("Choose who stayed away."))
        act(evening, *players_in(request.POST[button], 1))
    except Refusal as refusal:
        messages.error(request, " ".join(map(str, refusal.reasons)))
        return redirect(request.path)
    return redirect(f"{request.path}#no-shows")
