"""The forms for a score that the director gives."""

from collections.abc import Callable, Iterator
from fractions import Fraction
from typing import TypeVar

from django import forms
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from club.models import Correction
from club.scoring.results import Artificial, Assigned, Result, Ruling, Share
from club.scoring.seats import Side
from ranking.admin.director.forms import Buttons
from ranking.admin.director.outcomes import typed_score, typed_weight
from ranking.admin.director.result_forms import ResultForm
from ranking.queries.boards import notation
from ranking.services.boards.edits import with_ruling
from ranking.web.figures import plain

Read = TypeVar("Read")
OWN_PERCENTAGE = "other"
MOST_OUTCOMES = 6


class ArtificialForm(ResultForm):
    prefix = "artificial"
    kind = Correction.Kind.RULING
    heading = _("Award an average (Av+, Av, Av−)")
    explanation = _("For a board that could not be played. Av+ is at least 60 percent, Av is 50 and Av− at most 40.")
    layout = "committee/boards/artificial_fields.html"

    def prepare(self) -> None:
        averages = [(str(award.percentage), text) for award, text in notation.AVERAGES.items()]
        for side in Side:
            label = f"{notation.side_text(side)} {self.result.pair(side)}"
            self.fields[side] = forms.ChoiceField(
                label=label, choices=[*averages, (OWN_PERCENTAGE, _("different"))], widget=Buttons
            )
            self.fields[f"{side}-percentage"] = forms.DecimalField(
                label=gettext("Percentage for %(pair)s") % {"pair": label},
                min_value=0,
                max_value=100,
                decimal_places=2,
                localize=True,
                required=False,
                widget=forms.TextInput({"inputmode": "decimal", "size": 6}),
            )

    def sides(self) -> list[tuple[forms.BoundField, forms.BoundField]]:
        return [(self[side], self[f"{side}-percentage"]) for side in Side]

    def clean(self) -> None:
        for side in Side:
            name = f"{side}-percentage"
            if self.cleaned_data.get(side) != OWN_PERCENTAGE:
                # It is out of sight then.
                self.errors.pop(name, None)
            elif name not in self.errors and self.cleaned_data[name] is None:
                self.add_error(name, gettext("Fill in a percentage."))

    def _award(self, side: Side) -> Artificial:
        chosen = self.cleaned_data[side]
        return Artificial(Fraction(self.cleaned_data[f"{side}-percentage"] if chosen == OWN_PERCENTAGE else chosen))

    def edit(self, result: Result) -> Result:
        return with_ruling(result, Ruling(*map(self._award, Side)))


class AssignedForm(ResultForm):
    prefix = "assigned"
    kind = Correction.Kind.RULING
    heading = _("Assign a score, also weighted or split")
    explanation = _(
        "Write each outcome as 4S+1 N or 3NTx-2 E (with S, H, D, C or NT), or as the score for north-south. "
        "A single outcome needs no weight. Several must add up to 100 for each side."
    )
    layout = "committee/boards/assigned_fields.html"

    def prepare(self) -> None:
        sides = [("", _("both")), *((side.value, notation.side_text(side)) for side in Side)]
        for row in range(1, MOST_OUTCOMES + 1):
            label = gettext("Outcome %(number)s") % {"number": row}
            self.fields[f"outcome{row}"] = forms.CharField(label=label, required=row == 1, max_length=20)
            self.fields[f"weight{row}"] = forms.CharField(label=_("Weight"), required=False, max_length=10)
            self.fields[f"side{row}"] = forms.ChoiceField(label=_("Given to"), required=False, choices=sides)

    def rows(self) -> list[list[forms.BoundField]]:
        names = ("outcome", "weight", "side")
        return [[self[f"{name}{row}"] for name in names] for row in range(1, MOST_OUTCOMES + 1)]

    def clean(self) -> None:
        typed = list(self._typed_shares())
        if self.errors.keys() - {"reason"}:
            return
        awards = []
        for side in Side:
            shares = tuple(share for given_to, share in typed if given_to in ("", side))
            if (total := sum(share.weight for share in shares)) != 1:
                sentence = gettext("The weights for %(side)s add up to %(total)s%%. They must come to 100%%.")
                raise forms.ValidationError(sentence % {"side": notation.side_text(side), "total": plain(100 * total)})
            awards.append(Assigned(shares))
        self.cleaned_data["ruling"] = Ruling(*awards)

    def _typed_shares(self) -> Iterator[tuple[str, Share]]:
        for row in range(1, MOST_OUTCOMES + 1):
            if self.cleaned_data.get(f"outcome{row}") or self.cleaned_data.get(f"weight{row}"):
                score = self._read(f"outcome{row}", lambda text: typed_score(text, self.result.board))
                weight = self._read(f"weight{row}", lambda text: typed_weight(text or "100"))
                if score is not None and weight:
                    yield self.cleaned_data.get(f"side{row}", ""), Share(score, weight)

    def _read(self, name: str, read: Callable[[str], Read]) -> Read | None:
        try:
            return read(self.cleaned_data[name]) if name in self.cleaned_data else None
        except forms.ValidationError as error:
            self.add_error(name, error)
            return None

    def edit(self, result: Result) -> Result:
        return with_ruling(result, self.cleaned_data["ruling"])
