"""What is stored about a person: a copy of it, and erasing it."""

from collections.abc import Iterator

from django.contrib.auth.decorators import permission_required
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import get_object_or_404
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _

from club.models import Player
from club.models.competition_names import with_competition
from ranking.admin.base import ask_then_do
from ranking.queries.contacts import competitions_calling, surely_means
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
    return ask_then_do(
        request,
        title=_("Erase %(name)s") % {"name": player},
        consequence="\n\n".join(_consequences_of_erasing(player)),
        action=lambda: erase_player(player),
        done=_("The person has been erased. Earlier backups still hold the name."),
        back=reverse("admin:club_player_change", args=[player.id]),
        # It moves no ranking, and reading every kept file would hold the write lock.
        has_dry_run=False,
    )


def _consequences_of_erasing(player: Player) -> Iterator[str]:
    yield _(
        "The name, other spellings, numbers, e-mail address, link and absences go, and so do the kept files that name "
        "this person. The scores stay, under “%(alias)s”, so nobody else's figures change. This cannot be undone."
    ) % {"alias": player.alias}
    if player.is_member(timezone.localdate()):
        if not player.left_on:
            yield _("This is still a member: fill in a leaving date too, or the number stays in the lists.")
        yield _("They will not be expected at any evening, so a regular partner comes alone.")
    for competition in competitions_calling(player):
        about = {"contact": with_competition(f"“{competition.whom_to_call}”", competition.id)}
        if surely_means(competition.whom_to_call, player):
            yield _("The contact for signing off, %(contact)s, goes too: fill in another afterwards.") % about
        else:
            yield (
                _("The contact for signing off, %(contact)s, stays. If that is this person, change it first.") % about
            )
