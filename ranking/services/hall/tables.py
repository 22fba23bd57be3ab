"""A table's own state: its card, the code, and the round that it is in."""

from collections.abc import Mapping
from enum import Enum, auto

from django.db.models import F
from django.utils import timezone

from club.models import Evening, LiveEvening, LiveTable, TableCard
from club.services.transactions import write_transaction
from ranking.queries.hall.running import tables_of_card
from ranking.services.hall.starting import require_running

# Guessing from home then succeeds on one evening in nine hundred, and the director sees that it was tried.
MOST_WRONG_CODES = 10


class WrongCode(Enum):
    UNKNOWN = auto()
    LOCKED = auto()


@write_transaction(is_public=False, is_logged=False)
def give_code(card_token: str, code: str) -> LiveTable | WrongCode:
    """The card's table in the evening that has this code."""
    tables = list(tables_of_card(card_token))
    unlocked = [table for table in tables if table.wrong_codes < MOST_WRONG_CODES]
    if table := next((each for each in unlocked if each.live.code == code), None):
        LiveTable.objects.filter(id=table.id).update(wrong_codes=0)
        return table
    LiveTable.objects.filter(id__in=[each.id for each in unlocked]).update(wrong_codes=F("wrong_codes") + 1)
    return WrongCode.UNKNOWN if unlocked else WrongCode.LOCKED


@write_transaction(is_public=False, is_logged=False)
def unlock_table(live: LiveEvening, line: str, number: int) -> None:
    live.tables.filter(line=line, number=number).update(wrong_codes=0)


@write_transaction(is_public=False, is_logged=False)
def end_round(table: LiveTable, round_number: int) -> None:
    """Its results can then be neither seen nor changed at the table. A missing one can still be entered."""
    LiveTable.objects.filter(id=table.id, first_open_round__lte=round_number).update(first_open_round=round_number + 1)


@write_transaction(is_public=False)
def reset_table(evening: Evening, line: str, number: int, round_number: int = 1) -> None:
    """Its phones give the code again, and go on with the first missing result from this round on. Results stay."""
    tables = require_running(evening).tables.filter(line=line, number=number)
    tables.update(first_open_round=round_number, reset_at=timezone.now(), wrong_codes=0, called_at=None)


@write_transaction(is_public=False)
def cards_for(tables_in_line: Mapping[str, int]) -> list[TableCard]:
    """A table keeps the card that it has, so printing again spoils none."""
    return [
        TableCard.objects.get_or_create(line=line, number=number)[0]
        for line, tables in sorted(tables_in_line.items())
        for number in range(1, tables + 1)
    ]
