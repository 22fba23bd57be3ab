"""The tables of results, rankings and line-ups. Their rows are the records that the queries return."""

from collections.abc import Callable, Mapping, Sequence
from decimal import Decimal
from functools import cached_property
from itertools import compress, product
from typing import Any

import django_tables2 as tables
from django.utils.html import format_html
from django.utils.safestring import mark_safe
from django.utils.translation import gettext, ngettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from club.models import Evening, Player
from ranking.models import Placement, PurseMove
from ranking.queries.champions import ChampionshipRow
from ranking.queries.line_results import LineResult, PlacedPair
from ranking.queries.lineups.lineup import Line, Seated
from ranking.queries.player_list import ListedPlayer
from ranking.rules.forecast import Expectation
from ranking.rules.late_changes import Partners
from ranking.rules.purse import record_for
from ranking.web.figures import figure, first_seat, plain, signed, together
from ranking.web.scorecard_links import ScorecardLinks
from ranking.web.scores import UNITS


def styled(css_class: str) -> dict[str, dict[str, str]]:
    return {"cell": {"class": css_class}}


def heading(full: object, short: object) -> str:
    """A column heading with a short form for phones. A screen reader always gets the full one."""
    return format_html('<span class="full">{}</span><span class="short" aria-hidden="true">{}</span>', full, short)


def with_evenings_short(names: str, short: int) -> str:
    if not short:
        return names
    remark = ngettext("%(count)s evening short", "%(count)s evenings short", short) % {"count": short}
    return format_html("{}<small>{}</small>", names, remark)


class Figure(tables.Column):  # type: ignore[misc]
    def __init__(self, name: object, decimals: int, css_class: str = "", short: object = "", **options: Any) -> None:
        super().__init__(name, attrs=styled(f"figure {css_class}"), initial_sort_descending=True, **options)
        self.decimals, self.short = decimals, short

    @property
    def header(self) -> object:
        return heading(self.verbose_name, self.short) if self.short else self.verbose_name

    def render(self, value: Decimal) -> str:
        return figure(value, self.decimals)


class Place(Figure):
    def __init__(self) -> None:
        super().__init__(_("Place"), 0, "place", short="#")
        self.initial_sort_descending = False


class Names(tables.Column):  # type: ignore[misc]
    """One player or a pair, filed under the first one's surname."""

    def __init__(self, name: object) -> None:
        super().__init__(name, accessor="players", order_by="players__0__filing_key", attrs=styled("names"))

    def render(self, value: Sequence[Player], table: "Table") -> str:
        return table.names(value)


class Name(tables.Column):  # type: ignore[misc]
    def __init__(self) -> None:
        super().__init__(_("Name"), accessor="player", order_by="player__filing_key", attrs=styled("names"))

    def render(self, value: Player, table: "Table") -> str:
        return table.names([value])


class Table(tables.Table):  # type: ignore[misc]
    link: Callable[[Sequence[Player], str], str] | None = None
    sorts_in_browser = False

    def __init__(self, rows: Sequence[object], caption: object, **options: Any) -> None:
        super().__init__(rows, template_name="viewer/table.html", default="", **options)
        self.caption = caption

    def names(self, players: Sequence[Player]) -> str:
        """A pair is one link, to the pair's page: two would be too small for a finger."""
        markup = "<span>{}\xa0&amp;</span> " * (len(players) - 1) + "<span>{}</span>" if len(players) > 1 else "{}"
        label = format_html(markup, *players)
        return self.link(players, label) if self.link else label

    @cached_property
    def headings(self) -> list[tuple[Any, str]]:
        """Each column, and for a browser that sorts by itself the rank of every row in it. Equal rows share one."""
        return [(each, self._ranks(each) if self.sorts_in_browser and each.orderable else "") for each in self.columns]

    def _ranks(self, column: Any) -> str:
        accessor = tables.A(column.order_by[0].bare)
        values = [accessor.resolve(row.record, quiet=True) for row in self.rows]
        ranks = {value: rank for rank, value in enumerate(sorted(set(values) - {None}), start=1)}
        return " ".join(str(ranks.get(value, 0)) for value in values)


class ResultTable(Table):
    place = Place()
    pair = Names(_("Pair"))
    value = Figure("", 2, "entered")
    percentage = Figure(_("Percentage"), 2, "percentage", short="%")
    points = Figure(_("Points"), 1, "main", short=_("Pts"))

    def __init__(
        self, line: LineResult, rows: Sequence[PlacedPair], scorecards: ScorecardLinks | None = None, **options: Any
    ) -> None:
        scoring = line.evening.scoring
        hidden = {"value": scoring == Evening.Scoring.PAIRS, "points": line.average is None}
        caption = gettext("Line %(line)s") % {"line": line.line}
        super().__init__(rows, caption, exclude=[column for column in hidden if hidden[column]], **options)
        self.line, self.scorecards = line, scorecards
        if not hidden["value"]:
            self.columns["value"].column.verbose_name = UNITS[scoring]
            self.attrs["class"] = "converted"

    def render_pair(self, record: PlacedPair) -> str:
        names = self.names(record.players)
        if not record.excused:
            return names
        remark = gettext("Does not count for %(names)s") % {"names": together(record.excused)}
        return format_html("{}<small>{}</small>", names, remark)

    def render_percentage(self, value: Decimal, record: PlacedPair) -> str:
        url = self.scorecards and self.scorecards.url(self.line.evening, record.players)
        if not url:
            return figure(value, 2)
        whose = gettext("Scorecard of %(names)s") % {"names": together(record.players)}
        return format_html('<a href="{}" aria-label="{}: {}">{}</a>', url, figure(value, 2), whose, figure(value, 2))


