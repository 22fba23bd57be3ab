"""Comparing an edited row with what the database has."""

from typing import TypeVar

from django.db.models import Model

AnyModel = TypeVar("AnyModel", bound=Model)


def stored_version(instance: AnyModel) -> AnyModel | None:
    """The row as the database has it now. None for one that is unsaved or deleted."""
    if instance.pk is None:
        return None
    return type(instance)._base_manager.filter(pk=instance.pk).first()
