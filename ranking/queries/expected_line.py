"""The line in which a player or pair can expect to play next, and what that rests on."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum

from club.models import Participation, Player
from club.models.evening import up_to
from ranking.queries.lineups.lineup import Seated
from ranking.queries.ranking_lists import RankingLists


class Ground(StrEnum):
    LINEUP = "lineup"
    PAIR_LIST = "pair_list"
    RANKING = "ranking"
    """No regular pair, but placed among them by ranking."""
    LAST_PLAYED = "last_played"


@dataclass(frozen=True)
class ExpectedLine:
    letter: str
    ground: Ground
    together: Sequence[Player]
    """The pair or trio; or one player, whose partner is not known."""
    players: set[Player]
    """Everyone in the line, `together` included."""
    resting: int = 0
    """How many of `players` will not play: one for each trio."""

    @property
    def size(self) -> int:
        return len(self.players) - self.resting


def expected_line(lists: RankingLists, players: Sequence[Player], seat: Seated | None) -> ExpectedLine | None:
    """None where there is nothing to go by. It assumes that all come: absences are not public."""
    if seat:
        seated = {player for pair in seat.line.seated for player in pair.players}
        return ExpectedLine(seat.line.letter, Ground.LINEUP, seat.players, seated)
    if lists.pairs_fill_the_lines:
        return _among_regular_pairs(lists, players)
    return _as_last_played(lists, players)


def _among_regular_pairs(lists: RankingLists, players: Sequence[Player]) -> ExpectedLine:
    if listed := lists.listed_pair_of(players):
        letter, ground, players = listed.line, Ground.PAIR_LIST, listed.players
    else:
        ranking = 2 * lists.mean_ranking(players)
        first_passed = next((pair for pair in lists.pairs if pair.ranking <= ranking), lists.pairs[-1])
        letter, ground = first_passed.line, Ground.RANKING
    in_line = [pair for pair in lists.pairs if pair.line == letter]
    others = {player for pair in in_line for player in pair.players}
    return ExpectedLine(letter, ground, players, others | set(players), sum(pair.is_trio for pair in in_line))


def _as_last_played(lists: RankingLists, players: Sequence[Player]) -> ExpectedLine | None:
    """For a pair, the last time that they played together."""
    played = Participation.objects.filter(
        up_to(lists.as_of.day, lists.as_of.sitting, "evening__"),
        evening__competition=lists.season.competition_id,
        evening__counts=True,
        player=players[0],
    )
    for partner in players[1:]:
        played = played.filter(score__in=partner.participations.values("score"))
    last = played.select_related("score").order_by("-evening__date", "-evening__sitting").first()
    if not last:
        return None
    in_line = Participation.objects.filter(evening=last.evening_id, score__line=last.score.line)
    everyone = {each.player for each in in_line.select_related("player")}
    return ExpectedLine(last.score.line, Ground.LAST_PLAYED, players, everyone)
