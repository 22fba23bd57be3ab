"""Hiding a person's name, and erasing a person."""

from collections.abc import Iterable

from django.conf import settings
from django.contrib.admin.models import LogEntry
from django.db.models import Q
from django.utils import translation

from club.formats.names import fold
from club.models import Attendance, ChangeRecord, KeptFile, Notice, PersonalLink, Player
from club.services.kept_files import files_naming, replaced_results_of
from club.services.transactions import write_transaction

# Any text excuses a score, so this keeps the figures while the reason goes.
ERASED_EXCUSE = "–"


@write_transaction()
def hide_name(player: Player, hidden: bool) -> None:
    Player.objects.filter(id=player.id).update(hides_name=hidden)


def erase_player(player: Player) -> None:
    """Remove the name and all personal data. The scores stay under a number, since others' figures depend on them."""
    _erase(player, files_naming(player))


@write_transaction()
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
