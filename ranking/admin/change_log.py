"""The change log, in words."""

import datetime
import re
from contextlib import suppress
from typing import Any

from django.apps import apps
from django.contrib.auth.decorators import permission_required
from django.core.exceptions import FieldDoesNotExist, ValidationError
from django.core.paginator import Paginator
from django.db.models import DecimalField, Field
from django.http import HttpRequest, HttpResponse
from django.utils.formats import get_format, localize
from django.utils.text import capfirst
from django.utils.translation import gettext as _

from club.models import ChangeRecord, Player
from club.services.change_log import Row
from ranking.admin.base import committee_page
from ranking.web.figures import plain

KIND = "soort"
PAGE_SIZE = 25


@permission_required("club.view_changerecord", raise_exception=True)
def change_log(request: HttpRequest) -> HttpResponse:
    kind = request.GET.get(KIND)
    records = ChangeRecord.objects.filter(kind=kind) if kind in ChangeRecord.Kind.values else ChangeRecord.objects.all()
    page = Paginator(records, PAGE_SIZE).get_page(request.GET.get("p"))
    words = Wording()
    changes = [
        {
            "record": record,
            "who": words.who(record.who),
            "sides": [
                (_("Before"), list(map(words.row, record.before))),
                (_("After"), list(map(words.row, record.after))),
            ],
        }
        for record in page
    ]
    kinds = ChangeRecord.Kind.choices
    return committee_page(request, "change_log", _("Change log"), changes=changes, page=page, kinds=kinds, kind=kind)


class Wording:
    def __init__(self) -> None:
        self.players = Player.objects.in_bulk()

    def names(self, ids: list[int]) -> str:
        return " & ".join(str(self.players.get(each) or _("removed player %(id)s") % {"id": each}) for each in ids)

    def who(self, who: str) -> str:
        return self.names([int(who[1:])]) if who.startswith("#") else who

    def row(self, row: Row) -> str:
        if "field" in row:
            return setting(row["field"], row["value"])
        seat = f"{row.get('line', '')}{row.get('number', '')}"
        parts = [f"{seat} {self.names(row.get('players', []))}".strip(), number(row.get("value", ""))]
        if "date" in row:
            parts.append(_("from %(date)s") % {"date": localize(datetime.date.fromisoformat(row["date"]))})
        if "rounds" in row:
            parts.append(f"{_('rounds')}: {row['rounds']}")
        parts.append(" ".join(map(number, row.get("brought", []))))
        if row.get("excused"):
            parts.append(_("Does not count for %(names)s") % {"names": self.names(row["excused"])})
        return " · ".join(filter(None, parts))


def number(value: object) -> str:
    return re.sub(r"^(-?[0-9]+)\.([0-9]+)$", rf"\1{get_format('DECIMAL_SEPARATOR')}\2", str(value))


def setting(name: str, value: Any) -> str:
    model, _dot, field_name = name.rpartition(".")
    # The log is older than the code, which may no longer have this setting.
    with suppress(LookupError, FieldDoesNotExist, ValidationError):
        field = apps.get_model(model)._meta.get_field(field_name)
        assert isinstance(field, Field)
        name, value = str(field.verbose_name), dict(field.flatchoices).get(value) or field.to_python(value)
        value = plain(value) if isinstance(field, DecimalField) else value
    shown = (
        (_("yes") if value else _("no")) if isinstance(value, bool) else "–" if value in (None, "") else localize(value)
    )
    return f"{capfirst(name)}: {shown}"
