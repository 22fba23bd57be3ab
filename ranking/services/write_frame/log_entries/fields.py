"""Which fields the change log holds, and how."""

from collections.abc import Iterator
from typing import Any

from django.db.models import Field, Model

from club.models.change_record import Row
from club.services.journal import Values

# The program sets these for itself.
UNLOGGED = {
    *("revision", "sort_key", "added_by", "learnt_from", "members_dated", "year"),
    *("made_at", "mailed_at", "last_login", "date_joined", "is_staff"),
}


def logged_fields(model: type[Model]) -> Iterator["Field[Any, Any]"]:
    for field in model._meta.concrete_fields:
        if field.name != "id" and field.name not in UNLOGGED:
            yield field


def as_json(value: object) -> str | int | None:
    return value if isinstance(value, int | None) else str(value)


def path_of(model: type[Model], row: Values) -> str:
    return f"{model._meta.label_lower}/{row[model._meta.pk.attname]}"


def setting_rows(model: type[Model], row: Values | None) -> list[Row]:
    """A row for each field, leaving out what the thing belongs to."""
    return [
        {
            "about": [f"{path_of(model, row)}/{field.name}"],
            "field": f"{model._meta.label_lower}.{field.name}",
            "value": as_json(row[field.attname]),
        }
        for field in logged_fields(model)
        if row and not field.is_relation
    ]
