"""Reads an evening's deals from any file that has them."""

import datetime
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from club.formats.board_records import DealRecord
from club.formats.bridgemate.boards import read_bridgemate
from club.formats.content import check_kind, decode, is_access_database, is_workbook, is_xml
from club.formats.pair_labels import FIRST_LINE
from club.formats.pbn import is_pbn
from club.formats.pbn.deals import deals_of_evening, games_with_deals
from club.formats.problems import gettext_noop, unreadable
from club.formats.usebio import deals as usebio_deals
from club.formats.usebio.sittings import sittings_with_deals
from club.formats.values import parse_date
from club.formats.xml_tree import parse_xml

NO_DEALS = gettext_noop(
    "This file has no deals. Choose the PBN file of the dealing program, or a USEBIO or Bridgemate file with deals."
)
SEVERAL_EVENINGS = gettext_noop("This file has the deals of several evenings, and does not tell which are this one's.")


@dataclass(frozen=True)
class DealsOfFile:
    deals: Sequence[DealRecord]
    date: datetime.date | None
    """The one that the file gives them."""
    sitting: int | None = None


def read_deals(data: bytes, date: datetime.date, sitting: int = 1) -> DealsOfFile:
    """The date and sitting choose among the evenings of a file that has several."""
    found = [each for each in _evenings(data, date, sitting) if each.deals]
    if not found:
        raise unreadable(NO_DEALS)
    if len(found) > 1:
        found = [each for each in found if (each.date, each.sitting or sitting) == (date, sitting)]
    if len(found) != 1:
        raise unreadable(SEVERAL_EVENINGS)
    return found[0]


def _evenings(data: bytes, date: datetime.date, sitting: int) -> Iterator[DealsOfFile]:
    """The results in a USEBIO or PBN file are passed over, so a fault in those does not cost the deals."""
    if is_access_database(data):
        yield from (DealsOfFile(record.deals, record.date, record.sitting) for record in read_bridgemate(data))
        return
    check_kind(data)
    if is_xml(data):
        for each in sittings_with_deals(root) if (root := parse_xml(data)).tag == "USEBIO" else ():
            deals = usebio_deals.read_deals(each.deals, [line or FIRST_LINE for line in each.lines], skip_faulty=False)
            yield DealsOfFile(deals, each.date, each.number)
    elif not is_workbook(data) and is_pbn(text := decode(data)):
        games = games_with_deals(text)
        dates = {day for game in games if (day := parse_date(game["date"]))}
        if len(dates) > 1 and date not in dates:
            raise unreadable(SEVERAL_EVENINGS)
        deals = deals_of_evening(games, date, sitting)
        yield DealsOfFile(deals, date if date in dates else min(dates, default=None))
