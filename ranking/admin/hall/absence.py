"""The director's page for a pair that comes late or leaves early."""

from django import forms
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from club.models import Correction
from club.services.scoresheets import StoredBoards
from ranking.admin.director.forms import CorrectionForm
from ranking.admin.director.frame import director_page, director_view, with_forms
from ranking.services.boards.correcting import BoardsAreGone, Decision
from ranking.services.hall.absences import note_absence


class AbsenceForm(CorrectionForm):
    prefix = "absence"
    heading = _("A pair misses some rounds")
    explanation = _("Results that are in stay as they are. The tables skip the boards that you settle here.")
    usual_reason = _("Absent")

    pair = forms.ChoiceField(label=_("Pair"))
    first = forms.TypedChoiceField(label=_("First round that it misses"), coerce=int)
    last = forms.TypedChoiceField(label=_("Last round that it misses"), coerce=int)
    counts_as = forms.ChoiceField(
        label=_("Those boards"),
        choices=[
            ("nothing", _("count for nobody")),
            ("averages", _("give this pair average minus, and its opponents average plus")),
        ],
        initial="nothing",
        widget=forms.RadioSelect,
    )

    def __init__(self, request: HttpRequest, boards: StoredBoards) -> None:
        super().__init__(request, boards)
        self.offer_pairs("pair", boards.pairs)
        rounds = sorted({result.round for result in boards.results.values() if result.round})
        for name in ("first", "last"):
            self.offer(name, [("", ""), *((number, number) for number in rounds)])

    def clean(self) -> None:
        first, last = self.cleaned_data.get("first"), self.cleaned_data.get("last")
        if first and last and last < first:
            self.add_error("last", gettext("The last round cannot come before the first."))

    def carry_out(self, decision: Decision) -> list[Correction]:
        chosen = self.cleaned_data
        pair, rounds = chosen["pair"], range(chosen["first"], chosen["last"] + 1)
        return note_absence(self.boards.evening, pair, rounds, chosen["counts_as"] == "averages", decision)


@director_view
def absence(request: HttpRequest, boards: StoredBoards) -> HttpResponse:
    if not boards:
        raise BoardsAreGone
    form, title = AbsenceForm(request, boards), _("A pair comes late or leaves early")
    return with_forms(
        request, [form], lambda reasons: director_page(request, boards, "absence", title, reasons=reasons, form=form)
    )
