"""Taking a person out of the change log and the admin's history. The caller holds the write lock."""

from collections.abc import Collection
from typing import Any

from django.contrib.admin.models import LogEntry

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
    """The admin labels each edited pair or score with its players' names of that moment, whatever they were then.

    No page shows those labels, so they all go. The history itself stays, since it knows its objects by their ids.
    """
    LogEntry.objects.update(object_repr="")
    own = LogEntry.objects.filter(content_type__model="player", object_id__in=map(str, ids_of(player.id)))
    own.update(change_message="")
