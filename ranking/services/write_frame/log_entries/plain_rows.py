"""Change log entries for any model: whom a row is about, and its fields."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from functools import cache
from typing import Any

from django.contrib.auth.models import User
from django.db.models import Field, Model

from club.models import (
    Attendance,
    ChangeRecord,
    Competition,
    Evening,
    GuestRequest,
    Holiday,
    PersonalLink,
    Player,
    RegularPair,
    Spelling,
)
from club.models.change_record import Row
from club.models.result_mail import ResultMailWish
from club.services.change_log import with_differences
from club.services.journal import Journal, RowChange, Values
from ranking.models import ImportedMovement, NoShow, SeriesEntry
from ranking.services.write_frame.log_entries.fields import as_json, logged_fields, path_of

LastKnown = Callable[[type[Model], Any], Values]
Kind = ChangeRecord.Kind
KIND_OF: dict[type[Model], ChangeRecord.Kind] = {
    Evening: Kind.EVENINGS,
    Attendance: Kind.ATTENDANCE,
    GuestRequest: Kind.ATTENDANCE,
    Holiday: Kind.ATTENDANCE,
    NoShow: Kind.ATTENDANCE,
    Player: Kind.PLAYERS,
    Spelling: Kind.PLAYERS,
    RegularPair: Kind.PAIRS,
    PersonalLink: Kind.LINKS,
    User: Kind.ACCOUNTS,
}
# The log says that these have changed, and not to what: it outlives an erasure.
PRIVATE: dict[type[Model], set[str]] = {
    Player: {"first_name", "infix", "surname", "federation_number", "email", "needs_fixed_table"},
    Spelling: {"name", "federation_number"},
    PersonalLink: {"token"},
    GuestRequest: {"name"},
    ResultMailWish: {"stop_key", "language", "site_address"},
    User: {"password", "first_name", "last_name", "email"},
    ImportedMovement: {"asc"},
}
# These say which row is meant, so they are given even where they have not changed.
NAMING: dict[type[Model], set[str]] = {
    Evening: {"competition", "date"},
    Attendance: {"evening", "is_coming"},
    GuestRequest: {"evening"},
    RegularPair: {"competition"},
    SeriesEntry: {"series"},
    User: {"username"},
}


def entries(journal: Journal, models: Iterable[type[Model]]) -> Iterator[ChangeRecord]:
    """One entry for each kind of change."""
    erased = {change.row["id"] for change in journal.changes(Player) if _is_erasure(change)}
    sides: defaultdict[ChangeRecord.Kind, tuple[list[Row], list[Row]]] = defaultdict(lambda: ([], []))
    last_known = cache(journal.last_known)
    for model in models:
        owner: Any = model._meta.auto_created or model
        for change in journal.changes(model):
            rows = _rows(last_known, model, change)
            for side, row in zip(sides[KIND_OF.get(owner, Kind.OTHER)], rows, strict=True):
                if row and erased.isdisjoint(row["players"]):
                    side.append(row)
    for kind, (before, after) in sides.items():
        yield with_differences(ChangeRecord(kind=kind), before, after)
    gone: list[Row] = [{"about": [f"club.player/{player}"], "players": [player]} for player in sorted(erased)]
    yield with_differences(ChangeRecord(kind=Kind.ERASURE), [], gone)


def _is_erasure(change: RowChange) -> bool:
    was, has_become = (bool(row and Player(**row).is_erased) for row in (change.before, change.after))
    return has_become and not was


def _rows(last_known: LastKnown, model: type[Model], change: RowChange) -> tuple[Row | None, Row | None]:
    """The change as a row on each side. There is no row where the thing did not exist."""
    changed = [field for field in logged_fields(model) if _is_worth_telling(field, change)]
    is_edit = change.before and change.after
    if is_edit and not changed:
        return None, None
    if model is Attendance:
        # Its fields are one statement, whichever row holds it.
        about = [f"attendance/{change.row['evening_id']}/{change.row['player_id']}"]
    else:
        about = [path_of(model, change.row) + f"/{field.name}" for field in changed] if is_edit else []
    private = [field.name for field in changed if field.name in PRIVATE.get(model, ())]
    shown = [
        field
        for field in logged_fields(model)
        if (field in changed or field.name in NAMING.get(model, ()))
        and field.name not in private
        and field.related_model is not Player
    ]

    def told(row: Values) -> Row:
        values = {field.name: _value(last_known, field, row[field.attname]) for field in shown}
        if model in (Attendance, NoShow):
            evening = last_known(Evening, row["evening_id"])
            values["competition"] = last_known(Competition, evening["competition_id"])["name"]
        return {
            "about": about or [path_of(model, row)],
            "model": model._meta.label_lower,
            "players": _players(model, row),
            "values": values,
        }

    before, after = (told(row) if row else None for row in (change.before, change.after))
    if is_edit and after and private:
        after["private"] = private
    return before, after


def _is_worth_telling(field: "Field[Any, Any]", change: RowChange) -> bool:
    values = {row[field.attname] for row in (change.before, change.after) if row} if field.name == "status" else None
    if field.model is Evening and (field.name == "season" or (values and Evening.Status.CANCELLED not in values)):
        # These follow from the date, and from a line-up or result that has its own entry.
        return False
    if change.before and change.after:
        return bool(change.before[field.attname] != change.after[field.attname])
    return change.row[field.attname] not in (None, "", field.get_default())


def _players(model: type[Model], row: Values) -> list[int]:
    if model is Player:
        return [row["id"]]
    ids = [row[field.attname] for field in logged_fields(model) if field.related_model is Player]
    return [each for each in ids if each]


def _value(last_known: LastKnown, field: "Field[Any, Any]", value: Any) -> str | int | None:
    """What a reference leads to may be gone by the time the log is read, so it is written out."""
    related: Any = field.related_model
    if related is None or value is None:
        return as_json(value)
    row = last_known(related, value)
    return str(row["date"] if related is Evening else related(**row))
