"""The director's page of an evening: what needs a look, the boards, the standings and the corrections."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _

from club.models import Scoresheet
from club.scoring.doubts import DoubtKind
from club.services.scoresheets import StoredBoards
from ranking.admin.director.forms import MissingForm
from ranking.admin.director.frame import director_page, director_view, with_forms
from ranking.admin.director.rows import ResultRow, result_rows
from ranking.queries.boards.corrections import corrections_of
from ranking.queries.boards.standings import PairStanding, standings
from ranking.queries.hall.running import running


@dataclass(frozen=True)
class Line:
    sheet: Scoresheet
    boards: dict[int, bool]
    """Whether a score on it is in doubt."""
    standings: list[PairStanding]


@director_view
def overview(request: HttpRequest, boards: StoredBoards) -> HttpResponse:
    form = MissingForm(request, boards)

    def page(reasons: Sequence[str]) -> HttpResponse:
        rows = result_rows(boards)
        doubted = [row for row in rows if row.doubts and not row.result.is_missing]
        doubted.sort(key=lambda row: list(DoubtKind).index(row.doubts[0].kind))
        missing = [row for row in rows if row.result.is_missing]
        # The Play step shows these by table and round. Here they would be hundreds of buttons.
        in_play = {line for line, sheet in boards.sheets.items() if sheet.live_id} if running(boards.evening) else set()
        return director_page(
            request,
            boards,
            "overview",
            _("The boards of %(evening)s") % {"evening": boards.evening},
            reasons=reasons,
            form=form,
            missing=_by_table(row for row in missing if row.result.line not in in_play),
            to_come=sum(row.result.line in in_play for row in missing),
            scores=[row for row in doubted if row.is_score_in_doubt],
            leads=[row for row in doubted if not row.is_score_in_doubt],
            lines=_lines(boards, rows),
            corrections=corrections_of(boards),
        )

    return with_forms(request, [form], page)


def _by_table(rows: Iterable[ResultRow]) -> list[list[ResultRow]]:
    tables = defaultdict(list)
    for row in rows:
        tables[row.result.north_south, row.result.east_west, row.result.round].append(row)
    return list(tables.values())


def _lines(boards: StoredBoards, rows: Iterable[ResultRow]) -> list[Line]:
    lines = {letter: Line(sheet, {}, []) for letter, sheet in boards.sheets.items()}
    for row in rows:
        numbers = lines[row.result.line].boards
        numbers[row.result.board] = numbers.get(row.result.board) or row.is_score_in_doubt
    for pair_id, standing in standings(boards).items():
        lines[pair_id.line].standings.append(standing)
    return list(lines.values())
