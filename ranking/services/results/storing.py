"""Writing one evening's checked result, with a note of what it replaces. The caller holds the write lock."""

from club.models import Evening, ImportedEvening, ResultImport, Score, Scoresheet
from club.services.scores import StoredResult, replace_lines
from club.services.scoresheets import store_sheets
from ranking.services.calendar.evenings import mark_changed
from ranking.services.results.board_plan import BoardPlan
from ranking.services.results.board_undoing import note_boards
from ranking.services.results.deal_changes import add_deals_of_lines, move_deals, noting_deal_changes
from ranking.services.results.following import move_sheets, seat_players
from ranking.services.results.row_checks import EveningRows
from ranking.services.results.undoing import scores_to_restore


def store_evening(
    source: ResultImport, rows: EveningRows, plan: BoardPlan, present: list[StoredResult], kept: list[StoredResult]
) -> None:
    """`kept` has the scores of the lines that stay. Across the lines, new boards may have moved them."""
    evening = rows.evening
    imported = ImportedEvening(source=source, was_across=evening.across)
    imported.scores_before = scores_to_restore(evening, present, rows.excuses)
    note_boards(imported.scores_before, plan.before, plan.changing_pairs)
    imported.fields_before = _store_fields(rows)
    replace_lines(evening, {each.line for each in present} - {each.line for each in kept}, rows.results)
    for player, reason in rows.excuses.items():
        evening.participations.filter(player=player).update(excuse=reason)
    for moved in set(kept) - set(present):
        Score.objects.filter(id=moved.score_id).update(value=moved.value)
    for sheet in plan.unused_drafts:
        sheet.delete()
    if plan.before or plan.arriving:
        with noting_deal_changes(evening) as imported.deal_changes:
            _store_boards(plan, source, evening)
    imported.evening = evening
    imported.save()


def _store_fields(rows: EveningRows) -> dict[str, object] | None:
    """Returns those that changed, as they were, or None for a new evening."""
    evening, is_new = rows.evening, rows.evening.id is None
    fields = {
        "status": Evening.Status.PLAYED,
        "scoring": rows.scoring,
        "divisor": rows.divisor,
        "counts": evening.counts if rows.counts is None else rows.counts,
        "across": rows.across,
    }
    before = {name: getattr(evening, name) for name in fields if getattr(evening, name) != fields[name]}
    for name in before:
        setattr(evening, name, fields[name])
    evening.save()
    mark_changed(evening)
    return None if is_new else before


def _store_boards(plan: BoardPlan, source: ResultImport, evening: Evening) -> None:
    before = plan.before
    for line, sheet in before.sheets.items():
        if line not in plan.staying:
            Scoresheet.objects.filter(id=sheet.id).update(state=Scoresheet.State.REPLACED, replaced_by=source)
    for pair, players in plan.changing_pairs.items():
        seat_players(before.pairs[pair], players)
    move_sheets({before.sheets[line]: letter for line, letter in plan.staying.items()})
    move_deals(evening, plan.staying)
    confirmed = {"state": Scoresheet.State.CONFIRMED, "confirmed_by": source}
    lines_with_boards = set(plan.staying.values())
    for each in plan.arriving:
        if plan.confirms_draft:
            drafts = evening.scoresheets.filter(state=Scoresheet.State.DRAFT, line__in=each.record.lines)
            drafts.update(**confirmed, was_draft=True)
        else:
            store_sheets(evening, each.record, each.players, **confirmed)
        add_deals_of_lines(evening, each.record.deals, each.record.lines, lines_with_boards)
        lines_with_boards.update(each.record.lines)
