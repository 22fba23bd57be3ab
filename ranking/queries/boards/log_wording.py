"""The change log's rows about boards, in words."""

from collections.abc import Callable, Iterator
from decimal import Decimal
from typing import Any

from django.utils.formats import number_format
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from club.models import Scoresheet
from club.models.change_record import Row
from club.scoring.results import PairId
from club.services.number_ranges import as_ranges
from club.services.table_results import result_from_fields
from ranking.queries.boards.notation import card_text, result_text


def logged_parts(row: Row, names: Callable[[list[int]], str]) -> list[str]:
    """Empty for a row that is about something else."""
    line = _("Line %(line)s") % {"line": row["line"]} if row.get("line") else ""
    if "sheet" in row:
        count = row["sheet"]["results"]
        results = ngettext("%(count)s table result", "%(count)s table results", count) % {"count": count}
        return [line, results, str(Scoresheet.State(row["sheet"]["state"]).label)]
    if "deals" in row:
        deals = _("Deals: %(boards)s") % {"boards": as_ranges(row["deals"])}
        return [line, deals, _("changed") if row.get("are_changed") else ""]
    if "pair" in row:
        penalty = Decimal(row["penalty"])
        return [row["pair"], names(row["players"]), f"{_('penalty')} {number_format(penalty)}" if penalty else ""]
    if "table_result" in row:
        return [*_result_parts(row["table_result"]), _("checked and fine") if row.get("is_checked") else ""]
    return []


def _result_parts(fields: dict[str, Any]) -> Iterator[str]:
    # The log has the pairs themselves where a row has their ids.
    pairs = {1: PairId(*fields["north_south"]), 2: PairId(*fields["east_west"])}
    result = result_from_fields({"round": None, "table": None, **fields, "north_south_id": 1, "east_west_id": 2}, pairs)
    yield _("Board %(board)s") % fields
    yield f"{_('NS')} {result.north_south}, {_('EW')} {result.east_west}"
    yield result_text(result)
    if result.lead:
        yield f"{_('lead')} {card_text(result.lead)}"
    if result.is_fouled:
        yield _("fouled board")
