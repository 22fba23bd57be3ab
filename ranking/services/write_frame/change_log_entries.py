"""Context managers that put a write to a result, line-up, tournament, start value or setting in the change log."""

from collections.abc import Iterable
from contextlib import AbstractContextManager
from itertools import groupby

from django.db.models import Model

from club.models import ChangeRecord, Competition, Evening, Tournament, TournamentEntry
from club.services.change_log import Row, logging_difference, stored_fields
from club.services.scores import stored_results
from ranking.models import ChosenSplit, Pin, Placement

Kind = ChangeRecord.Kind
Block = AbstractContextManager[None]


def _about(evening: Evening, kind: ChangeRecord.Kind) -> ChangeRecord:
    sitting = f" ({evening.sitting})" if evening.sitting > 1 else ""
    return ChangeRecord(kind=kind, subject=f"{evening.competition}{sitting}", day=evening.date)


def logging_result(evening: Evening) -> Block:
    def read() -> list[Row]:
        results = stored_results([evening])[evening.id] if evening.id else []
        if not results:
            return []
        scores: list[Row] = [
            {
                "line": each.line,
                "players": list(each.players),
                "value": str(each.value),
                "excused": sorted(each.excused),
            }
            for each in results
        ]
        return stored_fields(evening, ["date", "sitting", "counts", "scoring", "divisor", "rounds"]) + scores

    return logging_difference(_about(evening, Kind.RESULT), read)


def logging_lineup(evening: Evening) -> Block:
    """Log changes to the published seats, the chosen split and the pinned pairs."""

    def read() -> list[Row]:
        if evening.id is None:
            return []
        seats = Placement.objects.filter(line__evening=evening).order_by("line__line", "number")
        rows: list[Row] = [{"value": str(split)} for split in ChosenSplit.objects.filter(evening=evening)]
        for pin in Pin.objects.filter(evening=evening):
            rows.append({"line": pin.line, "players": [pin.player1_id, pin.player2_id]})
        for line, number, *players in seats.values_list("line__line", "number", "player1", "player2"):
            rows.append({"line": line, "number": number, "players": players})
        return rows

    return logging_difference(_about(evening, Kind.LINEUP), read)


def logging_tournament(tournament: Tournament) -> Block:
    def read() -> list[Row]:
        if tournament.id is None:
            return []
        rows = stored_fields(tournament, ["name", "date", "rounds", "weight"])
        entries = TournamentEntry.objects.filter(tournament=tournament).order_by("entrant", "player_id")
        for (_row, points, rounds), team in groupby(entries, lambda one: (one.entrant, one.points, one.rounds_played)):
            rows.append({"players": [each.player_id for each in team], "value": points, "rounds": rounds})
        return rows

    return logging_difference(
        ChangeRecord(kind=Kind.TOURNAMENT, subject=str(tournament.competition), day=tournament.date), read
    )


def logging_start_values(competition: Competition) -> Block:
    def read() -> list[Row]:
        stored = competition.start_values.order_by("id").values_list("player", "date", "value", "brought")
        return [
            {"players": [player], "date": str(day), "value": str(value), "brought": brought}
            for player, day, value, brought in stored
        ]

    return logging_difference(ChangeRecord(kind=Kind.START_VALUES, subject=str(competition)), read)


def logging_settings(instance: Model, names: Iterable[str], *subject: object) -> Block:
    record = ChangeRecord(kind=Kind.SETTINGS, subject=" ".join(str(part) for part in subject if part))
    return logging_difference(record, lambda: stored_fields(instance, names))
