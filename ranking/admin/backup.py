"""The page that downloads a backup, and tells how the automatic ones and their copies are doing."""

import datetime
from io import BytesIO

from django.contrib import messages
from django.contrib.auth.decorators import permission_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils import timezone
from django.utils.translation import gettext as _

from club.services.backups.automatic import regular_backups
from club.services.backups.last_copy import Copy, note_copy
from club.services.backups.refreshing import copy_now
from club.services.backups.saving import write_backup
from club.services.refusal import Refusal
from ranking.admin.backups.notices import state_of_copies
from ranking.admin.backups.rights import MAY_DOWNLOAD
from ranking.admin.base import committee_page


@permission_required(MAY_DOWNLOAD, raise_exception=True)
def backup(request: HttpRequest) -> HttpResponse:
    if request.method == "POST":
        return _copy(request) if "copy" in request.POST else _download()
    latest = max((each.made_at for each in regular_backups()), default=None)
    is_overdue = latest is not None and latest.date() < timezone.localdate() - datetime.timedelta(days=1)
    copies = state_of_copies()
    return committee_page(request, "backup", _("Backup"), latest=latest, is_overdue=is_overdue, copies=copies)


def _download() -> HttpResponse:
    now = timezone.localtime()
    write_backup(content := BytesIO())
    note_copy(Copy(now))
    disposition = f'attachment; filename="clubranking-{now.date()}.zip"'
    return HttpResponse(content.getvalue(), "application/zip", headers={"Content-Disposition": disposition})


def _copy(request: HttpRequest) -> HttpResponse:
    try:
        messages.success(request, _("A backup has been copied to %(folder)s.") % {"folder": copy_now().folder})
    except Refusal as refusal:
        messages.error(request, str(refusal))
    return redirect("backup")
