"""Regular pairs: those that the committee declares, and taking them from the results."""

from typing import Any

from django.contrib import admin
from django.contrib.auth.decorators import permission_required
from django.http import HttpRequest, HttpResponse
from django.urls import URLPattern, path, reverse
from django.utils import timezone
from django.utils.translation import gettext, ngettext
from django.utils.translation import gettext_lazy as _

from club.models import Competition, RegularPair
from club.models.competition_names import with_competition
from club.services.current_write import warn
from club.services.refusal import Refusal
from club.services.transactions import write_transaction
from ranking.admin.base import ask_then_do
from ranking.admin.players import NameSearchAdmin
from ranking.admin.site import site
from ranking.services.players.membership import declare_inferred_pairs, delete_pair, save_pair
from ranking.web.figures import together


@admin.register(RegularPair, site=site)
class RegularPairAdmin(NameSearchAdmin[RegularPair]):
    list_display = ["pair", "starts_on", "ends_on"]
    list_filter = ["competition"]
    list_select_related = ["player1", "player2", "player3"]
    search_fields = ["player1__sort_key", "player2__sort_key", "player3__sort_key"]
    autocomplete_fields = ["player1", "player2", "player3"]

    @admin.display(description=_("pair"), ordering="player1__sort_key")
    def pair(self, pair: RegularPair) -> str:
        return together(pair.players)

    def get_changeform_initial_data(self, request: HttpRequest) -> dict[str, Any]:
        return {"starts_on": timezone.localdate(), **super().get_changeform_initial_data(request)}

    def save_model(self, request: HttpRequest, obj: RegularPair, form: Any, change: bool) -> None:
        save_pair(obj)

    def delete_model(self, request: HttpRequest, obj: RegularPair) -> None:
        delete_pair(obj)

    def get_urls(self) -> list[URLPattern]:
        return [path("afleiden/", site.admin_view(adopt_inferred_pairs), name="adopt_pairs"), *super().get_urls()]


@permission_required("club.add_regularpair", raise_exception=True)
def adopt_inferred_pairs(request: HttpRequest) -> HttpResponse:
    return ask_then_do(
        request,
        title=gettext("Take the pairs from the results"),
        consequence=gettext(
            "Those who played together most (at least three evenings) become regular pairs, unless one of them is in "
            "a regular pair this season already. You can change them afterwards."
        ),
        action=_adopt,
        done=gettext("These are the regular pairs now."),
        back=reverse("admin:club_regularpair_changelist"),
    )


@write_transaction()
def _adopt() -> None:
    added = {competition.id: declare_inferred_pairs(competition) for competition in Competition.objects.all()}
    if not any(added.values()):
        raise Refusal(gettext("The results suggest no further pairs, so nothing is added."))
    for competition_id, count in added.items():
        if count:
            pairs = ngettext("%(count)s regular pair", "%(count)s regular pairs", count) % {"count": count}
            warn(gettext("This adds %(pairs)s.") % {"pairs": with_competition(pairs, competition_id)})
