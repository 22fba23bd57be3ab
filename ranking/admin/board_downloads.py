"""The committee's downloads of an evening's boards."""

from django.contrib import messages
from django.contrib.auth.decorators import permission_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect

from club.models import Evening
from club.services.refusal import Refusal
from club.services.transactions import snapshot
from ranking.web.board_downloads import boards_download


@permission_required("club.change_score", raise_exception=True)
def download_boards(request: HttpRequest, evening_id: int, kind: str) -> HttpResponse:
    """With every name and federation number, as a club's page on another site needs them."""
    try:
        with snapshot():
            return boards_download(get_object_or_404(Evening, id=evening_id), kind, with_federation_numbers=True)
    except Refusal as refusal:
        messages.error(request, " ".join(refusal.reasons))
        return redirect("evening_result", evening_id)
