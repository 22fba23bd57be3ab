"""The standing of a series as tables and as a download, with a column for each evening."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from decimal import Decimal
from functools import cached_property
from typing import Any

from django.utils.html import format_html
from django.utils.safestring import mark_safe
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from club.formats.downloads import Cell
from club.models import Evening
from ranking.models import Series
from ranking.queries.series import SeriesRow, SeriesStanding
from ranking.rules.rounding import rounded
from ranking.rules.series import Measure
from ranking.web.downloads import Sheet
from ranking.web.figures import figure, together
from ranking.web.tables import ChampionTable, Figure

# The decimals of the deciding figure, and of one evening's score.
DECIMALS = {
    Measure.MEAN_POINTS: (2, 1),
    Measure.MEAN_PERCENTAGE: (2, 2),
    Measure.TOTAL_PERCENTAGE: (2, 2),
    Measure.SLAM_POINTS: (0, 0),
}


def _headings(series: Series) -> tuple[str, str]:
    """Of the deciding figure: in full, and for a phone."""
    return {
        Measure.MEAN_POINTS: (_("Mean points"), _("Mean")),
        Measure.MEAN_PERCENTAGE: (_("Mean percentage"), _("Mean")),
        Measure.TOTAL_PERCENTAGE: (_("Total"), _("Total")),
        Measure.SLAM_POINTS: (_("Slam points"), _("Pts")),
    }[Measure(series.measure)]


class SeriesTable(ChampionTable):
    """One group. The evenings are no columns of django-tables2, which is too slow for thousands of cells."""

    def __init__(self, contest: SeriesStanding, group: int, rows: Sequence[SeriesRow]) -> None:
        series = contest.series
        decimals, self.score_decimals = DECIMALS[Measure(series.measure)]
        name, short = _headings(series)
        deciding = Figure(name, decimals, "main", short=short, order_by="average_or_zero")
        caption = _("Group %(number)s") % {"number": group} if series.groups > 1 else series.name
        super().__init__(rows, caption, extra_columns=[("average", deciding)])
        self.contest, self.group = contest, group

    def rows_with_scores(self) -> Iterator[tuple[Any, str]]:
        for row in self.rows:
            yield row, mark_safe("".join(self._cell(row.record, evening) for evening in self.contest.evenings))

    def _cell(self, row: SeriesRow, evening: Evening) -> str:
        if evening.id not in row.scores:
            return '<td class="figure evening"></td>'
        if evening.id in row.unrecorded:
            return self._unrecorded_cell
        score = figure(row.scores[evening.id], self.score_decimals)
        if evening.id in row.dropped:
            return f'<td class="figure evening dropped">({score}){self._dropped_note}</td>'
        return f'<td class="figure evening">{score}</td>'

    @cached_property
    def _dropped_note(self) -> str:
        return format_html('<span class="unseen"> {}</span>', _("dropped"))

    @cached_property
    def _unrecorded_cell(self) -> str:
        return format_html('<td class="figure evening">–<span class="unseen"> {}</span></td>', _("not recorded"))


def series_sheet(contest: SeriesStanding, groups: Mapping[int, Iterable[SeriesRow]]) -> Sheet:
    """A dropped score stays a number, and a column of its own names the evenings that are dropped."""
    series = contest.series
    decimals, score_decimals = DECIMALS[Measure(series.measure)]
    days = {evening.id: evening.label("j N Y") for evening in contest.evenings}
    header = [_("Series"), _("Group"), _("Place"), _("Pair") if series.is_for_pairs else _("Name"), _("Evenings")]
    header += [_headings(series)[0], *days.values(), *[_("Dropped")] * bool(series.best), _("Remark")]
    return header, [
        [
            *(series.name, group, row.place, together(row.players), row.evenings, _number(row.average, decimals)),
            *(None if each in row.unrecorded else _number(row.scores.get(each), score_decimals) for each in days),
            *["; ".join(days[evening] for evening in days if evening in row.dropped) or None] * bool(series.best),
            _shortfall(row),
        ]
        for group, rows in groups.items()
        for row in rows
    ]


def _number(value: Decimal | None, decimals: int) -> Cell:
    return None if value is None else rounded(value, decimals)


def _shortfall(row: SeriesRow) -> Cell:
    short = row.evenings_short
    return ngettext("%(count)s evening short", "%(count)s evenings short", short) % {"count": short} if short else None
