"""Printing the travellers that go round with the boards."""

from django.contrib import messages
from django.contrib.auth.decorators import permission_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _

from club.models import Club, Evening
from club.services.transactions import snapshot
from ranking.admin.evening_steps.steps import step_url
from ranking.queries.hall.running import running
from ranking.queries.hall.travellers import travellers_to_print
from ranking.services.hall.starting import Choices


@permission_required("club.change_score", raise_exception=True)
def print_travellers(request: HttpRequest, evening_id: int, line: str = "") -> HttpResponse:
    evening = get_object_or_404(Evening, id=evening_id)
    with snapshot():
        travellers, live = travellers_to_print(evening), running(evening)
    if not (chosen := [each for each in travellers if line in ("", each.line)]):
        messages.warning(request, _("Travellers need a published line-up, and a line that has a movement."))
        return redirect(step_url(evening, "play"))
    context = {
        "club": Club.get(),
        "evening": evening,
        "line": line,
        "letters": sorted({each.line for each in travellers}),
        "travellers": chosen,
        "asks_lead": (live or Choices.usual(evening.competition)).asks_lead,
    }
    return render(request, "committee/paper/travellers.html", context)
