"""Giving the penalty for staying away unannounced, and taking it back."""

from django.utils.translation import gettext as _

from club.models import Evening, Player
from club.services.refusal import Refusal
from ranking.models import NoShow, Standing
from ranking.services.lineups import attendance_desk
from ranking.services.write_frame.competition_change import CompetitionChange, recalculating


def give_penalty(evening: Evening, player: Player) -> None:
    """It moves the ranking once the evening has a result. Until then the player is marked absent too."""
    with recalculating(evening.competition) as change:
        _open_evening(change, evening)
        _require_penalty_possible(evening, player)
        if not evening.is_played:
            attendance_desk.mark(evening, [player], is_coming=False)
        _no_show, is_new = NoShow.objects.get_or_create(evening=evening, player=player)
        if is_new and evening.is_played:
            change.affects(evening.date)


def take_back_penalty(evening: Evening, player: Player) -> None:
    """The player stays marked absent."""
    with recalculating(evening.competition) as change:
        _open_evening(change, evening)
        removed, _by_model = NoShow.objects.filter(evening=evening, player=player).delete()
        if removed and evening.is_played:
            change.affects(evening.date)


def merge_no_shows(change: CompetitionChange, kept: Player, duplicate: Player) -> None:
    """Give `kept` the duplicate's penalties in this competition. Two on one evening become one."""
    theirs = NoShow.objects.filter(player=duplicate, evening__competition=change.competition)
    for evening in Evening.objects.counting().filter(no_shows__in=theirs):
        change.affects(evening.date)
    theirs.filter(evening__in=NoShow.objects.filter(player=kept).values("evening")).delete()
    theirs.update(player=kept)


def _open_evening(change: CompetitionChange, evening: Evening) -> None:
    evening.refresh_from_db()
    evening.season = change.season_of(evening.date)


def _require_penalty_possible(evening: Evening, player: Player) -> None:
    about = {"evening": evening, "name": player}
    if not evening.season.ruleset.no_show_penalty:
        raise Refusal(_("This season has no penalty for staying away."))
    if evening.is_cancelled:
        raise Refusal(_("%(evening)s has been cancelled.") % about)
    if not evening.counts:
        raise Refusal(_("This evening does not count for the ranking."))
    if evening.participations.filter(player=player).exists():
        raise Refusal(_("%(name)s is in the result, and so did not stay away.") % about)
    if not Standing.objects.as_of(evening.season, evening.date, evening.sitting - 1).filter(player=player).exists():
        raise Refusal(_("%(name)s has no ranking yet, so there is nothing to take a penalty from.") % about)
