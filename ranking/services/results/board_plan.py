"""What a submission does to an evening's boards: which arrive, which stay with which scores, and which go."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from django.utils.translation import gettext as _

from club.models import Evening, Scoresheet
from club.scoring.evening import BoardMethod
from club.scoring.results import PairId
from club.services.refusal import Refusal
from club.services.scores import PairResult, StoredResult
from club.services.scoresheets import StoredBoards, confirmed_boards
from ranking.queries.hall.running import live_sheets, running
from ranking.services.results.file_boards import FileBoards, under_their_lines, whole_lines
from ranking.services.results.following import Partners, partners_in, successors
from ranking.services.results.row_checks import EveningRows
from ranking.services.results.submission import Submission, scoring_of


@dataclass
class BoardPlan:
    before: StoredBoards
    confirms_draft: bool
    arriving: list[FileBoards] = field(default_factory=list)
    staying: dict[str, str] = field(default_factory=dict)
    """The lines whose confirmed boards stay, each with the letter that it will have."""
    staying_scores: dict[PairId, PairResult] = field(default_factory=dict)
    """The score that each of their pairs will have, if any."""
    changing_pairs: dict[PairId, Sequence[int]] = field(default_factory=dict)
    """Those of their pairs that get other players or another line, with the players that they will have."""
    unused_drafts: list[Scoresheet] = field(default_factory=list)
    """Of lines that were started here, and then scored elsewhere. They would stay incomplete for good."""
    warnings: list[str] = field(default_factory=list)

    @property
    def arriving_lines(self) -> list[str]:
        return [line for each in self.arriving for line in each.record.lines]


def plan_boards(
    submission: Submission, rows: EveningRows, present: list[StoredResult], outgoing: set[str]
) -> BoardPlan:
    evening = rows.evening
    before = confirmed_boards(evening) if present else StoredBoards(evening, {}, {}, {})
    plan = BoardPlan(before, submission.confirms_draft)
    _admit(plan, rows)
    if submission.whole_evening:
        _follow(plan, rows, present)
    else:
        plan.staying = {line: line for line in before.sheets if line not in outgoing}
        scores: dict[Partners, PairResult] = {frozenset(each.players): each for each in present}
        plan.staying_scores = _by_pair(before, plan.staying, scores)
    for line in before.sheets:
        if line not in plan.staying and line not in plan.arriving_lines:
            sentence = _("The boards of line %(line)s of %(evening)s go, as they do not belong to this result.")
            plan.warnings.append(sentence % {"line": line, "evening": evening})
    if evening.id and not submission.confirms_draft:
        drafts = evening.scoresheets.filter(state=Scoresheet.State.DRAFT, line__in=rows.first_row_of_line)
        plan.unused_drafts = list(drafts.exclude(live=None).exclude(results__is_missing=False))
        for sheet in drafts.exclude(id__in=[unused.id for unused in plan.unused_drafts]):
            sentence = _("Line %(line)s of %(evening)s also has a draft. Confirming that would replace this result.")
            plan.warnings.append(sentence % {"line": sheet.line, "evening": evening})
        _mind_the_play(plan, rows)
    return plan


def _mind_the_play(plan: BoardPlan, rows: EveningRows) -> None:
    """A result that comes from elsewhere must leave a way to confirm the lines that are being scored here."""
    live = running(rows.evening)
    if not (playing := [sheet for sheet in live_sheets(live) if sheet not in plan.unused_drafts] if live else []):
        return
    for sheet in playing:
        if sheet.line in rows.first_row_of_line:
            sentence = _("Line %(line)s of %(evening)s is being scored here. Take it off on the Play step first.")
            raise Refusal(sentence % {"line": sheet.line, "evening": rows.evening})
    if scoring_of(BoardMethod(playing[0].method)) != rows.scoring:
        raise Refusal(_("The other lines of %(evening)s were scored in another way.") % {"evening": rows.evening})
    sentence = _("Other lines of %(evening)s are still being played. After this, its line-up can no longer change.")
    plan.warnings.append(sentence % {"evening": rows.evening})


def _admit(plan: BoardPlan, rows: EveningRows) -> None:
    about = {"evening": rows.evening}
    fitting = [each for each in rows.file_boards if scoring_of(each.record.method) == rows.scoring]
    if len(fitting) < len(rows.file_boards):
        plan.warnings.append(_("The boards of %(evening)s are left out: they were scored in another way.") % about)
    plan.arriving, mixed_lines = under_their_lines(fitting)
    for line in mixed_lines:
        sentence = _(
            "The boards of line %(line)s of %(evening)s are left out: its pairs no longer form a line of their own."
        )
        plan.warnings.append(sentence % {**about, "line": line})
    for each in plan.arriving:
        nameless = [pair for pair in each.record.pairs if pair.id not in each.scores]
        played = each.record.scored().totals if nameless else {}
        plan.warnings += _about_nameless(rows.evening, [pair.id for pair in nameless if pair.id in played])


def _follow(plan: BoardPlan, rows: EveningRows, present: list[StoredResult]) -> None:
    before = plan.before
    if not before or scoring_of(before.method) != rows.scoring:
        return
    following = successors(present, rows.results)
    scores = _by_pair(before, before.sheets, following)
    scored_in = {line: {each.line for pair, each in scores.items() if pair.line == line} for line in before.sheets}
    plan.staying = {line: new for line, new in whole_lines(scored_in).items() if new not in plan.arriving_lines}
    plan.staying_scores = _by_pair(before, plan.staying, following)
    for pair, old in _by_pair(before, plan.staying, {frozenset(each.players): each for each in present}).items():
        new = plan.staying_scores.get(pair)
        if new is None or (new.line, set(new.players)) != (old.line, set(old.players)):
            plan.changing_pairs[pair] = new.players if new else ()
    plan.warnings += _about_nameless(rows.evening, [pair for pair, new in plan.changing_pairs.items() if not new])


def _by_pair(
    boards: StoredBoards, lines: Collection[str], scores: Mapping[Partners, PairResult]
) -> dict[PairId, PairResult]:
    partners = {pair_id: partners_in(pair) for pair_id, pair in boards.pairs.items() if pair_id.line in lines}
    return {pair_id: scores[both] for pair_id, both in partners.items() if both in scores}


def _about_nameless(evening: Evening, pairs: Sequence[PairId]) -> Iterator[str]:
    for pair in pairs:
        sentence = _("Pair %(pair)s of %(evening)s has no score, so its boards stay without names.")
        yield sentence % {"pair": pair, "evening": evening}
