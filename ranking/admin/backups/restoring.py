"""Choosing a backup, seeing what restoring it would do, and doing it: for the owner, and on the setup page."""

from typing import Any

from django.contrib.auth.decorators import permission_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from club.services.backups.automatic import BEFORE_MIGRATION, BEFORE_RESTORE, DAILY, LATEST, Backup
from club.services.backups.finding import backup_folders, find_backup, key_of
from club.services.backups.waiting_files import WaitingFile
from club.services.refusal import Refusal
from club.services.web_space.login import published_address
from ranking.admin.backups.rights import MAY_RESTORE
from ranking.admin.site import site
from ranking.services.accounts.first_setup import setup_token
from ranking.services.restoring.previewed import (
    ChangedSincePreview,
    RestorePreview,
    preview_backup,
    preview_upload,
    restore_as_previewed,
)

OCCASIONS = {
    DAILY: gettext_lazy("the first of that day"),
    LATEST: gettext_lazy("the last of that day"),
    BEFORE_RESTORE: gettext_lazy("just before a backup was restored"),
    BEFORE_MIGRATION: gettext_lazy("just before a new version"),
}
SHOWN_AT_FIRST = 4


@permission_required(MAY_RESTORE, raise_exception=True)
def restore_backup(request: HttpRequest) -> HttpResponse:
    return restore_pages(request, back=reverse("backup"))


def restore_pages(request: HttpRequest, back: str) -> HttpResponse:
    """The caller has checked that this visitor may restore."""
    try:
        if request.method != "POST":
            return _choice_page(request, back)
        if "waiting" not in request.POST:
            return _preview_page(request, back, _preview(request))
        file = WaitingFile(str(request.POST["waiting"]))
        if "cancel" in request.POST:
            file.discard()
            return redirect(back)
        restore_as_previewed(file, request.POST.get("fingerprint", ""))
    except ChangedSincePreview as changed:
        return _preview_page(request, back, changed.preview, has_changed=True)
    except Refusal as refusal:
        return _choice_page(request, back, reasons=refusal.reasons)
    # In the backup, this account's id may be someone else's.
    request.session.flush()
    return redirect("setup", token) if (token := setup_token()) else redirect("admin:login")


def _preview(request: HttpRequest) -> RestorePreview:
    if key := request.POST.get("backup"):
        return preview_backup(find_backup(key))
    if upload := request.FILES.get("file"):
        return preview_upload(upload, upload.name or "")
    raise Refusal(_("Choose a file first."))


def _choice_page(request: HttpRequest, back: str, **context: Any) -> HttpResponse:
    folders = []
    for title, path, backups in backup_folders():
        rows = [described(each) for each in backups]
        folders.append({"title": title, "path": path, "newest": rows[:SHOWN_AT_FIRST], "older": rows[SHOWN_AT_FIRST:]})
    return site.page(request, "backups/choose", _("Restore a backup"), folders=folders, back=back, **context)


def described(backup: Backup) -> dict[str, object]:
    return {"key": key_of(backup), "made_at": backup.made_at, "occasion": OCCASIONS[backup.reason]}


def _preview_page(request: HttpRequest, back: str, preview: RestorePreview, has_changed: bool = False) -> HttpResponse:
    owners = [account.name for account in preview.comparison.accounts if account.is_owner]
    return site.page(
        request,
        "backups/preview",
        _("Restore this backup?"),
        preview=preview,
        publishes=bool(published_address()),
        has_changed=has_changed,
        loses_ownership=request.user.is_authenticated and request.user.get_username() not in owners,
        back=back,
        **vars(preview.comparison),
    )
