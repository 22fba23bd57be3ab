"""The page on which the owner chooses the second place for the backups."""

from django.contrib import messages
from django.contrib.auth.decorators import permission_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _

from club.services.backups.drives import other_drives, synced_folders
from club.services.backups.refreshing import start_copying_to
from club.services.backups.second_place import second_place, stop_copying
from club.services.refusal import Refusal
from ranking.admin.backups.rights import MAY_RESTORE
from ranking.admin.site import site


@permission_required(MAY_RESTORE, raise_exception=True)
def choose_place(request: HttpRequest) -> HttpResponse:
    reasons: tuple[str, ...] = ()
    if "stop" in request.POST:
        stop_copying()
        messages.success(request, _("Backups are no longer copied. The copies that were made are still there."))
        return redirect("backup")
    if request.method == "POST":
        try:
            place = start_copying_to(request.POST.get("found") or request.POST.get("folder", ""))
        except Refusal as refusal:
            reasons = refusal.reasons
        else:
            messages.success(request, _("A backup has been copied to %(folder)s.") % {"folder": place.folder})
            return redirect("backup")
    return site.page(
        request,
        "backups/second_place",
        _("A second place for the backups"),
        reasons=reasons,
        place=second_place(),
        drives=other_drives(),
        synced=synced_folders(),
        typed=request.POST.get("folder", ""),
    )
