"""Noting what an evening was like before an import, and putting that back."""

from contextlib import suppress
from decimal import Decimal
from typing import Any

from django.db import transaction
from django.db.models import ProtectedError
from django.utils.translation import gettext as _

from club.models import Competition, Evening, ImportedEvening, Player, ResultImport
from club.services.refusal import Refusal
from club.services.scores import PairResult, StoredResult, replace_lines
from club.services.transactions import write_transaction
from ranking.rules.settings import LINES
from ranking.services.calendar.evenings import mark_changed
from ranking.services.calendar.seasons import delete_season
from ranking.services.write_frame.change_log_entries import logging_lineup, logging_result
from ranking.services.write_frame.competition_change import recalculating


def scores_to_restore(evening: Evening, results: list[StoredResult]) -> list[dict[str, Any]]:
    """The evening's scores as JSON values, kept so that an import can be undone."""
    excuses = dict(evening.participations.exclude(excuse="").values_list("player_id", "excuse")) if results else {}
    return [
        {
            "line": result.line,
            "value": str(result.value),
            "players": list(result.players),
            "excuses": [excuses.get(player, "") for player in result.players],
        }
        for result in results
    ]


@write_transaction()
def undo_import(source: ResultImport) -> None:
    """Bring back the results as they were, and forget the files, spellings and players that came with it."""
    if not ResultImport.objects.filter(id=source.id).exists():
        return
    later = ImportedEvening.objects.filter(evening__imports__source=source, source__gt=source.id).first()
    if later:
        raise Refusal(_("The result of %(evening)s has been changed since. Undo that first.") % {"evening": later})
    with recalculating(source.competition) as change:
        for imported in source.evenings.select_related("evening"):
            change.affects(imported.evening.date)
            with logging_result(imported.evening), logging_lineup(imported.evening):
                _restore(imported)
    if source.members_dated and not source.competition.evenings.played().exists():
        Competition.objects.filter(id=source.competition_id).update(members_dated=source.members_dated)
    source.spellings.all().delete()
    for player in source.added_players.all():
        if not _is_wanted_elsewhere(player):
            with suppress(ProtectedError):
                player.delete()
    for season in source.competition.seasons.filter(id__in=source.added_seasons):
        with suppress(Refusal), transaction.atomic():
            delete_season(season)
    source.delete()


def _is_wanted_elsewhere(player: Player) -> bool:
    """Whether the player has a link, attendance, a holiday or a replaced score. No foreign key protects those."""
    restorable = ImportedEvening.objects.exclude(scores_before=[]).values_list("scores_before", flat=True)
    if player.attendances.exists() or player.holidays.exists() or hasattr(player, "link"):
        return True
    return any(player.id in each["players"] for old in restorable for each in old)


def _restore(imported: ImportedEvening) -> None:
    evening, scores = imported.evening, imported.scores_before
    players = {player for score in scores for player in score["players"]}
    if Player.objects.filter(id__in=players).count() < len(players):
        raise Refusal(_("A player in the earlier result of %(evening)s has been removed.") % {"evening": evening})
    were_in = set(evening.participations.values_list("player_id", flat=True))
    results = [PairResult(score["line"], tuple(score["players"]), Decimal(score["value"])) for score in scores]
    replace_lines(evening, LINES, results)
    for score in scores:
        for player, excuse in zip(score["players"], score["excuses"], strict=True):
            if excuse and player not in were_in:
                evening.participations.filter(player=player).update(excuse=excuse)
    if imported.fields_before is None:
        evening.delete()
    else:
        Evening.objects.filter(id=evening.id).update(**imported.fields_before)
        mark_changed(evening)
