"""The page that merges two records of one person."""

from typing import Any

from django.contrib import messages
from django.contrib.auth.decorators import permission_required
from django.db.models import Count, Max
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils.translation import gettext

from club.models import Player
from club.services.refusal import Refusal
from club.services.transactions import write_transaction
from ranking.admin.base import committee_page
from ranking.services.players.merging import merge_players
from ranking.services.write_frame.guard import previewing


@permission_required(["club.change_player", "club.delete_player"], raise_exception=True)
def merge(request: HttpRequest, one_id: int, other_id: int) -> HttpResponse:
    if request.method == "POST" and Player.objects.filter(id__in=(one_id, other_id)).count() < len({one_id, other_id}):
        messages.warning(request, gettext("One of the two has been merged or removed already, so nothing is changed."))
        return redirect("admin:club_player_changelist")
    described = Player.objects.annotate(evenings=Count("participations"), last=Max("participations__evening__date"))
    players = [get_object_or_404(described, id=each) for each in (one_id, other_id)]
    chosen = next((player for player in players if str(player.id) == request.POST.get("keep")), None)
    kept = chosen or max(players, key=lambda player: (not player.is_guest, player.participations.count()))
    ids = (one_id, other_id) if kept.id == one_id else (other_id, one_id)
    context: dict[str, Any] = {"players": players, "kept": kept}
    try:
        if chosen:
            _merge(*ids)
            messages.success(request, gettext("They are one player now: %(name)s.") % {"name": kept})
            return redirect("admin:club_player_changelist")
        with previewing() as preview:
            _merge(*ids)
        context["consequences"] = preview.consequences
    except Refusal as refusal:
        context["reasons"] = refusal.reasons
    return committee_page(request, "merge", gettext("Merge two players"), **context)


@write_transaction()
def _merge(kept_id: int, duplicate_id: int) -> None:
    """The players are read under the lock, since the kept one is saved whole."""
    merge_players(get_object_or_404(Player, id=kept_id), get_object_or_404(Player, id=duplicate_id))
