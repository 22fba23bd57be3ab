"""The page that downloads the public viewer as plain files."""

from django.contrib.auth.decorators import permission_required
from django.http import HttpRequest, HttpResponseBase, StreamingHttpResponse
from django.utils import timezone
from django.utils.translation import gettext as _

from ranking.admin.base import committee_page
from ranking.website.files.zipping import zipped_site


@permission_required("club.view_evening", raise_exception=True)
def site_download(request: HttpRequest) -> HttpResponseBase:
    if request.GET.get("download") != "zip":
        return committee_page(request, "site_download", _("Download the website"))
    disposition = f'attachment; filename="website-{timezone.localdate()}.zip"'
    return StreamingHttpResponse(zipped_site(), "application/zip", headers={"Content-Disposition": disposition})
