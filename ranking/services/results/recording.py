"""Recording results: check, store, recalculate."""

import datetime
from dataclasses import dataclass, field

from django.utils.translation import gettext as _
from tqdm import tqdm

from club.formats.names import tidy
from club.models import Competition, Evening, Player, ResultImport, Spelling
from club.services.name_questions import NameResolver
from club.services.refusal import Reason, Refusal
from club.services.scores import StoredResult, stored_results
from club.services.transactions import write_transaction
from ranking.queries.line_results import LineResult, line_results
from ranking.services.calendar.moved_in import moved_in_on
from ranking.services.results import differences, warnings
from ranking.services.results.across import settle_across
from ranking.services.results.board_plan import plan_boards
from ranking.services.results.board_totals import off_their_boards, totals_after, values_from_boards, with_values
from ranking.services.results.boards_played import settle_boards_played
from ranking.services.results.leavers import Leaver, settle_leavers
from ranking.services.results.row_checks import EveningRows, sort_into_evenings
from ranking.services.results.storing import store_evening
from ranking.services.results.submission import Submission
from ranking.services.write_frame.competition_change import CompetitionChange, recalculating


class LineHasResult(Refusal):
    """The submission would overwrite a result, and did not ask to."""


class AlreadyStored(Refusal):
    def __init__(self) -> None:
        super().__init__(_("This result was stored already."))


@dataclass
class Recorded:
    evenings: list[Evening]
    scores: int
    new_players: list[Player]
    new_spellings: list[Spelling]
    lines: list[LineResult] = field(default_factory=list)
    """All lines of the last evening, with the points that they give."""
    replaced_lines: int = 0
    changes: list[tuple[Evening, str]] = field(default_factory=list)
    """Against the results that were replaced."""
    departures: list[tuple[Evening, str]] = field(default_factory=list)
    """From the published line-ups."""
    warnings: list[str] = field(default_factory=list)
    table_results: int = 0
    deals: int = 0
    off_their_boards: list[tuple[Evening, str]] = field(default_factory=list)
    """The scores that differ from the total of their boards."""
    seem_across: list[Evening] = field(default_factory=list)
    """Those that seem scored across the lines and were not marked so. Each says whether it is now."""
    leavers: list[Leaver] = field(default_factory=list)
    """The pairs that are proposed as not counting."""


@write_transaction()
def record_results(competition: Competition, submission: Submission, *, show_progress: bool = False) -> Recorded:
    """Store all of a submission and recalculate, or refuse it and store nothing."""
    require_new(submission.token)
    unfixed_series = list(competition.series.filter(entries=None).values_list("id", flat=True))
    with recalculating(competition) as change:
        seasons_before = set(change.calendar.seasons)
        resolver = NameResolver(submission.answers, submission.add_players, submission.ask_about_lookalikes)
        evenings = sort_into_evenings(change, submission, resolver)
        seasons = [season.id for year, season in change.calendar.seasons.items() if year not in seasons_before]
        source = note_source(competition, submission, resolver, seasons)
        _settle_members(change, source, [rows.evening.date for rows in evenings])
        scores = sum(len(rows.results) for rows in evenings)
        recorded = Recorded([rows.evening for rows in evenings], scores, resolver.added, resolver.learnt)
        stored = stored_results([rows.evening for rows in evenings if rows.evening.id])
        for rows in tqdm(evenings, disable=None if show_progress else True, delay=1, leave=False):
            present = stored[rows.evening.id] if rows.evening.id else []
            _record_evening(recorded, source, submission, rows, present, resolver)
            change.affects(rows.evening.date)
        recorded.warnings += warnings.about_history(evenings[-1], source.members_dated)
    source.fixed_series = [each.id for each in competition.series.filter(id__in=unfixed_series).exclude(entries=None)]
    source.save()
    recorded.lines = line_results(Evening.objects.filter(id=recorded.evenings[-1].id))
    return recorded


def require_new(token: str) -> None:
    """Refuse a submission whose token has been stored before, as when Confirm is pressed twice."""
    if ResultImport.objects.filter(token=token).exists():
        raise AlreadyStored


@write_transaction(dry_run=True)
def preview_results(competition: Competition, submission: Submission) -> Recorded:
    """What `record_results` would do. Nothing is stored."""
    return record_results(competition, submission)


