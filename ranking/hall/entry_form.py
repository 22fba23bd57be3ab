"""What North taps: one choice for each question, and nothing to type."""

from collections.abc import Iterable
from functools import partial
from hashlib import sha256
from typing import Any

from django import forms
from django.utils.translation import gettext as _

from club.scoring.cards import RANKS, SUITS, Card, Strain
from club.scoring.contracts import TRICKS_IN_A_DEAL, Contract
from club.scoring.seats import Seat
from ranking.services.boards.edits import as_not_played, as_passed_out, with_play
from ranking.services.hall.entering import Edit

BIDS = [Contract(level, strain) for level in range(1, 8) for strain in Strain]
DOUBLES = ("", "X", "XX")
WITHOUT_PLAY: dict[str, Edit] = {"passed": as_passed_out, "skipped": as_not_played}


class OneOf(forms.Field):
    """Unlike a `ChoiceField`, it does not copy all its choices for every request."""

    def __init__(self, values: Iterable[object]) -> None:
        super().__init__(required=False)
        self.allowed = {"", *map(str, values)}

    def clean(self, value: str | None) -> str:
        if (chosen := value or "") not in self.allowed:
            raise forms.ValidationError(forms.ChoiceField.default_error_messages["invalid_choice"] % {"value": chosen})
        return chosen


class EntryForm(forms.Form):
    """It is sent in the address, so that reloading or giving the code again loses nothing."""

    seen = forms.IntegerField(min_value=0)
    instead = OneOf(WITHOUT_PLAY)
    bid = OneOf(BIDS)
    # Doubling goes with the declarer, so that it takes no tap of its own and cannot be passed by.
    declarer = OneOf(f"{seat}{doubles}" for seat in Seat for doubles in DOUBLES)
    suit = OneOf(SUITS)
    rank = OneOf(RANKS)
    made = forms.IntegerField(required=False)

    def clean(self) -> dict[str, Any]:
        chosen = self.cleaned_data
        if not self.errors and not chosen["instead"]:
            if not (chosen["bid"] and chosen["declarer"]) or chosen["made"] is None:
                raise forms.ValidationError(_("Choose the contract, the declarer and the result."))
            if not 0 <= self._tricks <= TRICKS_IN_A_DEAL:
                raise forms.ValidationError(_("That result is not possible in this contract."))
        return chosen

    @property
    def _contract(self) -> Contract:
        return Contract.from_code(self.cleaned_data["bid"] + self.cleaned_data["declarer"][1:])

    @property
    def _tricks(self) -> int:
        return self._contract.tricks_needed + int(self.cleaned_data["made"])

    @property
    def edit(self) -> Edit:
        chosen = self.cleaned_data
        if chosen["instead"]:
            return WITHOUT_PLAY[chosen["instead"]]
        lead = Card(Strain(chosen["suit"]), chosen["rank"]) if chosen["suit"] else None
        declarer = Seat(chosen["declarer"][0])
        return partial(with_play, contract=self._contract, declarer=declarer, tricks=self._tricks, lead=lead)

    def token(self, phone: str, result_id: int) -> str:
        """It follows from what is sent, so a double tap, Back and a retry all give the same one."""
        return sha256(repr((phone, result_id, self.cleaned_data)).encode()).hexdigest()[:32]
