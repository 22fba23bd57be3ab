"""The rows of the change log, in words."""

import datetime
import re
from contextlib import suppress
from typing import Any

from django.apps import apps
from django.core.exceptions import FieldDoesNotExist, ValidationError
from django.db.models import DecimalField, Field
from django.utils.formats import get_format, localize
from django.utils.text import capfirst
from django.utils.translation import gettext as _

from club.models import ChangeRecord, Competition, Player
from club.models.change_record import Row
from ranking.queries.boards.log_wording import logged_parts


class ChangeWording:
    def __init__(self, with_private_values: bool = False) -> None:
        """The log lacks the private values. For a change that has just been made, today's can stand in."""
        self.players = Player.objects.in_bulk()
        self.with_private_values = with_private_values
        self.competitions = list(Competition.objects.values_list("name", flat=True))
        self.names_competitions = len(self.competitions) > 1

    def names(self, ids: list[int]) -> str:
        return " & ".join(str(self.players.get(each) or _("removed player %(id)s") % {"id": each}) for each in ids)

    def who(self, who: str) -> str:
        return self.names([int(who[1:])]) if who.startswith("#") else who

    def subject(self, record: ChangeRecord) -> str:
        """What an entry is about. The competition's name is stored in front, and a club with one can spare it."""
        is_about_club = any(row.get("field", "").startswith("club.club.") for row in (*record.before, *record.after))
        subject = record.subject
        if len(self.competitions) == 1 and not is_about_club:
            subject = f"{subject} ".removeprefix(f"{self.competitions[0]} ").strip()
        if record.kind in (ChangeRecord.Kind.RESULT, ChangeRecord.Kind.LINEUP, ChangeRecord.Kind.BOARDS):
            sitting = _("sitting")
            subject = re.sub(r"(^| )\(([2-9])\)$", rf"\1({sitting} \2)", subject)
        return subject

    def row(self, row: Row) -> str:
        if "field" in row:
            return _setting(row["field"], row["value"])
        if row.get("model") == "club.attendance":
            return self._attendance(row)
        if row.get("model") == "ranking.noshow":
            return self._about_evening(row, _("penalty for staying away"))
        parts = self._plain_parts(row) if "model" in row else logged_parts(row, self.names) or self._parts(row)
        return " · ".join(filter(None, parts))

    def _parts(self, row: Row) -> list[str]:
        seat = f"{row.get('line', '')}{row.get('number', '')}"
        parts = [f"{seat} {self.names(row.get('players', []))}".strip(), _number(row.get("value", ""))]
        if "date" in row:
            parts.append(_("from %(date)s") % {"date": _day(row["date"])})
        if "rounds" in row:
            parts.append(f"{_('rounds')}: {row['rounds']}")
        parts.append(" ".join(map(_number, row.get("brought", []))))
        if row.get("excused"):
            parts.append(_("Does not count for %(names)s") % {"names": self.names(row["excused"])})
        return parts

    def _attendance(self, row: Row) -> str:
        partner, values = row["players"][1:], row["values"]
        if partner:
            state = _("with %(partner)s") % {"partner": self.names(partner)}
        elif values.get("seeks_partner"):
            state = _("is looking")
        else:
            state = _("is coming") if values["is_coming"] else _("absent")
        return self._about_evening(row, state)

    def _about_evening(self, row: Row, state: str) -> str:
        player, values = row["players"][0], row["values"]
        competition = values.get("competition") if self.names_competitions else None
        return " · ".join(filter(None, [self.names([player]), _day(values["evening"]), competition, state]))

    def _plain_parts(self, row: Row) -> list[str]:
        model, parts = row["model"], [self.names(row["players"])]
        if model not in ("club.player", "club.evening", "club.regularpair", "auth.user"):
            # For those four, the kind of the entry says it already.
            with suppress(LookupError):
                parts.insert(0, capfirst(str(apps.get_model(model)._meta.verbose_name)))
        for name, value in row["values"].items():
            if name != "competition" or self.names_competitions:
                parts.append(_setting(f"{model}.{name}", value))
        player = self.players.get(row["players"][0]) if model == "club.player" and self.with_private_values else None
        for name in row.get("private", []):
            path = f"{model}.{name}"
            parts.append(_setting(path, getattr(player, name)) if player else _label(path) + ": " + _("changed"))
        return parts


def _day(text: str) -> str:
    return str(localize(datetime.date.fromisoformat(text)))


def _number(value: object) -> str:
    return re.sub(r"^(-?[0-9]+)\.([0-9]+)$", rf"\1{get_format('DECIMAL_SEPARATOR')}\2", str(value))


def _field(path: str) -> "Field[Any, Any] | None":
    """The log is older than the code, which may no longer have this field."""
    model, _dot, name = path.rpartition(".")
    with suppress(LookupError, FieldDoesNotExist):
        if isinstance(field := apps.get_model(model)._meta.get_field(name), Field):
            return field
    return None


def _label(path: str) -> str:
    field = _field(path)
    return capfirst(str(field.verbose_name) if field else path)


def _setting(path: str, value: Any) -> str:
    if (field := _field(path)) and not field.is_relation:
        with suppress(ValidationError):
            value = dict(field.flatchoices).get(value) or field.to_python(value)
            value = _number(f"{value.normalize():f}") if isinstance(field, DecimalField) else value
    if isinstance(value, bool):
        value = _("yes") if value else _("no")
    return f"{_label(path)}: {'–' if value in (None, '') else localize(value)}"
