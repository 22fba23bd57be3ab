"""Joining two records of one person."""

import datetime
from collections.abc import Iterable

from django.db.models import Q
from django.utils.translation import gettext as _

from club.formats.names import name_key
from club.formats.placeholders import is_placeholder
from club.models import (
    Attendance,
    ChangeRecord,
    Competition,
    Evening,
    GuestRequest,
    ImportedEvening,
    Notice,
    NumberedPair,
    PersonalLink,
    Player,
    RegularPair,
    ResultImport,
    Scoresheet,
    Tournament,
    WaitingMail,
)
from club.services.change_log import log_change
from club.services.current_write import warn
from club.services.refusal import Refusal
from club.services.transactions import write_transaction
from ranking.models import Pin, Placement, SeriesEntry
from ranking.services.lineups.no_shows import merge_no_shows
from ranking.services.players.membership import delete_pair, save_pair_alone
from ranking.services.players.merged_start_values import drop_mistaken_start_values
from ranking.services.results.typed_slams import merge_typed_slams
from ranking.services.write_frame.competition_change import recalculating


@write_transaction()
def merge_players(kept: Player, duplicate: Player) -> None:
    """Give `kept` all that belongs to `duplicate`, which goes. Its name stays known as another spelling."""
    _require_one_person(kept, duplicate)
    _merge_pairs(kept, duplicate)
    merge_typed_slams(kept, duplicate)
    for competition in Competition.objects.all():
        _merge_history(competition, kept, duplicate)
    _merge_preparations(kept, duplicate)
    _merge_notices(kept, duplicate)
    _merge_series(kept, duplicate)
    for imported in ImportedEvening.objects.exclude(scores_before=[]):
        _merge_undo(imported, kept, duplicate)
    duplicate.spellings.update(player=kept)
    if name_key(duplicate.name) != name_key(kept.name) and not is_placeholder(duplicate.name):
        kept.spellings.create(name=duplicate.name, learnt_from=duplicate.added_by)
    duplicate.imported_start_values.update(player=kept)
    _merge_number(kept, duplicate)
    kept.needs_fixed_table |= duplicate.needs_fixed_table
    if duplicate.hides_name and not kept.hides_name:
        kept.hides_name = True
        warn(_("The duplicate's name is hidden on the public pages, so that of the merged player will be too."))
    kept.email = kept.email or duplicate.email
    kept.added_by = None
    log_change(ChangeRecord(kind=ChangeRecord.Kind.MERGE), [{"players": [duplicate.id]}], [{"players": [kept.id]}])
    duplicate.delete()
    kept.save()


def _with(player: Player) -> Q:
    return Q(player1=player) | Q(player2=player)


def _require_one_person(one: Player, other: Player) -> None:
    about = {"one": one, "other": other}
    if one == other:
        raise Refusal(_("Choose two different players."))
    if one.federation_number and other.federation_number:
        raise Refusal(_("%(one)s and %(other)s have different federation numbers; clear the wrong one first.") % about)
    if both := Evening.objects.filter(participations__player=one).filter(participations__player=other).first():
        sentence = _("%(one)s and %(other)s both have a score on %(evening)s, so they seem to be two people.")
        raise Refusal(sentence % {**about, "evening": both})
    placed = [Placement.objects.filter(_with(player)).values("line__evening") for player in (one, other)]
    if both := Evening.objects.filter(id__in=placed[0]).filter(id__in=placed[1]).first():
        raise Refusal(_("%(one)s and %(other)s are both in the line-up of %(evening)s.") % {**about, "evening": both})
    drafts = NumberedPair.objects.filter(sheet__state=Scoresheet.State.DRAFT)
    drafted = [drafts.filter(_with(player)).values("sheet__evening") for player in (one, other)]
    if both := Evening.objects.filter(id__in=drafted[0]).filter(id__in=drafted[1]).first():
        raise Refusal(_("%(one)s and %(other)s are both in the draft of %(evening)s.") % {**about, "evening": both})
    if event := Tournament.objects.filter(entries__player=one).filter(entries__player=other).first():
        raise Refusal(_("%(one)s and %(other)s both played in %(event)s.") % {**about, "event": event})
    if RegularPair.objects.of(one).of(other).exists():
        raise Refusal(_("%(one)s and %(other)s are each other's regular partner.") % about)


