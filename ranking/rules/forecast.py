"""The score to expect of a pair: a Kalman filter with one skill and one uncertainty for each player.

A skill is in percent. A pair is expected to score 50, plus its two skills, minus the mean of that sum over the line,
or over all lines on an evening that is scored across them. Uncertainties are variances, as multiples of the
club's noise. docs/ratings.md says how the constants were chosen.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from math import sqrt
from statistics import NormalDist, fmean

from ranking.rules.ranking_update import PairScore
from ranking.rules.settings import LINES

NEWCOMER_UNCERTAINTY = 0.14
# Keeps the filter listening after hundreds of evenings.
LEAST_UNCERTAINTY = 0.004
# A newcomer starts this far below the known players in the line, and is drawn this share towards a known partner.
NEWCOMER_HANDICAP, PARTNER_PULL = 1.3, 1 / 3
# In a line of newcomers only, its letter is all that there is to go by.
SKILL_BETWEEN_LINES = 1.5
# The deviation that is assumed until the club's own scores outweigh it, and the number of scores that it counts for.
FIRST_NOISE, FIRST_NOISE_WEIGHT = 7.5, 20
HALF_WIDTH = NormalDist().inv_cdf(0.9)


@dataclass(frozen=True)
class Expectation:
    expected: float
    low: float
    high: float
    """Eight in ten scores lie from `low` to `high`."""


@dataclass
class Forecaster:
    skills: dict[int, float] = field(default_factory=dict)
    uncertainties: dict[int, float] = field(default_factory=dict)
    squared_errors: float = FIRST_NOISE**2 * FIRST_NOISE_WEIGHT
    scores: int = FIRST_NOISE_WEIGHT

    def expect(self, line: str, pairs: Sequence[Sequence[int]]) -> list[Expectation]:
        return self.expect_together({line: pairs})

    def expect_together(self, lines: Mapping[str, Sequence[Sequence[int]]]) -> list[Expectation]:
        """For lines that are compared with each other, in the order given."""
        pairs, expectations = [pair for line in lines.values() for pair in line], []
        for pair, edge in zip(pairs, _edges(pairs, self._skills_in_field(lines)), strict=True):
            reach = HALF_WIDTH * sqrt(self._spread(pair) * self.squared_errors / self.scores)
            expectations.append(Expectation(*(min(max(50 + edge + by, 0), 100) for by in (0, -reach, reach))))
        return expectations

    def learn(self, line: str, scores: Sequence[PairScore]) -> None:
        self.learn_together({line: scores})

    def learn_together(self, lines: Mapping[str, Sequence[PairScore]]) -> None:
        """Each partner takes a share of the surprise, which is larger the less is known of them."""
        scores = [score for line in lines.values() for score in line]
        pairs = [score.players for score in scores]
        skills = self._skills_in_field({line: [score.players for score in lines[line]] for line in lines})
        field_mean = fmean(float(score.percentage) for score in scores)
        for score, edge in zip(scores, _edges(pairs, skills), strict=True):
            if score.excused or len(scores) == 1:
                continue
            surprise, spread = float(score.percentage) - field_mean - edge, self._spread(score.players)
            self.squared_errors += surprise**2 / spread
            self.scores += 1
            for player in score.players:
                uncertainty = self.uncertainties.get(player, NEWCOMER_UNCERTAINTY)
                self.skills[player] = skills[player] + surprise * uncertainty / spread
                self.uncertainties[player] = max(LEAST_UNCERTAINTY, uncertainty - uncertainty**2 / spread)

    def _spread(self, pair: Sequence[int]) -> float:
        return 1 + sum(self.uncertainties.get(player, NEWCOMER_UNCERTAINTY) for player in pair)

    def _skills_in_field(self, lines: Mapping[str, Sequence[Sequence[int]]]) -> dict[int, float]:
        return {player: skill for line in lines for player, skill in self._skills_in(line, lines[line]).items()}

    def _skills_in(self, line: str, pairs: Sequence[Sequence[int]]) -> dict[int, float]:
        known = {player: self.skills[player] for pair in pairs for player in pair if player in self.skills}
        if not known:
            return {player: -SKILL_BETWEEN_LINES * LINES.index(line) for pair in pairs for player in pair}
        level = fmean(known.values())
        return {
            player: known.get(player, level - NEWCOMER_HANDICAP + PARTNER_PULL * (known.get(partner, level) - level))
            for pair in pairs
            for player, partner in zip(pair, pair[::-1], strict=True)
        }


def _edges(pairs: Sequence[Sequence[int]], skills: dict[int, float]) -> list[float]:
    """How far each pair is above those it is compared with."""
    strengths = [sum(skills[player] for player in pair) for pair in pairs]
    field_mean = fmean(strengths)
    return [strength - field_mean for strength in strengths]
