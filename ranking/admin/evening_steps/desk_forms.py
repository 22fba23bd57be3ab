"""The small forms at the desk."""

import re
from collections.abc import Iterable, Sequence
from typing import Any

from django import forms
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from club.formats.names import tidy
from club.formats.values import parse_score
from club.models import Holiday, Player
from club.services.name_matching import LooksLikeKnownPlayer, Roster, Written
from club.services.name_questions import SUGGESTIONS
from club.services.refusal import Refusal
from ranking.queries.forecasts import suggested_start_values
from ranking.queries.lineups.proposal import Proposal
from ranking.rules.rounding import mean
from ranking.services.lineups import attendance_desk
from ranking.web.date_fields import DateInput, require_period
from ranking.web.figures import figure, together


def button_value(players: Iterable[Player]) -> str:
    return " ".join(str(player.id) for player in players)


def players_in(value: str, count: int | None = None) -> list[Player]:
    """The players that a button or a choice stands for."""
    ids = [int(word) for word in re.findall(r"[0-9]{1,15}", value)]
    found = Player.objects.in_bulk(ids)
    if not ids or len(found) != len(ids) or count not in (None, len(ids)):
        raise Refusal(gettext("One of these players no longer exists."))
    return [found[each] for each in ids]


def player_choice(label: Any, required: bool = True) -> forms.Field:
    return forms.ModelChoiceField(Player.objects.all(), label=label, required=required)


class DeskForm(forms.Form):
    def __init__(self, data: Any, proposal: Proposal, roster: Roster) -> None:
        # Each form's button bears its prefix, so only the one that was sent is bound.
        super().__init__(data if self.prefix in data else None, label_suffix="")
        self.proposal, self.roster, self.evening = proposal, roster, proposal.evening
        self.fill()

    def fill(self) -> None:
        raise NotImplementedError

    def save(self) -> None:
        raise NotImplementedError

    def offer(self, field: str, players: Iterable[Player], nobody: str = "") -> None:
        """The field still accepts anyone: the service says what is wrong with a player who has just been taken."""
        self.fields[field].widget.choices = [("", nobody), *((each.id, self.roster.label(each)) for each in players)]

    @property
    def without_a_partner(self) -> list[Player]:
        """Whoever rests in a trio can be asked too."""
        return [*self.proposal.singles, *self.proposal.turnout.resting]


class PairingForm(DeskForm):
    prefix = "pairing"
    first = player_choice(_("Player 1"))
    second = player_choice(_("Player 2"))

    def fill(self) -> None:
        for field in self.fields:
            self.offer(field, self.without_a_partner)

    def save(self) -> None:
        attendance_desk.pair_up(self.evening, **self.cleaned_data)


class StartValueField(forms.DecimalField):
    """Takes a comma or a point, whatever the page's language."""

    widget = forms.TextInput({"inputmode": "decimal", "size": 6})

    def __init__(self, help_text: Any = "") -> None:
        super().__init__(
            label=_("Start value"), required=False, min_value=-100, max_value=200, decimal_places=2, help_text=help_text
        )

    def to_python(self, value: Any) -> Any:
        score = parse_score(value or "")
        return super().to_python(value if score is None else score)


class SubstituteForm(DeskForm):
    prefix = "substitute"
    player = player_choice(_("Name"))
    partner = player_choice(_("Plays with"), required=False)
    start_value = StartValueField(_("It replaces the player's points so far. Leave it empty to keep those."))

    def fill(self) -> None:
        free = [each for each in self.roster.by_id.values() if each not in self.proposal.turnout.coming]
        suggested = suggested_start_values(
            self.proposal.lists, [each for each in free if not each.is_member(self.evening.date)]
        )
        hint = gettext("%(name)s (suggested start value: %(value)s)")
        self.fields["player"].widget.choices = [("", "")] + [
            (
                each.id,
                hint % {"name": self.roster.label(each), "value": suggested[each]}
                if each in suggested
                else self.roster.label(each),
            )
            for each in free
        ]
        self.offer("partner", self.without_a_partner, gettext("Nobody yet"))

    def save(self) -> None:
        attendance_desk.add_player(self.evening, **self.cleaned_data)