def _merge_number(kept: Player, duplicate: Player) -> None:
    """A number that came with a result still goes when that result is undone."""
    if not duplicate.federation_number:
        return
    kept.federation_number = duplicate.federation_number
    for source in ResultImport.objects.filter(numbered_players__isnull=False):
        numbered = source.numbered_players or []
        if source.id == duplicate.added_by_id or duplicate.id in numbered:
            source.numbered_players = [*numbered, kept.id]
            source.save()


def _merge_pairs(kept: Player, duplicate: Player) -> None:
    for pair in RegularPair.objects.of(duplicate):
        delete_pair(pair)
        setattr(pair, f"player{pair.players.index(duplicate) + 1}", kept)
        save_pair_alone(pair)


def _merge_history(competition: Competition, kept: Player, duplicate: Player) -> None:
    with recalculating(competition) as change:
        drop_mistaken_start_values(change, kept, duplicate)
        merge_no_shows(change, kept, duplicate)
        theirs = competition.start_values.filter(player=duplicate)
        for day in filter(None, [_first_evening(competition, duplicate), *theirs.values_list("date", flat=True)]):
            change.affects(day)
        theirs.update(player=kept)
        entries = duplicate.tournament_entries.filter(tournament__competition=competition)
        for day in entries.values_list("tournament__date", flat=True):
            change.affects(day)
        entries.update(player=kept)
        duplicate.participations.filter(evening__competition=competition).update(player=kept)


def _first_evening(competition: Competition, player: Player) -> datetime.date | None:
    return competition.evenings.filter(participations__player=player).values_list("date", flat=True).first()


def _merge_preparations(kept: Player, duplicate: Player) -> None:
    for model in (Placement, Pin, NumberedPair):
        model.objects.filter(player1=duplicate).update(player1=kept)
        model.objects.filter(player2=duplicate).update(player2=kept)
    duplicate.holidays.update(player=kept)
    duplicate.guest_requests.exclude(evening__in=list(kept.guest_requests.values_list("evening", flat=True))).update(
        player=kept
    )
    GuestRequest.objects.filter(partner_then=duplicate).update(partner_then=kept)
    # Where both were spoken of on one evening, the word about the one who was coming holds.
    coming = list(duplicate.attendances.filter(is_coming=True).values_list("evening", flat=True))
    _forget(kept, kept.attendances.filter(evening__in=coming, is_coming=False).values_list("evening", flat=True))
    _forget(duplicate, kept.attendances.values_list("evening", flat=True))
    duplicate.attendances.update(player=kept)
    Attendance.objects.filter(partner=duplicate).update(partner=kept)


def _merge_notices(kept: Player, duplicate: Player) -> None:
    """Move the notices over. They can no longer be undone, because their undo data name the id that goes."""
    kept.notices_seen.add(*duplicate.notices_seen.all())
    duplicate.waiting_mail.update(reader=kept)
    duplicate.result_mail_wishes.update(player=kept)
    duplicate.notices_seen.update(changed=[], holiday_ids=[])
    for role in ("player", "partner", "second_partner", "other"):
        Notice.objects.filter(**{role: duplicate}).update(**{role: kept})
    if link := PersonalLink.objects.filter(player=duplicate).first():
        mails = list(WaitingMail.objects.filter(link=link))
        link.delete()
        if not PersonalLink.objects.filter(player=kept).exists():
            moved = PersonalLink.objects.create(player=kept, token=link.token)
            for mail in mails:
                mail.link = moved
                mail.save()


def _merge_series(kept: Player, duplicate: Player) -> None:
    for entry in SeriesEntry.objects.filter(_with(duplicate)):
        pair = [kept if player == duplicate else player for player in (entry.player1, entry.player2)]
        if pair[0] == pair[1] or entry.series.entries.filter(player1__in=pair, player2__in=pair).exists():
            entry.delete()
        else:
            entry.player1, entry.player2 = pair
            entry.save()


def _forget(player: Player, evenings: Iterable[int]) -> None:
    said = Attendance.objects.filter(evening__in=list(evenings))
    said.filter(partner=player).update(partner=None)
    said.filter(player=player).delete()


def _merge_undo(imported: ImportedEvening, kept: Player, duplicate: Player) -> None:
    """Change the id in a replaced result. One that had both players is left alone, and cannot be brought back."""
    if all(kept.id not in score["players"] for score in imported.scores_before):
        for score in imported.scores_before:
            score["players"] = [kept.id if player == duplicate.id else player for player in score["players"]]
        imported.save(update_fields=["scores_before"])
    elif any(duplicate.id in score["players"] for score in imported.scores_before):
        sentence = _("An earlier result of %(evening)s had both players, so its correction can no longer be undone.")
        warn(sentence % {"evening": imported})
