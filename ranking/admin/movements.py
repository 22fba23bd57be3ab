"""The list of movements, importing the club's own, and downloading any."""

from typing import Any

from django import forms
from django.contrib import admin, messages
from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import URLPattern, path
from django.utils.text import slugify
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from club.formats.limits import MAX_FILE_BYTES
from club.services.refusal import Refusal
from ranking.admin.base import ServiceAdmin, committee_page
from ranking.admin.site import site
from ranking.admin.uploads import SeveralFilesInput
from ranking.models import ImportedMovement
from ranking.queries.movement_remarks import remarks_on_published_lineups
from ranking.queries.movements import all_movements, movement_for
from ranking.services.lineups.movement_import import import_movements


class MovementsForm(forms.Form):
    uploads = forms.Field(label=_("Movement files (.asc)"), widget=SeveralFilesInput)


def _rows() -> list[dict[str, Any]]:
    own = {(each.pairs, each.rounds): each.id for each in ImportedMovement.objects.all()}
    return [
        {
            "name": each.name,
            "pairs": each.movement.pairs,
            "rounds": len(each.movement.rounds),
            "stationary": len(each.movement.stationary_numbers),
            "own_id": own.get((each.movement.pairs, len(each.movement.rounds))),
        }
        for each in all_movements()
    ]


@admin.register(ImportedMovement, site=site)
class MovementAdmin(ServiceAdmin[ImportedMovement]):
    fields = ["name"]

    def has_add_permission(self, request: HttpRequest) -> bool:
        # A movement comes from a file, on the list page.
        return False

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        posted = request.method == "POST"
        if not request.user.has_perm(f"ranking.{'add' if posted else 'view'}_importedmovement"):
            raise PermissionDenied
        form = MovementsForm(request.POST, request.FILES) if posted else MovementsForm()
        reasons: tuple[str, ...] = ()
        if form.is_valid():
            try:
                files = [(upload.name, upload.read(MAX_FILE_BYTES + 1)) for upload in form.cleaned_data["uploads"]]
                for sentence in import_movements(files):
                    messages.success(request, sentence)
                return redirect(request.path)
            except Refusal as refusal:
                reasons = refusal.reasons
        context = {"form": form, "reasons": reasons, "rows": _rows(), "remarks": list(remarks_on_published_lineups())}
        return committee_page(request, "movements", gettext("Movements"), **context)

    def get_urls(self) -> list[URLPattern]:
        download = path("<int:pairs>-<int:rounds>.asc", site.admin_view(self.download), name="download_movement")
        return [download, *super().get_urls()]

    def download(self, request: HttpRequest, pairs: int, rounds: int) -> HttpResponse:
        if not self.has_view_permission(request):
            raise PermissionDenied
        if not (found := movement_for(pairs, rounds)):
            raise Http404
        disposition = f'attachment; filename="{slugify(found.name) or pairs}.asc"'
        return HttpResponse(found.asc, "text/plain; charset=utf-8", headers={"Content-Disposition": disposition})
