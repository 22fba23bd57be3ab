"""What a pair's IMPs are a total of, when some of the evening is stored already."""

from collections.abc import Sequence
from dataclasses import replace

from club.services.scores import PairResult
from ranking.services.results.following import successors
from ranking.services.results.row_checks import EveningRows
from ranking.services.results.submission import Submission


def settle_boards_played(
    submission: Submission, rows: EveningRows, present: Sequence[PairResult], kept: Sequence[PairResult]
) -> None:
    evening = rows.evening
    if kept and all(result.boards for result in rows.results):
        # Each pair has its own number, so the lines need not have played equally many.
        rows.divisor = evening.divisor
    if submission.whole_evening and (rows.scoring, rows.divisor) == (evening.scoring, evening.divisor):
        # The form has no box for a pair's boards. Another number for the evening is meant for everyone.
        following = successors([old for old in present if old.boards], rows.results)
        boards = {following[key]: old.boards for old in present if (key := frozenset(old.players)) in following}
        rows.results = [replace(new, boards=new.boards or boards.get(new)) for new in rows.results]
