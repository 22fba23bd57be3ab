"""The forms that say what happened at a table."""

from dataclasses import replace
from typing import Any, ClassVar

from django import forms
from django.http import HttpRequest
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from club.formats.limits import MAX_BOARD_NUMBER
from club.models import Correction
from club.scoring.cards import RANKS, SUITS, Card, Strain
from club.scoring.contracts import BOOK, PASSED_OUT, TRICKS_IN_A_DEAL, Contract
from club.scoring.results import Result
from club.scoring.seats import Seat
from club.services.scoresheets import StoredBoards
from ranking.admin.director.forms import Buttons, CorrectionForm
from ranking.admin.director.outcomes import typed_score
from ranking.queries.boards import notation
from ranking.services.boards import edits
from ranking.services.boards.correcting import Decision, add_result, correct_results
from ranking.web.bridge import suits

Kind = Correction.Kind
WRONGLY_ENTERED = _("Entered wrongly")
MOST_OVERTRICKS = TRICKS_IN_A_DEAL - BOOK - 1


class ResultForm(CorrectionForm):
    """About one table result."""

    kind: ClassVar[Kind] = Kind.RESULT

    def __init__(self, request: HttpRequest, boards: StoredBoards, result_id: int) -> None:
        super().__init__(request, boards)
        self.result_id, self.result = result_id, boards.results[result_id]
        self.prepare()

    @classmethod
    def applies_to(cls, result: Result) -> bool:
        return True

    def prepare(self) -> None:
        """Fit the fields to the result."""

    def edit(self, result: Result) -> Result:
        raise NotImplementedError

    def result_ids(self) -> list[int]:
        return [self.result_id]

    def carry_out(self, decision: Decision) -> list[Correction]:
        return correct_results(self.boards.evening, self.result_ids(), self.kind, self.edit, decision)


class PlayFields(CorrectionForm):
    level = forms.TypedChoiceField(label=_("Level"), choices=[(n, n) for n in range(1, 8)], coerce=int, widget=Buttons)
    strain = forms.TypedChoiceField(label=_("Strain"), coerce=Strain, widget=Buttons)
    doubles = forms.TypedChoiceField(
        label=_("Doubled"), choices=[(0, _("no")), (1, "x"), (2, "xx")], initial=0, coerce=int, widget=Buttons
    )
    declarer = forms.TypedChoiceField(label=_("Declarer"), coerce=Seat, widget=Buttons)
    overtricks = forms.TypedChoiceField(label=_("Tricks over or under"), coerce=int)
    lead = forms.TypedChoiceField(label=_("Lead"), coerce=Card.from_code, empty_value=None, required=False)

    def offer_play(self) -> None:
        self.offer("strain", [(strain.value, suits(notation.strain_text(strain))) for strain in Strain])
        self.offer("declarer", [(seat.value, notation.seat_name(seat)) for seat in Seat])
        counts = range(MOST_OVERTRICKS, -TRICKS_IN_A_DEAL - 1, -1)
        self.offer(
            "overtricks", [("", ""), *((n, notation.score_text(n) if n else gettext("= (made)")) for n in counts)]
        )
        cards = [Card(suit, rank) for suit in SUITS for rank in (*RANKS, "")]
        self.offer("lead", [("", gettext("not noted")), *((str(card), notation.card_text(card)) for card in cards)])

    def clean(self) -> None:
        if {"level", "overtricks"} <= self.cleaned_data.keys() and not 0 <= self.tricks <= TRICKS_IN_A_DEAL:
            sentence = gettext("That would be %(tricks)s tricks, and a board has 13.")
            self.add_error("overtricks", sentence % {"tricks": self.tricks})

    @property
    def tricks(self) -> int:
        return BOOK + int(self.cleaned_data["level"] + self.cleaned_data["overtricks"])

    def edit(self, result: Result) -> Result:
        chosen = self.cleaned_data
        contract = Contract(chosen["level"], chosen["strain"], chosen["doubles"])
        return edits.with_play(result, contract, chosen["declarer"], self.tricks, chosen["lead"])


class PlayForm(PlayFields, ResultForm):
    prefix = "play"
    heading = _("Correct the contract or the tricks")
    usual_reason = WRONGLY_ENTERED

    def prepare(self) -> None:
        self.offer_play()
        result, contract = self.result, self.result.contract
        initial: dict[str, Any] = {"declarer": result.declarer, "lead": str(result.lead or "")}
        if contract and contract != PASSED_OUT:
            initial |= {"level": contract.level, "strain": contract.strain, "doubles": contract.doubles}
            initial["overtricks"] = None if result.tricks is None else result.tricks - contract.tricks_needed
        if result.ruling:
            self.explanation = _("What you enter here takes the place of the director's score.")
        elif not result.counts:
            initial["reason"] = _("Not entered at the table")
        self.initial = initial