class PlayerTable(Table):
    place = Place()
    name = Name()
    ranking = Figure(_("Ranking"), 2, "main", short=_("Ranking"))
    change = Figure(pgettext_lazy("of a ranking", "Change"), 2, "change", short="+/−", order_by="change_or_zero")
    points = tables.Column(_("Last points, newest first"), orderable=False, attrs=styled("last-points"))

    class Meta:
        attrs = {"class": "players"}

    def render_name(self, record: ListedPlayer) -> str:
        return with_evenings_short(self.names([record.player]), record.evenings_short)

    def render_change(self, value: Decimal) -> str:
        return signed(value)

    def render_points(self, record: ListedPlayer) -> str:
        last = len(record.points) - 1
        items = (
            self.point_markup[index >= record.earned, index == last].format(figure(points, 0))
            for index, points in enumerate(record.points)
        )
        return mark_safe(f"<ol>{''.join(items)}</ol>")

    @cached_property
    def point_markup(self) -> dict[tuple[bool, ...], str]:
        """What goes around a figure, by whether it is a start value and whether it drops out next."""
        spoken = {"start": gettext("start value"), "drops": gettext("drops out next")}
        markup = {}
        for case in product((False, True), repeat=2):
            marks = list(compress(spoken, case))
            note = format_html('<span class="unseen"> ({})</span>', ", ".join(map(spoken.__getitem__, marks)))
            markup[case] = f'<li class="{" ".join(marks)}">{{}}{note if marks else ""}</li>'
        return markup


class PairTable(Table):
    place = Place()
    pair = Names(_("Pair"))
    ranking = Figure(_("Ranking"), 2, "main")
    zone = tables.Column(_("Line"), order_by="place", attrs=styled("zone"))

    class Meta:
        row_attrs = {"class": lambda record: "grey" if "/" in record.zone else None}

    def render_zone(self, value: str) -> str:
        return format_html('<span class="badge line-{}">{}</span>', value[0], value)


class LineupTable(Table):
    number = Figure(_("Pair number"), 0, "main number", short=_("No."))
    pair = Names(_("Pair"))
    start = tables.Column(_("Starts at"), empty_values=(), orderable=False, attrs=styled("start-seat"))
    ranking = Figure(_("Ranking"), 2, "pair-ranking", accessor="entrant__ranking")

    class Meta:
        attrs = {"class": "lineup"}

    def __init__(
        self, line: Line, rows: Sequence[Seated], expectations: Mapping[Partners, Expectation], **options: Any
    ) -> None:
        caption = gettext("Line %(line)s") % {"line": line.letter}
        super().__init__(rows, caption, exclude=[] if line.movement else ["start"], **options)
        self.line, self.expectations = line, expectations
        self.columns["number"].column.initial_sort_descending = False

    def render_pair(self, record: Seated) -> str:
        names, reason = self.names(record.players), record.entrant.reason
        if reason != Placement.Reason.RANKING:
            names = format_html("{}<small>{}</small>", names, reason.label)
        if expectation := self.expectations.get(record.entrant.key):
            about = {name: figure(value, 0) for name, value in vars(expectation).items()}
            forecast = gettext("expected %(expected)s%% (%(low)s to %(high)s)") % about
            names = format_html('{}<small class="forecast">{}</small>', names, forecast)
        return names

    def render_start(self, record: Seated) -> str:
        return first_seat(record)

    def render_ranking(self, record: Seated) -> str:
        place = gettext("#%(place)s") % {"place": record.entrant.place}
        return format_html('{} <span class="rank">{}</span>', figure(record.entrant.ranking, 2), place)


class ChampionTable(Table):
    place = Place()
    name = Names(_("Name"))
    evenings = Figure(_("Evenings"), 0, short=_("Eve."))
    average = Figure(_("Mean points"), 2, "main", short=_("Mean"), order_by="average_or_zero")

    def render_name(self, record: ChampionshipRow) -> str:
        return with_evenings_short(self.names(record.players), record.evenings_short)


class PurseTable(Table):
    place = Place()
    name = Name()
    rating = Figure(_("Rating"), 2, "main")


class PurseEventTable(Table):
    name = Name()
    net = Figure(pgettext_lazy("of a ranking", "Change"), 2, "main", short="+/−")
    rating = Figure(_("Rating"), 2, "wide-only")

    def render_name(self, record: PurseMove) -> str:
        about = {"paid": figure(record.paid, 2), "won": figure(record.won, 2)}
        if record.tournament_id:
            wins, draws = record_for(record.break_even)
            about |= {"score": plain(record.points), "wins": str(wins), "draws": str(draws)}
            sentence = gettext(
                "Points: %(score)s. Paid %(paid)s, won %(won)s. Even with %(wins)s won and %(draws)s drawn."
            )
        else:
            about |= {"score": figure(record.points, 2), "even": figure(record.break_even, 2)}
            sentence = gettext("Score: %(score)s%%. Paid %(paid)s, won %(won)s. Even at %(even)s%%.")
        return format_html("{}<small>{}</small>", self.names([record.player]), sentence % about)

    def render_net(self, value: float) -> str:
        return signed(value)