class GuestForm(DeskForm):
    prefix = "guest"
    name = forms.CharField(label=_("Name"), max_length=100)
    partner = player_choice(_("Plays with"), required=False)
    start_value = StartValueField()
    federation_number = forms.IntegerField(label=_("Federation number"), required=False, min_value=0, max_value=10**15)

    SOMEONE_ELSE = "new"
    lookalikes: Sequence[tuple[int, str]] = ()
    """The known players whom the page asks about, by id and label."""

    def fill(self) -> None:
        self.offer("partner", self.without_a_partner, gettext("Nobody yet"))
        self.fields["start_value"].help_text = self._without_a_start_value()

    def _without_a_start_value(self) -> str:
        """It quotes the very figure that the line-up will use."""
        lists = self.proposal.lists
        placed = {"ranking": figure(lists.newcomer.start_value, 2)}
        if lists.players:
            return gettext("Without one, the guest is placed at %(ranking)s, the club's mean ranking.") % placed
        sentence = gettext(
            "Without one, the guest is placed at %(ranking)s, the middle of line B, since there is no ranking list yet."
        )
        coming = self.proposal.turnout.coming
        if given := [self.proposal.ranking(player) for player in coming if player.id in lists.standings]:
            others = gettext("The start values of those who are coming average %(mean)s.")
            return f"{sentence % placed} {others % {'mean': figure(mean(given), 2)}}"
        return sentence % placed

    @property
    def meant(self) -> str:
        """The answer to who is meant. It lapses when another name is typed."""
        is_same_name = tidy(self.data.get("guest-asked_about", "")) == tidy(self.cleaned_data["name"])
        return str(self.data.get("guest-meant", "")) if is_same_name else ""

    def save(self) -> None:
        guest = self.cleaned_data
        if self.meant not in ("", self.SOMEONE_ELSE):
            # The start value was meant for a newcomer, and would replace what this player has earned.
            attendance_desk.add_player(self.evening, players_in(self.meant, 1)[0], guest["partner"], None)
            return
        written = Written(tidy(guest["name"]), guest["federation_number"] or None)
        try:
            attendance_desk.add_guest(
                self.evening, written, guest["partner"], guest["start_value"], ask_about_lookalikes=not self.meant
            )
        except LooksLikeKnownPlayer as refusal:
            self.lookalikes = [(player.id, self.roster.label(player)) for player in refusal.players[:SUGGESTIONS]]
            raise


class HolidayForm(DeskForm):
    prefix = "holiday"
    who = forms.CharField(label=_("Who"), widget=forms.Select)
    starts_on = forms.DateField(label=_("First day"), widget=DateInput)
    ends_on = forms.DateField(label=_("Last day"), widget=DateInput)

    def fill(self) -> None:
        pairs = sorted(self.proposal.turnout.pairs_and_trios, key=lambda pair: pair[0].sort_key)
        players = [player for player in self.roster.by_id.values() if not player.has_left(self.evening.date)]
        self.initial["starts_on"] = self.evening.date
        self.fields["who"].widget.choices = [
            ("", ""),
            (gettext("Pairs"), [(button_value(pair), together(pair)) for pair in pairs]),
            (gettext("Players"), [(player.id, self.roster.label(player)) for player in players]),
        ]

    def clean(self) -> None:
        require_period(self, "starts_on", "ends_on")

    def save(self) -> None:
        days = {name: self.cleaned_data[name] for name in ("starts_on", "ends_on")}
        attendance_desk.save_holidays(
            [Holiday(player=player, **days) for player in players_in(self.cleaned_data["who"])]
        )
