"""Noting what an evening was like before an import, and putting that back."""

from collections.abc import Container
from decimal import Decimal
from typing import Any

from django.utils.translation import gettext as _

from club.models import Evening, ImportedEvening, Player, ResultImport
from club.models.stored import stored_version
from club.services.current_write import warn
from club.services.refusal import Refusal
from club.services.scores import PairResult, StoredResult, replace_lines
from club.services.transactions import write_transaction
from ranking.models import NoShow
from ranking.rules.settings import LINES
from ranking.services.calendar.evenings import fields_without_result, mark_changed
from ranking.services.results import side_effects
from ranking.services.results.board_undoing import following_their_boards, restore_boards
from ranking.services.write_frame.competition_change import recalculating


def scores_to_restore(
    evening: Evening, results: list[StoredResult], excusing: Container[int] = ()
) -> list[dict[str, Any]]:
    """The evening's scores as JSON values, kept so that an import can be undone.

    `excusing` has the players whose score the import itself sets not to count.
    """
    excuses = dict(evening.participations.exclude(excuse="").values_list("player_id", "excuse")) if results else {}
    return [
        {
            "line": result.line,
            "value": str(result.value),
            "players": list(result.players),
            "excuses": [excuses.get(player, "") for player in result.players],
            **({"boards": result.boards} if result.boards else {}),
            **({"excused_by_import": [player in excusing for player in result.players]} if excusing else {}),
        }
        for result in results
    ]


@write_transaction()
def undo_import(source: ResultImport) -> None:
    """Put everything back as it was before the import, and warn of whatever cannot be."""
    if stored := stored_version(source):
        _undo(stored)


def _undo(source: ResultImport) -> None:
    later = ImportedEvening.objects.filter(evening__imports__source=source, source__gt=source.id).first()
    if later:
        raise Refusal(_("The result of %(evening)s has been changed since. Undo that first.") % {"evening": later})
    side_effects.warn_of_unnoted_numbers(source)
    with recalculating(source.competition) as change:
        side_effects.take_back_groups(source)
        for imported in source.evenings.select_related("evening"):
            change.affects(imported.evening.date)
            _restore(imported)
        side_effects.take_back_date(change, source)
    side_effects.take_back_names(source)
    side_effects.take_back_seasons(source)
    source.delete()


def _restore(imported: ImportedEvening) -> None:
    evening, scores = imported.evening, imported.scores_before
    players = {player for score in scores for player in score["players"]}
    if Player.objects.filter(id__in=players).count() < len(players):
        raise Refusal(_("A player in the earlier result of %(evening)s has been removed.") % {"evening": evening})
    were_in = set(evening.participations.values_list("player_id", flat=True))
    restore_boards(imported)
    _restore_fields(imported)
    results = [
        PairResult(score["line"], tuple(score["players"]), Decimal(score["value"]), boards=score.get("boards"))
        for score in scores
    ]
    replace_lines(evening, LINES, following_their_boards(imported, results))
    for score in scores:
        _restore_excuses(evening, score, were_in)
    if imported.fields_before is None and not evening.scoresheets.exists():
        if NoShow.objects.filter(evening=evening).exists():
            warn(_("The penalties for staying away on %(evening)s go with that evening.") % {"evening": evening})
        evening.delete()
    else:
        mark_changed(evening)


def _restore_excuses(evening: Evening, score: dict[str, Any], were_in: set[int]) -> None:
    """An excuse that the committee has given or withdrawn since the import stands."""
    by_import = score.get("excused_by_import", (False, False))
    for player, excuse, is_from_import in zip(score["players"], score["excuses"], by_import, strict=True):
        if is_from_import or (excuse and player not in were_in):
            evening.participations.filter(player=player).update(excuse=excuse)


def _restore_fields(imported: ImportedEvening) -> None:
    evening, fields = imported.evening, imported.fields_before
    if fields is None:
        # An evening that the import made may have got a draft since, and then it stays.
        fields = fields_without_result(evening)
    elif not imported.scores_before:
        fields = {"across": imported.was_across, **fields}
    Evening.objects.filter(id=evening.id).update(**fields)
    evening.refresh_from_db()
