"""What all the director's forms share, and those about a pair or a whole evening."""

from collections.abc import Iterable
from decimal import Decimal
from typing import Any, ClassVar

from django import forms
from django.http import HttpRequest
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from club.formats.board_checks import LARGEST_PENALTY
from club.models import Correction, NumberedPair
from club.scoring.results import PairId
from club.services.scoresheets import StoredBoards
from ranking.services.boards.correcting import Decision, mark_missing_as_not_played, seat_first, set_penalty
from ranking.web.figures import figure, together

SENT_FORM = "form"


class CorrectionForm(forms.Form):
    """A page has several. Each sends its prefix as `form`, and only that one is bound."""

    heading: ClassVar[StrOrPromise]
    layout = "committee/boards/fields.html"
    explanation: StrOrPromise = ""
    usual_reason: ClassVar[StrOrPromise] = ""
    """Filled in beforehand, where it is nearly always the same."""

    def __init__(self, request: HttpRequest, boards: StoredBoards, **initial: Any) -> None:
        is_sent = request.POST.get(SENT_FORM) == self.prefix
        super().__init__(request.POST if is_sent else None, initial=initial, label_suffix="")
        self.boards = boards
        self.fields["reason"] = forms.CharField(
            label=_("Reason"), max_length=200, initial=self.usual_reason, help_text=_("Only the committee sees this.")
        )

    def carry_out(self, decision: Decision) -> list[Correction]:
        raise NotImplementedError

    def offer(self, name: str, choices: Any) -> None:
        field: Any = self.fields[name]
        field.choices = choices

    def offer_pairs(self, name: str, pairs: Iterable[PairId]) -> None:
        """The field then gives a `PairId`."""
        by_label = {str(pair): pair for pair in sorted(pairs)}
        named = ((label, f"{label} {together(self.boards.pairs[pair].players)}") for label, pair in by_label.items())
        self.fields[name] = forms.TypedChoiceField(
            label=self.fields[name].label, choices=[("", ""), *named], coerce=by_label.__getitem__
        )


class Buttons(forms.RadioSelect):
    """A row of large buttons, of which one is pressed."""

    row_class = "keys"


class MissingForm(CorrectionForm):
    prefix = "missing"
    heading = _("Mark all missing results as not played")
    explanation = _("A board that was not played counts for nobody.")
    usual_reason = _("Not played")

    def carry_out(self, decision: Decision) -> list[Correction]:
        return mark_missing_as_not_played(self.boards.evening, decision)


class PenaltyForm(CorrectionForm):
    prefix = "penalty"
    heading = _("Give a penalty")

    penalty = forms.DecimalField(min_value=0, max_value=LARGEST_PENALTY, decimal_places=2, localize=True)

    def __init__(self, request: HttpRequest, boards: StoredBoards, pair: NumberedPair) -> None:
        super().__init__(request, boards, penalty=pair.penalty or None)
        self.pair, field = pair, self.fields["penalty"]
        field.widget.attrs |= {"inputmode": "decimal", "size": 6}
        self.explanation = _("It comes off the score of the evening. With a second penalty, fill in the two together.")
        field.label = _("Penalty, in IMPs") if boards.method.gives_imps else _("Penalty, in percentage points")
        if not boards.method.gives_imps and (total := boards.scored.totals.get(pair.pair_id)):
            tenth = figure(Decimal(10) / total.boards, 2)
            field.help_text = gettext("For this pair, 10%% of the top on one board is %(points)s.") % {"points": tenth}

    def carry_out(self, decision: Decision) -> list[Correction]:
        return set_penalty(self.boards.evening, self.pair.id, self.cleaned_data["penalty"], decision)


class SeatsForm(CorrectionForm):
    prefix = "seats"
    heading = _("Say who sat where")
    explanation = _("This decides who was declarer, dummy and on lead in the members' figures. It moves no score.")

    first = forms.TypedChoiceField(label=_("Sat north or east"), coerce=int, widget=forms.RadioSelect)

    def __init__(self, request: HttpRequest, boards: StoredBoards, pair: NumberedPair) -> None:
        super().__init__(request, boards, first=pair.player1_id)
        self.pair = pair
        self.offer("first", [(player.id, player.name) for player in pair.players])
        del self.fields["reason"]

    def carry_out(self, decision: Decision) -> list[Correction]:
        return seat_first(self.boards.evening, self.pair.id, self.cleaned_data["first"], decision)
