"""What a player or pair must score to stay level or move up. It assumes that all come: absences are not public."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from decimal import Decimal
from fractions import Fraction
from math import ceil

from club.models import Evening, Player
from ranking.queries.expected_line import ExpectedLine, Ground, expected_line
from ranking.queries.line_results import LineResult, line_results
from ranking.queries.lineups.lineup import Seated
from ranking.queries.player_list import filed
from ranking.queries.ranking_lists import RankingLists
from ranking.rules.across import within_line
from ranking.rules.line_sizes import line_count, line_sizes
from ranking.rules.rounding import mean, rounded
from ranking.rules.settings import LINES, Rules
from ranking.rules.targets import Field, Target, quickest_climb, target

# Drawing level is not enough, because a tie may go either way.
LEAD = Fraction(1, 100)


@dataclass(frozen=True)
class Climb:
    line: str
    players: Sequence[Player]
    """The pair; or one player, who is taken to play with someone of the same ranking."""
    gap: Fraction
    target: Target
    ranking: Fraction = Fraction(0)
    """Of these players together, now."""
    allows_for_sit_out: bool = False
    """Whether the pair to pass is the last but one of that line, since the sit-out may take the last place away."""

    @property
    def goal(self) -> Fraction:
        return self.ranking + self.gap

    @property
    def first_dropping_out(self) -> Fraction:
        return mean(self.target.dropping_out[0])

    @property
    def later_dropping_out(self) -> Fraction:
        return mean([points for evening in self.target.dropping_out[1:] for points in evening])

    @property
    def dips_first(self) -> bool:
        """Whether more points drop out next time than the climb takes an evening."""
        return self.first_dropping_out > self.target.points


@dataclass(frozen=True)
class Targets:
    field: Field
    dropping_out: list[tuple[Player, Fraction]]
    level: Target
    climb: Climb | None
    ground: Ground = Ground.PAIR_LIST
    """Why this line is expected."""
    level_across: Target | None = None
    """To stay level on an evening across the lines, if the latest was one. All else is for a line on its own."""

    @property
    def climbing_takes_less(self) -> bool:
        """Whether a score that is too low to stay level will do to move up. That needs explaining."""
        climbing = self.climb.target.percentage if self.climb else None
        return climbing is not None and (self.level.percentage is None or climbing < self.level.percentage)


def targets_for(lists: RankingLists, players: Sequence[Player], seat: Seated | None) -> Targets | None:
    """The scores to stay level and to reach the line above. None without a ranking or a line, or after leaving."""
    if any(player.id not in lists.standings or player.has_left(lists.as_of.day) for player in players):
        return None
    if not (line := expected_line(lists, players, seat)):
        return None
    rules, recent_points = lists.rules, [lists.recent_points(player) for player in players]
    last_time = _last_time(lists, line)
    scores = [pair.percentage for pair in last_time.pairs] if last_time else []
    was_across = last_time is not None and last_time.evening.across
    others = _other_scores(rules, line, within_line(scores) if was_across else scores)
    field = Field(line.letter, lists.mean_ranking(line.players), others, line.size)
    level, level_across = target(rules, field, recent_points, Fraction(0), 1), None
    if last_time and was_across:
        base = None if last_time.field_base is None else Fraction(last_time.field_base)
        field_across = replace(field, other_scores=_other_scores(rules, line, scores), base=base)
        level_across = target(rules, field_across, recent_points, Fraction(0), 1)
    dropping_out = list(zip(players, level.dropping_out[0], strict=True))
    # What a trio needs depends on which two play, so each two have that on their own page.
    climb = _climb(lists, field, sorted(line.together, key=filed)) if len(line.together) < 3 else None
    return Targets(field, dropping_out, level, climb, line.ground, level_across)


def _climb(lists: RankingLists, field: Field, players: Sequence[Player]) -> Climb | None:
    """None in the highest line, and for those whose ranking belongs in the line above already."""
    rules, pairs, lines_above = lists.rules, lists.pairs, LINES.index(field.line)
    lines = line_count(rules, len(pairs))
    if not lists.pairs_fill_the_lines or not 0 < lines_above < lines:
        return None
    places_now = sum(pair.line < field.line for pair in pairs)
    if any(set(players) == set(pair.players) for pair in pairs[:places_now]):
        return None
    # The sit-out goes round, so count on the fewest places above: after line B it is line A's turn.
    places = sum(line_sizes(len(pairs), lines, last_short_line=LINES[1])[:lines_above])
    goal = Fraction(rounded(len(players) * lists.mean_ranking(pairs[places - 1].players), 2)) + LEAD
    ranking = len(players) * lists.mean_ranking(players)
    if ranking >= goal:
        return None
    needed = quickest_climb(rules, field, [lists.recent_points(player) for player in players], goal - ranking)
    return Climb(LINES[lines_above - 1], players, goal - ranking, needed, ranking, places < places_now)


def _last_time(lists: RankingLists, line: ExpectedLine) -> LineResult | None:
    """This line on the latest evening, if a target can depend on that."""
    latest = [each.id for each in lists.as_of.evenings[-1:] if each.across or not lists.rules.method.is_proportional]
    lines = line_results(Evening.objects.filter(id__in=latest)) if latest else []
    return next((each for each in lines if each.line == line.letter), None)


def _other_scores(rules: Rules, line: ExpectedLine, scores: list[Decimal]) -> list[Decimal]:
    """The scores in this line last time, as stand-ins for the others. Scores go or come in the middle until it fits."""
    if rules.method.is_proportional:
        return []
    if len(scores) < 3:
        scores = [rules.max_score, Decimal(50), 100 - rules.max_score]
    others = max(1, ceil(line.size / 2) - 1)
    middle = len(scores) // 2
    if others < len(scores):
        return scores[: ceil(others / 2)] + scores[len(scores) - others // 2 :]
    return scores[:middle] + [scores[middle]] * (others - len(scores)) + scores[middle:]
