"""The owner's button for `rebuild`."""

from django.contrib import messages
from django.contrib.auth.decorators import permission_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.translation import gettext as _

from ranking.admin.backups.rights import MAY_RESTORE
from ranking.admin.site import site
from ranking.queries.missing_figures import seasons_missing_figures
from ranking.services.recalculation.rebuild import rebuild
from ranking.services.write_frame.guard import Guard, guarding


@permission_required(MAY_RESTORE, raise_exception=True)
def rebuild_figures(request: HttpRequest) -> HttpResponse:
    with_closed = seasons_missing_figures().filter(closed=True).exists()
    if request.method != "POST":
        consequence = _("All points and rankings are worked out again from the results. No result changes.")
        if with_closed:
            consequence += " " + _("That includes the closed seasons, since some of their figures are missing.")
        title = _("Work out the figures again")
        return site.page(request, "confirm", title, consequence=consequence, back=reverse("admin:index"))
    # It changes no fact, so there is nothing to hold against the page, or to ask a second time.
    with guarding(Guard()):
        found = rebuild(closed_seasons=with_closed)
    if any(each.is_corrected for each in found):
        messages.success(request, _("The figures have been worked out again."))
    elif found:
        messages.info(request, _("Only figures of closed seasons differ. They were left as they are."))
    else:
        messages.success(request, _("All stored figures are right."))
    return redirect("admin:index")
