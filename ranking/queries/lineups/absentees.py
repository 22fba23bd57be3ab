"""Who is missing from an evening without having signed off."""

from club.models import Evening, Notice, Player
from ranking.queries.lineups.lineup import published_lineup
from ranking.queries.lineups.proposal import Proposal
from ranking.queries.missing_lines import missing_lines


def unannounced_absentees(proposal: Proposal) -> set[int]:
    """The ids of those whom the desk marked absent and, once the whole result is in, of all who were expected in vain.

    Someone who phoned the desk is among them, so this is a list to choose from.
    """
    evening, turnout = proposal.evening, proposal.turnout
    absent = turnout.signed_off - turnout.holidays.keys()
    if evening.is_played and not missing_lines(evening):
        absent |= {player.id for player in (*turnout.coming, *_seated(evening))}
    played = set(evening.participations.values_list("player", flat=True))
    trios = ({player.id for player in trio} for trio in proposal.lists.trios)
    rested = {player for trio in trios if len(trio & played) == 2 for player in trio}
    return set(absent) - _signed_off_by_notice(evening) - played - rested


def _seated(evening: Evening) -> list[Player]:
    lineup = published_lineup(evening)
    return [player for pair in lineup.seated for player in pair.players] if lineup else []


def _signed_off_by_notice(evening: Evening) -> set[int]:
    is_coming = {}
    for notice in Notice.objects.about(evening).filter(undone_at=None).order_by("id"):
        for evening_id, player, _before, after in notice.changed:
            if evening_id == evening.id and after:
                is_coming[player] = after[0]
        if notice.kind == Notice.Kind.AWAY:
            is_coming |= dict.fromkeys(notice.speaks_for, False)
    return {player for player, comes in is_coming.items() if not comes}
