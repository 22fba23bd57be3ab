"""The page on which the committee types the slams of an evening without boards."""

from collections.abc import Sequence
from typing import Any

from django import forms
from django.contrib import messages
from django.contrib.auth.decorators import permission_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from club.formats.values import parse_whole_number
from club.models import Evening
from club.models.typed_slam import SLAM_CONTRACTS, TypedSlam
from club.services.name_matching import Roster
from club.services.refusal import Refusal
from ranking.admin.base import committee_page
from ranking.admin.evening_steps.desk_forms import button_value, players_in
from ranking.queries.player_list import filed
from ranking.queries.slams import slams_of
from ranking.queries.typed_slams import pairs_to_type_for
from ranking.services.results.typed_slams import add_slam, remove_slam

MADE, DOWN = "made", "down"


class SlamForm(forms.Form):
    # Not a choice field: the service can say why a pair from an older page is no longer one.
    pair = forms.CharField(label=_("Pair"), widget=forms.Select)
    contract = forms.ChoiceField(label=_("Contract"), choices=SLAM_CONTRACTS, widget=forms.RadioSelect)
    outcome = forms.ChoiceField(
        label=_("How did it go?"),
        choices=[(MADE, _("made")), (DOWN, _("went down"))],
        initial=MADE,
        widget=forms.RadioSelect,
    )
    board = forms.IntegerField(label=_("Board, if you know it"), required=False, min_value=1, max_value=999)

    def __init__(self, data: Any, evening: Evening) -> None:
        super().__init__(data, label_suffix="")
        self.evening, self.lines = evening, _pairs_by_line(evening)
        self.fields["pair"].widget.choices = [("", ""), *self.lines]

    def slam(self) -> TypedSlam:
        said = self.cleaned_data
        one, other = players_in(said["pair"], count=2)
        return TypedSlam(
            evening=self.evening,
            player1=one,
            player2=other,
            contract=said["contract"],
            made=said["outcome"] == MADE,
            board=said["board"],
        )


def _pairs_by_line(evening: Evening) -> list[tuple[str, list[tuple[str, str]]]]:
    roster, lines = Roster.load(), dict[str, list[tuple[str, str]]]()
    results = pairs_to_type_for([evening]).values()
    for result in sorted(results, key=lambda each: (each.line, filed(roster.by_id[each.players[0]]))):
        pair = [roster.by_id[player] for player in result.players]
        lines.setdefault(result.line, []).append((button_value(pair), " & ".join(map(roster.label, pair))))
    return [(gettext("Line %(letter)s") % {"letter": letter}, pairs) for letter, pairs in lines.items()]


@permission_required("club.change_score", raise_exception=True)
def slams(request: HttpRequest, evening_id: int) -> HttpResponse:
    evening = get_object_or_404(Evening, id=evening_id)
    is_adding = request.method == "POST" and "remove" not in request.POST
    form = SlamForm(request.POST if is_adding else None, evening)
    reasons: Sequence[str] = ()
    if request.method == "POST" and not form.errors:
        try:
            messages.success(request, _change(request, evening, form))
            return redirect("evening_slams", evening.id)
        except Refusal as refusal:
            reasons = refusal.reasons
    counting = slams_of([evening])
    typed_and_counting = [slam.typed_id for slam in counting if slam.typed_id]
    return committee_page(
        request,
        "evening/slams",
        _("Slams"),
        evening=evening,
        form=form,
        reasons=reasons,
        slams=counting,
        not_counting=evening.typed_slams.exclude(id__in=typed_and_counting).select_related("player1", "player2"),
    )


def _change(request: HttpRequest, evening: Evening, form: SlamForm) -> str:
    """Do what was asked, and say what was done."""
    if form.is_bound:
        add_slam(slam := form.slam())
        sentence = gettext("Noted: %(slam)s.") if slam.made else gettext("Noted as gone down: %(slam)s.")
        return sentence % {"slam": slam}
    remove_slam(evening, parse_whole_number(request.POST["remove"]) or 0)
    return gettext("The slam is removed.")
