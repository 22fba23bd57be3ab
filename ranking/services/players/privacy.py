"""A person's say over their data: hiding the name, a copy of what is stored, and erasure."""

from collections.abc import Iterable
from typing import Any

from django.conf import settings
from django.contrib.admin.models import LogEntry
from django.db.models import Q, QuerySet
from django.utils import translation

from club.formats.names import fold
from club.models import Attendance, ChangeRecord, KeptFile, Notice, PersonalLink, Player, RegularPair
from club.services.kept_files import files_naming, replaced_results_of
from club.services.transactions import writing
from ranking.models import Pin, Placement, SeriesEntry, Title
from ranking.queries.sign_off.wording import describe

# Any text excuses a score, so this keeps the figures while the reason goes.
ERASED_EXCUSE = "–"


@writing()
def hide_name(player: Player, hidden: bool) -> None:
    Player.objects.filter(id=player.id).update(hides_name=hidden)


def personal_data(player: Player) -> dict[str, Any]:
    """Other people are given by id. The link itself is left out, because this file gets mailed."""
    either = Q(player1=player) | Q(player2=player)
    when = ["evening__competition__name", "evening__date", "evening__sitting"]
    score = ["score__line", "score__value", "score__points__value", "score__forecast__expected"]
    own = "first_name infix surname federation_number email is_guest joined_on left_on needs_fixed_table hides_name"
    return {
        "player": {name: getattr(player, name) for name in ["id", *own.split()]},
        "other_spellings": _rows(player.spellings.all(), "name", "federation_number"),
        "personal_link": _rows(PersonalLink.objects.filter(player=player), "made_at", "mailed_at"),
        "regular_pairs": _rows(
            RegularPair.objects.of(player), "competition__name", "player1", "player2", "starts_on", "ends_on"
        ),
        "scores": _rows(player.participations.order_by("evening__date"), *when, *score, "excuse"),
        "replaced_scores": [
            {"date": imported.evening.date, "line": old["line"], "value": old["value"], "excuse": excuse}
            for imported in replaced_results_of(player)
            for old in imported.scores_before
            for who, excuse in zip(old["players"], old["excuses"], strict=True)
            if who == player.id
        ],
        "start_values": _rows(player.start_values.all(), "competition__name", "date", "value", "brought"),
        "rankings": _rows(player.standings.order_by("id"), "season__competition__name", "date", "ranking"),
        "purse_ratings": _rows(player.purse_moves.order_by("id"), "season__competition__name", "date", "rating"),
        "tournaments": _rows(
            player.tournament_entries.all(), "tournament__name", "tournament__date", "points", "rounds_played"
        ),
        "titles": _rows(
            Title.objects.filter(Q(player=player) | Q(partner=player)), "season__year", "player", "partner"
        ),
        "series": _rows(SeriesEntry.objects.filter(either), "series__name", "series__starts_on", "group"),
        "line_ups": _rows(Placement.objects.filter(either), "line__evening__date", "line__line", "number"),
        "placed_by_committee": _rows(Pin.objects.filter(either), *when, "line"),
        "attendance": _rows(player.attendances.all(), *when, "is_coming", "partner", "seeks_partner"),
        "holidays": _rows(player.holidays.all(), "starts_on", "ends_on"),
        "notices": [
            {"date": each.evening and each.evening.date, "text": describe(each, player), "made_at": each.made_at}
            for each in player.notices_seen.all()
        ],
        "logged_changes": [
            {"made_at": record.made_at, "kind": record.kind, "date": record.day, side: row}
            for record in ChangeRecord.objects.iterator()
            for side in ("before", "after")
            for row in getattr(record, side)
            if player.id in row.get("players", [])
        ],
        "kept_files": [{"name": file.name, "uploaded": file.source.made_at} for file in files_naming(player)],
    }


def _rows(rows: QuerySet[Any], *fields: str) -> list[dict[str, Any]]:
    """`score__points__value` is called `points`, and `evening__date` is called `date`."""

    def key(field: str) -> str:
        return field.removesuffix("__name").removesuffix("__value").rpartition("__")[2]

    return [dict(zip(map(key, fields), row, strict=True)) for row in rows.values_list(*fields)]


def erase_player(player: Player) -> None:
    """The scores stay, under a number: they are part of everyone else's line averages and places."""
    _erase(player, files_naming(player))


@writing()
def _erase(player: Player, files: Iterable[KeptFile]) -> None:
    player.refresh_from_db()
    with translation.override(settings.LANGUAGE_CODE):
        alias = player.alias
    KeptFile.objects.filter(id__in=[file.id for file in files]).delete()
    _erase_from_history(player, alias)
    _erase_as_contact(player, alias)
    _erase_excuses(player)
    Notice.objects.filter(Q(player=player) | Q(partner=player) | Q(other=player)).delete()
    player.notices_seen.clear()
    PersonalLink.objects.filter(player=player).delete()
    Attendance.objects.filter(partner=player).update(partner=None)
    for personal in (player.spellings, player.holidays, player.attendances):
        personal.all().delete()
    player.first_name, player.infix, player.surname, player.email = "", "", alias, ""
    player.federation_number, player.needs_fixed_table, player.hides_name, player.added_by = None, False, True, None
    player.save()


def _erase_as_contact(player: Player, alias: str) -> None:
    """Whom to call is free text, so it is the one place where the change log can hold a name."""
    names = {fold(player.first_name), fold(player.surname)} - {""}
    for record in ChangeRecord.objects.filter(kind=ChangeRecord.Kind.SETTINGS):
        for row in (*record.before, *record.after):
            if row["field"].endswith(".whom_to_call") and any(name in fold(row["value"]) for name in names):
                row["value"] = alias
                record.save()


def _erase_excuses(player: Player) -> None:
    player.participations.exclude(excuse="").update(excuse=ERASED_EXCUSE)
    for imported in replaced_results_of(player):
        for old in imported.scores_before:
            index = old["players"].index(player.id) if player.id in old["players"] else None
            if index is not None and old["excuses"][index]:
                old["excuses"][index] = ERASED_EXCUSE
        imported.save(update_fields=["scores_before"])


def _erase_from_history(player: Player, alias: str) -> None:
    """The admin notes each edited object under its name of that moment, which may be an earlier one."""
    own = LogEntry.objects.filter(content_type__model="player", object_id=str(player.id))
    names = {player.name, *own.values_list("object_repr", flat=True), *player.spellings.values_list("name", flat=True)}
    own.update(object_repr=alias, change_message="")
    for entry in LogEntry.objects.filter(Q(*(("object_repr__contains", name) for name in names), _connector=Q.OR)):
        for name in sorted(names, key=len, reverse=True):
            entry.object_repr = entry.object_repr.replace(name, alias)[:200]
        entry.save()
