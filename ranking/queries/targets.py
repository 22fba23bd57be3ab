"""What a player or pair must score to stay level or move up. It assumes that all come: absences are not public."""

from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction

from club.models import Evening, Player
from ranking.queries.line_results import line_results
from ranking.queries.lineups.lineup import Seated
from ranking.queries.ranking_lists import ListedPair, RankingLists
from ranking.rules.rounding import mean
from ranking.rules.settings import LINES
from ranking.rules.targets import Field, Target, quickest_climb, target


@dataclass(frozen=True)
class Climb:
    line: str
    players: Sequence[Player]
    """The pair; or one player, who is taken to play with someone of the same ranking."""
    gap: Fraction
    target: Target


@dataclass(frozen=True)
class Targets:
    field: Field
    dropping_out: list[tuple[Player, Fraction]]
    level: Target
    climb: Climb | None


def targets_for(lists: RankingLists, players: Sequence[Player], seat: Seated | None) -> Targets | None:
    """The scores to stay level and to reach the line above. None for someone who has no ranking, or has left."""
    if any(player.id not in lists.standings or player.has_left(lists.as_of.day) for player in players):
        return None
    rules = lists.rules
    listed = next((pair for pair in lists.pairs if set(players) <= set(pair.players)), None)
    together = seat.players if seat else listed.players if listed else players
    ranking = 2 * mean([lists.recent_points(player).ranking(rules.window) for player in together])
    line = seat.line.letter if seat else listed.zone[0] if listed else _line_for(lists, ranking)
    rivals = seat.line.seated if seat else _pairs_in(lists, line)
    rankings = [lists.recent_points(player).ranking(rules.window) for pair in rivals for player in pair.players]
    field = Field(line, mean(rankings) if rankings else ranking / 2, _latest_scores(lists, line))
    recent_points = [lists.recent_points(player) for player in players]

    climb = None
    if line != LINES[0] and (above := _pairs_in(lists, LINES[LINES.index(line) - 1])):
        gap = (Fraction(above[-1].ranking) - ranking) * len(together) / 2
        if gap > 0:
            needed = quickest_climb(rules, field, [lists.recent_points(player) for player in together], gap)
            climb = Climb(above[-1].zone[0], together, gap, needed)
    dropping_out = [
        (player, recent.points(rules.window)[-1]) for player, recent in zip(players, recent_points, strict=True)
    ]
    return Targets(field, dropping_out, target(rules, field, recent_points, Fraction(0), 1), climb)


def _pairs_in(lists: RankingLists, line: str) -> list[ListedPair]:
    return [pair for pair in lists.pairs if pair.zone[0] == line]


def _line_for(lists: RankingLists, ranking: Fraction) -> str:
    """For those who are no regular pair: the line of the first pair that they would pass."""
    passed = [pair for pair in lists.pairs if pair.ranking <= ranking] or lists.pairs[-1:]
    return passed[0].zone[0] if passed else LINES[0]


def _latest_scores(lists: RankingLists, line: str) -> list[Decimal]:
    """The scores in this line last time, as stand-ins for the others. The middle one makes way for this pair."""
    rules = lists.rules
    if rules.method.is_proportional:
        return []
    latest = Evening.objects.filter(id__in=[evening.id for evening in lists.as_of.evenings[-1:]])
    scores = [pair.percentage for each in line_results(latest) if each.line == line for pair in each.pairs]
    if len(scores) < 3:
        return [rules.max_score, 100 - rules.max_score]
    return scores[: len(scores) // 2] + scores[len(scores) // 2 + 1 :]