def _record_evening(
    recorded: Recorded,
    source: ResultImport,
    submission: Submission,
    rows: EveningRows,
    present: list[StoredResult],
    resolver: NameResolver,
) -> None:
    outgoing = {each.line for each in present if submission.whole_evening or each.line in rows.first_row_of_line}
    kept = [result for result in present if result.line not in outgoing]
    settle_boards_played(submission, rows, present, kept)
    _require_room(submission, rows, outgoing, kept, resolver)
    settle_across(submission, rows, kept)
    plan = plan_boards(submission, rows, present, outgoing)
    totals = totals_after(plan, rows.across)
    values = values_from_boards(plan, totals)
    rows.results, kept = with_values(rows.results, values), with_values(kept, values)

    recorded.warnings += [*warnings.about_evening(rows, kept, submission.across is False), *plan.warnings]
    leavers, about_leavers = settle_leavers(submission, rows, present, resolver.roster.by_id)
    recorded.leavers += leavers
    recorded.warnings += about_leavers
    recorded.seem_across += [rows.evening] if rows.seems_across else []
    recorded.table_results += sum(result.counts for each in plan.arriving for result in each.record.results)
    recorded.deals += sum(len(each.record.deals) for each in plan.arriving)
    off = off_their_boards(plan, totals, values, present, resolver.roster.by_id)
    recorded.off_their_boards += [(rows.evening, sentence) for sentence in off]
    _compare(recorded, rows, [result for result in present if result.line in outgoing], kept, resolver)
    store_evening(source, rows, plan, present, kept)


def _require_room(
    submission: Submission, rows: EveningRows, outgoing: set[str], kept: list[StoredResult], resolver: NameResolver
) -> None:
    evening = rows.evening
    if outgoing and not (submission.replace or submission.whole_evening):
        sentence = _("Line %(line)s of %(evening)s already has a result.")
        raise LineHasResult(
            *(
                Reason(sentence % {"line": line, "evening": evening}, row, file.name)
                for line, (file, row) in rows.first_row_of_line.items()
                if line in outgoing
            )
        )
    if kept and (rows.scoring, rows.divisor) != (evening.scoring, evening.divisor):
        raise Refusal(_("The other lines of %(evening)s were scored in another way.") % {"evening": evening})
    for result in kept:
        for player in rows.row_of_player.keys() & result.players:
            file, row = rows.row_of_player[player]
            sentence = _("%(name)s already has a score in line %(line)s of this evening.")
            raise Refusal(
                Reason(sentence % {"name": resolver.roster.by_id[player], "line": result.line}, row, file.name)
            )


def note_source(
    competition: Competition, submission: Submission, resolver: NameResolver, seasons: list[int]
) -> ResultImport:
    numbered = [player.id for player in resolver.numbered]
    source = competition.imports.create(token=submission.token, added_seasons=seasons, numbered_players=numbered)
    source.added_players.add(*resolver.added)
    Player.objects.bulk_update(resolver.numbered, ["federation_number"])
    source.spellings.add(*resolver.learnt)
    for name, content in submission.originals:
        source.files.create(name=tidy(name)[-255:], content=content)
    return source


def _settle_members(change: CompetitionChange, source: ResultImport, days: list[datetime.date]) -> None:
    """Members who were imported "from the next result" get their date, if that result is among these days."""
    competition = Competition.objects.get(id=change.competition.id)
    if dated := competition.members_dated:
        latest = competition.evenings.played().last()
        if new_days := [day for day in days if latest is None or day > latest.date]:
            source.moved_in = moved_in_on(competition, dated, own_date=dated)
            source.members_dated = change.backdate_members(new_days[0], for_good=True)


def _compare(
    recorded: Recorded,
    rows: EveningRows,
    replaced: list[StoredResult],
    kept: list[StoredResult],
    resolver: NameResolver,
) -> None:
    evening, players = rows.evening, resolver.roster.by_id
    if replaced:
        recorded.replaced_lines += len({result.line for result in replaced})
        recorded.changes += [(evening, each) for each in differences.from_replaced(replaced, rows.results, players)]
    if rows.lineup:
        whole = [*kept, *rows.results]
        recorded.departures += [(evening, each) for each in differences.from_lineup(rows.lineup, whole, players)]
