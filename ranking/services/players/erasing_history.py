"""Taking a person out of the change log and the admin's history. The caller holds the write lock."""

from collections.abc import Collection
from contextlib import suppress
from typing import Any

from django.contrib.admin.models import LogEntry
from django.core.exceptions import ObjectDoesNotExist
from django.db.models import Q

from club.models import ChangeRecord, Competition, Player
from ranking.queries.contacts import may_mean
from ranking.queries.merged_players import ids_of

CONTACT = "club.competition.whom_to_call"
ABSENCES = ("club.attendance", "club.holiday")


def erase_from_change_log(player: Player) -> None:
    """The log has people by id. What is left to erase is when they were away, and “whom to call”."""
    ids, contacts = ids_of(player.id), set()

    def stays(row: dict[str, Any]) -> bool:
        return row.get("model") not in ABSENCES or ids.isdisjoint(row["players"])

    for record in list(ChangeRecord.objects.all()):
        rows = [*record.before, *record.after]
        contacts |= {row["value"] for row in rows if row.get("field") == CONTACT}
        if not all(map(stays, rows)):
            record.before, record.after = list(filter(stays, record.before)), list(filter(stays, record.after))
            if record.before or record.after:
                record.save()
            else:
                record.delete()
    contacts -= set(Competition.objects.values_list("whom_to_call", flat=True))
    erase_logged_contacts(player, [text for text in contacts if may_mean(text, player)])


def erase_logged_contacts(player: Player, texts: Collection[str]) -> None:
    for record in ChangeRecord.objects.filter(kind=ChangeRecord.Kind.SETTINGS):
        for row in (*record.before, *record.after):
            if row.get("field") == CONTACT and row["value"] in texts:
                row["value"] = player.erased_name
                record.save()


def erase_from_admin_history(player: Player) -> None:
    """The admin notes each edited object under its name of that moment: one player's, or two with `&` between."""
    own = LogEntry.objects.filter(content_type__model="player", object_id__in=map(str, ids_of(player.id)))
    names = {player.name, *own.values_list("object_repr", flat=True), *player.spellings.values_list("name", flat=True)}
    own.update(object_repr=player.erased_name, change_message="")
    for entry in LogEntry.objects.filter(Q(*(("object_repr__contains", name) for name in names), _connector=Q.OR)):
        theirs = names - _namesakes_in(entry, player)
        parts = [player.erased_name if part in theirs else part for part in entry.object_repr.split(" & ")]
        entry.object_repr = " & ".join(parts)[:200]
        entry.save()


def _namesakes_in(entry: LogEntry, player: Player) -> set[str]:
    """The names of the other players whom the entry is about, if its object is still there."""
    with suppress(ObjectDoesNotExist):
        edited = entry.get_edited_object()
        about = [edited, *(getattr(edited, role, None) for role in ("player", "player1", "player2"))]
        if player not in about:
            return {each.name for each in about if isinstance(each, Player)}
    return set()
