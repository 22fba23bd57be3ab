"""What a USEBIO file says of one pair: its players, its total, and what was added to that."""

from contextlib import suppress
from decimal import Decimal

from club.formats.board_records import PairRecord
from club.formats.people import require_person
from club.formats.problems import UnreadableFile
from club.formats.records import Person
from club.formats.usebio.layout import Part
from club.formats.values import parse_score, require_score
from club.formats.xml_tree import text_of, ungarbled
from club.scoring.results import PairId
from club.scoring.rounding import rounded


def read_pair(pair: Part, pair_id: PairId) -> PairRecord:
    """Boards can be scored without names. Whoever needs those asks `players_of`, and hears what is wrong with them."""
    players: tuple[Person, ...] = ()
    with suppress(UnreadableFile):
        players = players_of(pair)
    total = require_score(pair.total) if pair.total else None
    return PairRecord(pair_id, players, total, penalty=rounded(-_figure(pair, "ADJUSTMENT"), 2))


def players_of(pair: Part) -> tuple[Person, ...]:
    """Those who have a name."""
    return tuple(
        require_person(ungarbled(name), text_of(player, "NATIONAL_ID_NUMBER"))
        for player in pair.element.iterfind("PLAYER")
        if (name := text_of(player, "PLAYER_NAME"))
    )


def handicap_of(pair: Part) -> Decimal:
    return _figure(pair, "HANDICAP")


def _figure(pair: Part, tag: str) -> Decimal:
    return parse_score(text_of(pair.element, tag)) or Decimal(0)
