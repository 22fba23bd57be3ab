"""The page that shows the change log."""

from django.contrib.auth.decorators import permission_required
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.utils.translation import gettext as _

from club.models import ChangeRecord
from ranking.admin.base import committee_page
from ranking.queries.change_wording import ChangeWording
from ranking.services.write_frame.collisions import latest_change

KIND = "soort"
PAGE_SIZE = 25


@permission_required("club.view_changerecord", raise_exception=True)
def change_log(request: HttpRequest) -> HttpResponse:
    kind = request.GET.get(KIND)
    records = ChangeRecord.objects.filter(kind=kind) if kind in ChangeRecord.Kind.values else ChangeRecord.objects.all()
    page = Paginator(records, PAGE_SIZE).get_page(request.GET.get("p"))
    words = ChangeWording()
    changes = [
        {
            "record": record,
            "who": words.who(record.who),
            "subject": words.subject(record),
            "sides": [
                (_("Before"), list(map(words.row, record.before))),
                (_("After"), list(map(words.row, record.after))),
            ],
        }
        for record in page
    ]
    kinds = ChangeRecord.Kind.choices
    return committee_page(request, "change_log", _("Change log"), changes=changes, page=page, kinds=kinds, kind=kind)


@permission_required("club.view_evening", raise_exception=True)
def latest(request: HttpRequest) -> HttpResponse:
    """An open desk asks this every few seconds, to learn whether it is out of date."""
    return JsonResponse({"id": latest_change()})
