"""Noting a slam that no board tells of, and taking it away. A cup may depend on either."""

from django.db.models import Q
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from club.models import Evening, Player
from club.models.typed_slam import TypedSlam
from club.services.current_write import warn
from club.services.refusal import Refusal
from ranking.queries.slams import slams_of
from ranking.queries.typed_slams import pairs_to_type_for
from ranking.services.write_frame.competition_change import recalculating


def add_slam(slam: TypedSlam) -> None:
    evening = slam.evening
    with recalculating(evening.competition) as change:
        evening.refresh_from_db()
        change.season_of(evening.date)
        names = {"names": " & ".join(map(str, slam.players))}
        if (evening.id, slam.partners) not in pairs_to_type_for([evening]):
            raise Refusal(_("%(names)s are not a pair in this result, or their slams come from the boards.") % names)
        theirs = [each for each in slams_of([evening]) if set(each.players) == set(slam.players)]
        if slam.board and any(each.board == slam.board for each in theirs):
            raise Refusal(_("%(names)s already have a slam on board %(board)s.") % {**names, "board": slam.board})
        # A pair can bid the same slam twice, but a button that is pressed twice is more likely.
        alike = [each for each in theirs if (str(each.contract), each.made) == (slam.contract, slam.made)]
        if count := sum(not (each.board and slam.board) for each in alike):
            sentence = ngettext(
                "%(names)s already have this slam. Go ahead only if they bid it on another board too.",
                "%(names)s already have this slam %(count)s times. Go ahead only if they bid it once more.",
                count,
            )
            warn(sentence % {**names, "count": count})
        slam.save()
        change.affects(evening.date)


def remove_slam(evening: Evening, slam_id: int) -> None:
    """One that has gone already is no fault."""
    with recalculating(evening.competition) as change:
        evening.refresh_from_db()
        change.season_of(evening.date)
        if evening.typed_slams.filter(id=slam_id).delete()[0]:
            change.affects(evening.date)


def merge_typed_slams(kept: Player, duplicate: Player) -> None:
    """The caller holds the write lock. A slam of the two together is left over from a result that was wrong."""
    TypedSlam.objects.filter(Q(player1=kept, player2=duplicate) | Q(player1=duplicate, player2=kept)).delete()
    TypedSlam.objects.filter(player1=duplicate).update(player1=kept)
    TypedSlam.objects.filter(player2=duplicate).update(player2=kept)
