"""The page that merges two records of one person."""

from django.contrib import messages
from django.contrib.auth.decorators import permission_required
from django.db.models import Count, Max
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils.translation import gettext

from club.models import Player
from club.services.refusal import Refusal
from ranking.admin.base import committee_page
from ranking.services.players.merging import merge_players


@permission_required(["club.change_player", "club.delete_player"], raise_exception=True)
def merge(request: HttpRequest, one_id: int, other_id: int) -> HttpResponse:
    described = Player.objects.annotate(evenings=Count("participations"), last=Max("participations__evening__date"))
    players = [get_object_or_404(described, id=each) for each in (one_id, other_id)]
    reasons: tuple[str, ...] = ()
    if request.method == "POST":
        kept, duplicate = sorted(players, key=lambda player: str(player.id) != request.POST.get("keep"))
        try:
            merge_players(kept, duplicate)
            messages.success(request, gettext("They are one player now: %(name)s.") % {"name": kept})
            return redirect("admin:club_player_changelist")
        except Refusal as refusal:
            reasons = refusal.reasons
    return committee_page(request, "merge", gettext("Merge two players"), players=players, reasons=reasons)
