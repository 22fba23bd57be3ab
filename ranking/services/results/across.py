"""Whether a submitted evening was scored across the lines."""

from collections.abc import Sequence

from club.models import Evening
from club.scoring.averages import averages_fifty, looks_scored_across
from club.services.scores import PairResult
from ranking.services.results.row_checks import EveningRows
from ranking.services.results.submission import Submission


def settle_across(submission: Submission, rows: EveningRows, kept: Sequence[PairResult]) -> None:
    """The user's word holds, and else the file's. Percentages alone mark nothing: they only raise the question.

    Boards that were compared together are no reason to mark an evening whose lines each average 50. No line's strength
    is in those scores, so one base for all would only move points from the stronger lines to the weaker.
    """
    said_by_boards = {each.record.across for each in rows.file_boards}
    was_marked = any(each.record.is_marked_across for each in rows.file_boards)
    if not was_marked and all(map(averages_fifty, rows.percentages_by_line(kept).values())):
        said_by_boards = {None if said else said for said in said_by_boards}
    said_by_files = said_by_boards | rows.across_in_rows
    rows.seems_across = not rows.evening.across and (True in said_by_files or _shows_in_scores(rows, kept))
    if submission.across is not None and (rows.seems_across or not submission.across_only_if_it_seems_so):
        rows.across = submission.across
    elif said_by_files == {False} and not kept and rows.evening.is_played:
        rows.across = False
    else:
        rows.across = rows.evening.across or True in said_by_files


def _shows_in_scores(rows: EveningRows, kept: Sequence[PairResult]) -> bool:
    return rows.scoring != Evening.Scoring.TEAMS and looks_scored_across(rows.percentages_by_line(kept))
