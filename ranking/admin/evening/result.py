from django.contrib.auth.decorators import permission_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404

from club.models import Evening
from ranking.admin.evening.steps import step_page
from ranking.services.outcomes import outcomes
from ranking.viewer.tables import ResultTable


@permission_required("club.view_evening", raise_exception=True)
def result(request: HttpRequest, evening_id: int) -> HttpResponse:
    evening = get_object_or_404(Evening, id=evening_id)
    lines = outcomes(Evening.objects.filter(id=evening.id))
    return step_page(
        request, evening, "result", tables=[ResultTable(line, line.pairs, orderable=False) for line in lines]
    )
