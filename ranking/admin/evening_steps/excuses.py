"""The part of the result step in which a score is set not to count, and to count again."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import Any

from django import forms
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from club.models import Evening, Participation, Player
from club.services.name_matching import Roster
from ranking.admin.evening_steps.desk_forms import button_value
from ranking.queries.player_list import filed


@dataclass(frozen=True)
class Excuse:
    players: list[Player]
    reason: str

    @property
    def value(self) -> str:
        return button_value(self.players)


def halves_of(evening: Evening) -> list[Participation]:
    """Partners stand next to each other."""
    return list(evening.participations.select_related("player").order_by("score_id", "position"))


def excuses_in(halves: Sequence[Participation]) -> list[Excuse]:
    """Partners with the same reason share an entry, so that one tap undoes what one step did."""
    return [
        Excuse([half.player for half in together], reason)
        for (_score, reason), together in groupby(halves, key=lambda half: (half.score_id, half.excuse))
        if reason
    ]


class ExcuseForm(forms.Form):
    prefix = "excuse"
    who = forms.CharField(label=_("Who"), widget=forms.Select)
    reason = forms.CharField(
        label=_("Reason"),
        max_length=Participation._meta.get_field("excuse").max_length,
        help_text=_("The score stays in the result, but does not move their ranking. The reason is not public."),
    )

    def __init__(self, data: Any, halves: Sequence[Participation]) -> None:
        super().__init__(data if self.prefix in data else None, label_suffix="")
        label = Roster.load().label
        pairs = [[half.player for half in both] for _score, both in groupby(halves, key=lambda half: half.score_id)]
        pairs.sort(key=lambda pair: filed(pair[0]))
        players = sorted((half.player for half in halves), key=filed)
        self.fields["who"].widget.choices = [
            ("", ""),
            (gettext("Pairs"), [(button_value(pair), " & ".join(map(label, pair))) for pair in pairs]),
            (gettext("Players"), [(player.id, label(player)) for player in players]),
        ]
