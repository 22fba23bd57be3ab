"""What is stored about a person: a copy of it, and erasing it."""

from django.contrib.auth.decorators import permission_required
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import get_object_or_404
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _

from club.models import Player
from ranking.admin.base import ask_then_do
from ranking.queries.personal_data import personal_data
from ranking.services.players.privacy import erase_player


@permission_required("club.change_player", raise_exception=True)
def export_person(request: HttpRequest, player_id: int) -> HttpResponse:
    data = personal_data(get_object_or_404(Player, id=player_id))
    response = JsonResponse(data, json_dumps_params={"indent": 2, "ensure_ascii": False})
    response["Content-Disposition"] = f'attachment; filename="speler-{player_id}.json"'
    return response


@permission_required("club.delete_player", raise_exception=True)
def erase_person(request: HttpRequest, player_id: int) -> HttpResponse:
    player = get_object_or_404(Player, id=player_id)
    consequence = _(
        "The name, other spellings, numbers, e-mail address, link and absences go, and so do the kept files that name "
        "this person. The scores stay, under “%(alias)s”, so nobody else's figures change. This cannot be undone."
    ) % {"alias": player.alias}
    if player.is_member(timezone.localdate()) and not player.left_on:
        consequence += " " + _("This is still a member: fill in a leaving date too, or the number stays in the lists.")
    return ask_then_do(
        request,
        title=_("Erase %(name)s") % {"name": player},
        consequence=consequence,
        action=lambda: erase_player(player),
        done=_("The person has been erased. Earlier backups still hold the name."),
        back=reverse("admin:club_player_change", args=[player.id]),
    )
