"""Hiding a person's name, and erasing a person."""

from collections.abc import Iterable

from django.db import transaction
from django.db.models import Q

from club.models import Attendance, Correction, KeptFile, NumberedPair, PersonalLink, Player
from club.services.corrected_pairs import corrections_about
from club.services.deleted_data import wipe_deleted_data
from club.services.kept_files import files_naming, replaced_results_of
from club.services.transactions import write_transaction
from ranking.queries.contacts import competitions_calling, may_mean, surely_means
from ranking.services.players import erasing_history
from ranking.services.players.erasing_notices import erase_from_notices

# Any text excuses a score, so this keeps the figures while the reason goes.
ERASED_EXCUSE = "–"


@write_transaction()
def hide_name(player: Player, hidden: bool) -> None:
    Player.objects.filter(id=player.id).update(hides_name=hidden)


def erase_player(player: Player) -> None:
    """Remove the name and all personal data. The scores stay under a number, since others' figures depend on them."""
    erase_players([player])


def erase_players(players: Iterable[Player]) -> None:
    for player in players:
        if contacts := _erase(player, files_naming(player)):
            # Clearing a contact has just been logged, with the text that it had.
            with write_transaction():
                erasing_history.erase_logged_contacts(player, contacts)
    transaction.on_commit(wipe_deleted_data)


@write_transaction()
def _erase(player: Player, files: Iterable[KeptFile]) -> set[str]:
    """Returns the texts under “whom to call” that it has cleared."""
    player.refresh_from_db()
    KeptFile.objects.filter(id__in=[file.id for file in files]).delete()
    contacts = _erase_as_contact(player)
    erasing_history.erase_from_change_log(player)
    erasing_history.erase_from_admin_history(player)
    _erase_excuses(player)
    _erase_reasons(player)
    erase_from_notices(player)
    PersonalLink.objects.filter(player=player).delete()
    player.guest_requests.all().delete()
    player.result_mail_wishes.all().delete()
    Attendance.objects.filter(partner=player).update(partner=None)
    for personal in (player.spellings, player.holidays, player.attendances, player.waiting_mail):
        personal.all().delete()
    player.first_name, player.infix, player.surname, player.email = "", "", player.erased_name, ""
    player.federation_number, player.needs_fixed_table, player.hides_name, player.added_by = None, False, True, None
    player.save()
    return contacts


def _erase_as_contact(player: Player) -> set[str]:
    """The whole text goes, because the telephone number is theirs too."""
    cleared = set()
    for competition in competitions_calling(player):
        if surely_means(competition.whom_to_call, player):
            cleared.add(competition.whom_to_call)
            competition.whom_to_call = ""
            competition.save(update_fields=["whom_to_call"])
    return cleared


def _erase_reasons(player: Player) -> None:
    """A director's reason is free text, which may name anyone, or tell of those at the table. The boards stay."""
    for pair in NumberedPair.objects.filter(
        Q(player1=player) | Q(player2=player), sheet__corrections__isnull=False
    ).distinct():
        Correction.objects.filter(id__in=[each.id for each in corrections_about(pair)]).update(reason="")
    reasons = set(Correction.objects.exclude(reason="").values_list("reason", flat=True))
    Correction.objects.filter(reason__in=[text for text in reasons if may_mean(text, player)]).update(reason="")


def _erase_excuses(player: Player) -> None:
    player.participations.exclude(excuse="").update(excuse=ERASED_EXCUSE)
    for imported in replaced_results_of(player):
        for old in imported.scores_before:
            index = old["players"].index(player.id) if player.id in old["players"] else None
            if index is not None and old["excuses"][index]:
                old["excuses"][index] = ERASED_EXCUSE
        imported.save(update_fields=["scores_before"])
