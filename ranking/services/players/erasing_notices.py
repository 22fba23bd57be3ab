"""Taking a person out of the members' notices. The caller holds the write lock."""

from typing import Any

from django.db.models import Q

from club.models import Notice, Player, WaitingMail

Kind = Notice.Kind
# What a notice for two says about the regular partner alone.
FOR_THE_PARTNER: dict[str, str] = {
    Kind.AWAY: Kind.AWAY,
    Kind.BOTH_ON: Kind.ON,
    Kind.BOTH_OFF: Kind.OFF,
    Kind.WITH_OTHER: Kind.OFF,
    Kind.SEEKING_INSTEAD: Kind.OFF,
}


def erase_from_notices(player: Player) -> None:
    """What a notice says about somebody else stays, and can still be undone. Call this while the holidays exist."""
    holidays = set(player.holidays.values_list("id", flat=True))
    for notice in Notice.objects.filter(
        Q(player=player) | Q(partner=player) | Q(other=player) | Q(id__in=player.notices_seen.all())
    ):
        if notice.second_partner:
            if player.id in notice.speaks_for:
                notice.player_id, notice.partner_id = (each for each in notice.speaks_for if each != player.id)
                notice.second_partner = None
        elif player in (notice.player, notice.other):
            if not notice.partner or notice.partner == player:
                notice.delete()
                continue
            _leave_to_partner(notice, notice.partner)
        elif player == notice.partner:
            notice.partner = None
            if notice.kind in (Kind.BOTH_ON, Kind.BOTH_OFF):
                notice.kind = FOR_THE_PARTNER[notice.kind]
        notice.holiday_ids = [each for each in notice.holiday_ids if each not in holidays]
        notice.changed = [
            [evening, who, _without(player, before), _without(player, after)]
            for evening, who, before, after in notice.changed
            if who != player.id
        ]
        notice.save()
    player.notices_seen.clear()


def _leave_to_partner(notice: Notice, partner: Player) -> None:
    notice.player, notice.partner, notice.other, notice.kind = partner, None, None, FOR_THE_PARTNER[notice.kind]
    notice.changed = [row for row in notice.changed if row[1] == partner.id or notice.kind == Kind.AWAY]
    notice.concerns.set([partner])
    # It is put into words as it leaves, and would tell others of the partner's absence.
    WaitingMail.objects.filter(notice=notice).exclude(reader=partner).delete()


def _without(player: Player, row: list[Any] | None) -> list[Any] | None:
    if not row:
        return None
    is_coming, partner_id, seeks_partner = row
    return [is_coming, None if partner_id == player.id else partner_id, seeks_partner]
