"""The page that downloads a backup."""

import datetime
from io import BytesIO

from django.contrib.auth.decorators import permission_required
from django.http import HttpRequest, HttpResponse
from django.utils import timezone
from django.utils.translation import gettext as _

from club.services.backups.automatic import DAILY, automatic_backups
from club.services.backups.saving import write_backup
from ranking.admin.base import committee_page


@permission_required("club.backup_club", raise_exception=True)
def backup(request: HttpRequest) -> HttpResponse:
    today = timezone.localdate()
    if request.method == "POST":
        write_backup(content := BytesIO())
        disposition = f'attachment; filename="clubranking-{today}.zip"'
        return HttpResponse(content.getvalue(), "application/zip", headers={"Content-Disposition": disposition})
    latest = max((each.made_at for each in automatic_backups() if each.reason == DAILY), default=None)
    is_overdue = latest is not None and latest.date() < today - datetime.timedelta(days=1)
    return committee_page(request, "backup", _("Backup"), latest=latest, is_overdue=is_overdue)