class AddForm(PlayFields):
    prefix = "add"
    heading = _("Add a result")
    explanation = _("For a table that the traveller lacks. Once it is there, it can be corrected like any other.")
    usual_reason = _("Not entered at the table")

    board = forms.IntegerField(label=_("Board"), min_value=1, max_value=MAX_BOARD_NUMBER)
    north_south = forms.ChoiceField(label=_("North-south"))
    east_west = forms.ChoiceField(label=_("East-west"))

    def __init__(self, request: HttpRequest, boards: StoredBoards, line: str) -> None:
        super().__init__(request, boards, board=request.GET.get("spel"))
        self.order_fields(["board", "north_south", "east_west"])
        self.offer_play()
        for name in ("north_south", "east_west"):
            self.offer_pairs(name, (pair for pair in boards.pairs if pair.line == line))

    def carry_out(self, decision: Decision) -> list[Correction]:
        chosen = self.cleaned_data
        table = Result(chosen["board"], chosen["north_south"], chosen["east_west"])
        return add_result(self.boards.evening, self.edit(table), decision)


class NoContractForm(ResultForm):
    prefix = "other"
    heading = _("Not played, passed out, or only a score")

    what = forms.ChoiceField(
        label=_("What happened"),
        choices=[("skipped", _("Not played")), ("passed", _("Passed out")), ("score", _("Only the score is known"))],
        widget=forms.RadioSelect,
    )
    score = forms.CharField(
        label=_("Score for north-south"), help_text=_("With a minus if east-west scored."), required=False
    )

    def clean(self) -> None:
        what, text = self.cleaned_data.get("what"), self.cleaned_data.get("score", "")
        if what == "score":
            try:
                self.cleaned_data["score"] = typed_score(text, self.result.board)
            except forms.ValidationError as error:
                self.add_error("score", error)
        elif what and text:
            self.add_error("score", gettext("Leave this empty, or choose that only the score is known."))

    def edit(self, result: Result) -> Result:
        if self.cleaned_data["what"] == "score":
            return edits.with_bare_score(result, self.cleaned_data["score"])
        return edits.as_passed_out(result) if self.cleaned_data["what"] == "passed" else edits.as_not_played(result)


class DirectionsForm(ResultForm):
    prefix = "directions"
    kind = Kind.DIRECTIONS
    heading = _("The pairs sat the other way round")
    usual_reason = _("Sat the other way round")

    whole_round = forms.BooleanField(required=False)

    def prepare(self) -> None:
        sentence = gettext("%(east_west)s held the cards of north-south. The contract and the declarer's seat stay.")
        self.explanation = sentence % {"east_west": self.result.east_west}
        if others := [self.boards.results[each].board for each in self._same_round() if each != self.result_id]:
            sentence = gettext("Also on their other boards of this round (%(boards)s)")
            self.fields["whole_round"].label = sentence % {"boards": ", ".join(map(str, others))}
        else:
            del self.fields["whole_round"]

    def _same_round(self) -> list[int]:
        table = (self.result.north_south, self.result.east_west, self.result.round)
        results = self.boards.results.items()
        return [result_id for result_id, each in results if (each.north_south, each.east_west, each.round) == table]

    def result_ids(self) -> list[int]:
        return self._same_round() if self.cleaned_data.get("whole_round") else [self.result_id]

    def edit(self, result: Result) -> Result:
        return edits.with_pairs_swapped(result)


class DeclarerForm(ResultForm):
    prefix = "declarer"
    kind = Kind.DECLARER
    heading = _("The other side was declarer")
    explanation = _("The pairs sat as noted, but the score went to the wrong side.")
    usual_reason = WRONGLY_ENTERED

    declarer = forms.TypedChoiceField(label=_("The real declarer"), coerce=Seat, widget=Buttons)

    @classmethod
    def applies_to(cls, result: Result) -> bool:
        return bool(result.score) and result.ruling is None

    def prepare(self) -> None:
        if noted := self.result.declarer:
            self.offer("declarer", [(seat.value, notation.seat_name(seat)) for seat in Seat if seat.side != noted.side])
        else:
            del self.fields["declarer"]

    def edit(self, result: Result) -> Result:
        return edits.with_other_side_declaring(result, self.cleaned_data.get("declarer"))


class FouledForm(ResultForm):
    prefix = "fouled"
    kind = Kind.FOULED
    heading = _("The cards lay wrongly (fouled board)")
    explanation = _("Tables that played the wrong cards are compared only with each other.")

    is_fouled = forms.BooleanField(label=_("This table played the wrong cards"), required=False, initial=True)

    def edit(self, result: Result) -> Result:
        return replace(result, is_fouled=self.cleaned_data["is_fouled"])
