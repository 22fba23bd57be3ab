"""Change log entries for results, line-ups, tournaments and start values."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import groupby
from operator import itemgetter

from club.models import ChangeRecord, Participation, Score, Tournament, TournamentEntry
from club.models.change_record import Row
from club.services.change_log import with_differences
from club.services.journal import Journal, Values
from ranking.models import ChosenSplit, Pin, Placement, PublishedLine, StartValue
from ranking.services.write_frame.log_entries.boards import corrected_in
from ranking.services.write_frame.log_entries.evenings import RowsByEvening, by_evening, competition_name, touched
from ranking.services.write_frame.log_entries.fields import path_of, setting_rows

MODELS = (Score, Participation, ChosenSplit, Pin, PublishedLine, Placement, Tournament, TournamentEntry, StartValue)
Kind = ChangeRecord.Kind


def entries(journal: Journal) -> Iterator[ChangeRecord]:
    yield from _start_values(journal)
    yield from _tournaments(journal)
    yield from _lineups(journal)
    yield from _results(journal)


def _results(journal: Journal) -> Iterator[ChangeRecord]:
    evenings = set(touched(journal, "evening_id", Score, Participation))
    sides = (journal.both_sides(model, "evening_id", evenings) for model in (Score, Participation))
    before, after = map(_score_rows, *sides)
    for change in journal.changes(Participation):
        reasons = {row["excuse"] for row in (change.before, change.after) if row}
        if len(reasons - {""}) == 2:
            after[change.row["evening_id"]].append(_reworded_excuse_row(change.row))
    for evening, cause in corrected_in(journal).items():
        # Such scores move by a difference, so two corrections add up. A typed score still collides with either.
        for row in (*before[evening], *after[evening]):
            row["about"] = [f"{path}/{cause}" for path in row["about"]]
    return by_evening(journal, Kind.RESULT, before, after)


def _reworded_excuse_row(half: Values) -> Row:
    """A score's row says who is excused and not why, so it does not show that only the reason has changed."""
    return {
        "about": [f"result/{half['evening_id']}/{half['player_id']}"],
        "model": "club.participation",
        "players": [half["player_id"]],
        "values": {},
        "private": ["excuse"],
    }


def _score_rows(scores: list[Values], participations: list[Values]) -> RowsByEvening:
    halves_of = defaultdict(list)
    for half in sorted(participations, key=itemgetter("position")):
        halves_of[half["score_id"]].append(half)
    rows: RowsByEvening = defaultdict(list)
    for score in sorted(scores, key=lambda score: (score["line"], -score["value"])):
        halves = halves_of[score["id"]]
        rows[score["evening_id"]].append(
            {
                "about": [f"result/{score['evening_id']}/{half['player_id']}" for half in halves],
                "line": score["line"],
                "players": [half["player_id"] for half in halves],
                "value": str(score["value"]),
                "excused": sorted(half["player_id"] for half in halves if half["excuse"]),
            }
        )
    return rows


def _lineups(journal: Journal) -> Iterator[ChangeRecord]:
    evenings = set(touched(journal, "evening_id", ChosenSplit, Pin, PublishedLine))
    evenings |= {
        journal.last_known(PublishedLine, line)["evening_id"] for line in touched(journal, "line_id", Placement)
    }
    splits, pins, lines = (
        journal.both_sides(each, "evening_id", evenings) for each in (ChosenSplit, Pin, PublishedLine)
    )
    seats = journal.both_sides(Placement, "line_id", {line["id"] for side in lines for line in side})
    return by_evening(journal, Kind.LINEUP, *map(_lineup_rows, splits, pins, lines, seats))


def _lineup_rows(splits: list[Values], pins: list[Values], lines: list[Values], seats: list[Values]) -> RowsByEvening:
    rows: RowsByEvening = defaultdict(list)
    for split in splits:
        evening = split["evening_id"]
        rows[evening].append({"about": [f"split/{evening}"], "value": str(ChosenSplit(**split))})
    for pin in pins:
        evening, players = pin["evening_id"], [pin["player1_id"], pin["player2_id"]]
        rows[evening].append({"about": [f"pin/{evening}/{min(players)}"], "line": pin["line"], "players": players})
    line_of = {line["id"]: line for line in lines}
    for seat in sorted(seats, key=lambda seat: (line_of[seat["line_id"]]["line"], seat["number"])):
        line = line_of[seat["line_id"]]
        rows[line["evening_id"]].append(
            {
                "about": [f"seats/{line['evening_id']}"],
                "line": line["line"],
                "number": seat["number"],
                "players": [seat["player1_id"], seat["player2_id"]],
            }
        )
    return rows


def _tournaments(journal: Journal) -> Iterator[ChangeRecord]:
    for each in sorted({*touched(journal, "id", Tournament), *touched(journal, "tournament_id", TournamentEntry)}):
        tournament = journal.last_known(Tournament, each)
        subject = f"{competition_name(journal, tournament)} {tournament['name']}"[:100]
        sides = (
            journal.both_sides(Tournament, "id", [each]),
            journal.both_sides(TournamentEntry, "tournament_id", [each]),
        )
        record = ChangeRecord(kind=Kind.TOURNAMENT, subject=subject, day=tournament["date"])
        yield with_differences(record, *map(_tournament_rows, *sides))


def _tournament_rows(tournaments: list[Values], entrants: list[Values]) -> list[Row]:
    rows = [row for tournament in tournaments for row in setting_rows(Tournament, tournament)]
    ordered = sorted(entrants, key=itemgetter("entrant", "player_id"))
    teams = groupby(ordered, itemgetter("tournament_id", "entrant", "points", "rounds_played"))
    for (tournament, _entrant, points, rounds), team in teams:
        players = [each["player_id"] for each in team]
        rows.append({"about": [f"entrants/{tournament}"], "players": players, "value": points, "rounds": rounds})
    return rows


def _start_values(journal: Journal) -> Iterator[ChangeRecord]:
    for competition in touched(journal, "competition_id", StartValue):
        changes = [each for each in journal.changes(StartValue) if each.row["competition_id"] == competition]
        yield with_differences(
            ChangeRecord(kind=Kind.START_VALUES, subject=competition_name(journal, changes[0].row)),
            [_start_value_row(each.before) for each in changes if each.before],
            [_start_value_row(each.after) for each in changes if each.after],
        )


def _start_value_row(row: Values) -> Row:
    return {
        "about": [path_of(StartValue, row)],
        "players": [row["player_id"]],
        "date": str(row["date"]),
        "value": str(row["value"]),
        "brought": row["brought"],
    }
