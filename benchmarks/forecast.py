"""How well each method predicts: `python -m benchmarks.forecast RESULTS`. Needs the `benchmarks` extra."""

import argparse
import datetime
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from decimal import Decimal
from itertools import groupby
from pathlib import Path
from statistics import fmean, linear_regression

from openskill.models import PlackettLuce, PlackettLuceRating

from club.formats.results import read_results
from ranking.rules.comparison import WARM_UP, PastEvening, Replayed, share_explained, under_purse, under_rules
from ranking.rules.forecast import Expectation, Forecaster
from ranking.rules.ranking_update import PairScore
from ranking.rules.settings import Rules

History = Sequence[PastEvening]
GRADE_WINDOW, GRADE_PADDING = 80, 6


def read_history(file: Path) -> list[PastEvening]:
    ids: dict[str, int] = {}
    days: dict[datetime.date, dict[str, list[PairScore]]] = defaultdict(lambda: defaultdict(list))
    for row in read_results(file.read_bytes()):
        assert row.date
        players = tuple(ids.setdefault(person.name, len(ids)) for person in row.players)
        days[row.date][row.line or "A"].append(PairScore(players, row.score))
    return [PastEvening(day, day.year - (day.month < 8), dict(sorted(days[day].items()))) for day in sorted(days)]


def forecasts(history: History, stretch: float = 1) -> Iterator[list[tuple[float, Expectation]]]:
    """For each evening, every score with what was expected. `stretch` scales the scores' distance from 50."""
    forecaster = Forecaster()
    for evening in history:
        lines = {
            line: [replace(score, percentage=50 + (score.percentage - 50) * Decimal(stretch)) for score in scores]
            for line, scores in evening.lines.items()
        }
        yield [
            (float(score.percentage), expectation)
            for line, scores in lines.items()
            for score, expectation in zip(scores, forecaster.expect(line, [s.players for s in scores]), strict=True)
        ]
        for line, scores in lines.items():
            forecaster.learn(line, scores)


def under_forecast(history: History) -> list[Replayed]:
    return [
        Replayed(evening, [], [expectation.expected for _score, expectation in rows], {})
        for evening, rows in zip(history, forecasts(history), strict=True)
    ]


def inside(evenings: Sequence[list[tuple[float, Expectation]]]) -> float:
    return fmean(each.low <= score <= each.high for rows in evenings for score, each in rows)


def under_grade(history: History) -> Iterator[Replayed]:
    results: dict[int, list[float]] = defaultdict(lambda: [50.0] * GRADE_PADDING)
    for evening in history:
        replayed = Replayed(evening, [], [], {})
        for scores in evening.lines.values():
            latest = {player: results[player][: -GRADE_WINDOW - 1 : -1] for s in scores for player in s.players}
            grade = {p: fmean(each, range(GRADE_WINDOW, GRADE_WINDOW - len(each), -1)) for p, each in latest.items()}
            for score in scores:
                replayed.expected.append(50 + fmean(grade[p] for p in score.players) - fmean(grade.values()))
                for player in score.players:
                    results[player].append(grade[player] + float(score.percentage) - replayed.expected[-1])
        yield replayed


def under_openskill(history: History, fitted_on: slice) -> list[Replayed]:
    """It rates by place, so a slope from its ratings to percentages is fitted."""
    model, replay = PlackettLuce(), []
    ratings: dict[int, PlackettLuceRating] = defaultdict(model.rating)
    for evening in history:
        replay.append(Replayed(evening, [], [], {}))
        for scores in evening.lines.values():
            teams = [[ratings[player] for player in score.players] for score in scores]
            strengths = [sum(rating.mu for rating in team) for team in teams]
            replay[-1].strengths.extend(strength - fmean(strengths) for strength in strengths)
            rated = model.rate(teams, ranks=[-float(score.percentage) for score in scores])
            for score, team in zip(scores, rated, strict=True):
                ratings.update(zip(score.players, team, strict=True))
    edges = [edge for each in replay[fitted_on] for edge in each.strengths]
    above = [float(score.percentage) - 50 for each in replay[fitted_on] for score in each.scores]
    slope = linear_regression(edges, above, proportional=True).slope
    return [replace(each, expected=[50 + slope * edge for edge in each.strengths]) for each in replay]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path)
    history = read_history(parser.parse_args().file)
    half = len(history) // 2
    parts = [slice(WARM_UP, None), slice(WARM_UP, half), slice(half, None)]
    seasons = [list(evenings) for _year, evenings in groupby(history, key=lambda evening: evening.season)]
    methods = {
        "dynamic ranking, window 6": lambda evenings: list(under_rules(Rules(), evenings)),
        "purse rating, weight 10": lambda evenings: list(under_purse(Rules.rounds, 10, evenings)),
        "grade like the NGS": lambda evenings: list(under_grade(evenings)),
        "OpenSkill": lambda evenings: under_openskill(evenings, parts[1] if evenings is history else slice(None)),
        "forecast": under_forecast,
    }
    print(f"{'Share explained':28}   all  first half  second half  each season afresh")
    for name, method in methods.items():
        replay = method(history)
        afresh = [each for season in seasons if len(season) > WARM_UP for each in method(season)[WARM_UP:]]
        shares = [share_explained(replay[part]) for part in parts] + [share_explained(afresh)]
        print(
            f"{name:28}" + "".join(f"{share:{width}.4f}" for share, width in zip(shares, (6, 12, 13, 20), strict=True))
        )
    whole = list(forecasts(history))
    afresh_rows = [rows for season in seasons for rows in list(forecasts(season))[WARM_UP:]]
    print("Inside the interval:", *(f"{inside(rows):.1%}" for rows in [*(whole[part] for part in parts), afresh_rows]))
    for stretch in (0.8, 1.2):
        print(f"With the scores' spread times {stretch}: {inside(list(forecasts(history, stretch))[WARM_UP:]):.1%}")


if __name__ == "__main__":
    main()
