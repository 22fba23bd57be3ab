"""One table result as the Bridgemate Data Connector reports it."""

from dataclasses import dataclass, fields, replace
from typing import Self

from bridgemate_dataconnector.dto import ResultDTO

from club.scoring.cards import RANKS, Card, Strain
from club.scoring.contracts import PASSED_OUT, TRICKS_IN_A_DEAL, Contract
from club.scoring.results import AVERAGE, AVERAGE_MINUS, AVERAGE_PLUS, PairId, Result, Ruling
from club.scoring.seats import SEATS

_STRAINS = dict(enumerate(Strain, start=1))
_SEATS = dict(enumerate(SEATS, start=1))
_RANKS = dict(enumerate(reversed(RANKS), start=2))
_AVERAGES = (AVERAGE_MINUS, AVERAGE, AVERAGE_PLUS)
# From -1 for average minus to both sides, to -9 for average plus to both.
_AWARDS = {
    -number: awards for number, awards in enumerate(((one, other) for one in _AVERAGES for other in _AVERAGES), start=1)
}


@dataclass(frozen=True)
class Report:
    """The fields have the names and meanings of the vendor's `ResultDTO`."""

    section_letters: str
    table_number: int
    round_number: int
    board_number: int
    is_deleted: bool
    pair_north_south: int
    pair_east_west: int
    declaring_pair: int
    declarer_direction: int
    scoring_direction: int
    level: int
    denomination: int
    stake: int
    total_tricks: int
    lead_card_rank: int
    lead_card_suit: int

    @classmethod
    def of(cls, sent: ResultDTO) -> Self:
        numbers = {each.name: whole_number(getattr(sent, each.name)) for each in fields(cls) if each.type is int}
        return cls(section_letters=line_of(sent.section_letters), is_deleted=bool(sent.is_deleted), **numbers)

    @property
    def place(self) -> str:
        return f"{self.section_letters} {self.table_number} {self.round_number} {self.board_number}"

    @property
    def pairs(self) -> set[int]:
        """Those that it names."""
        return set() if self.is_deleted else {self.pair_north_south, self.pair_east_west} - {0}

    @property
    def result(self) -> Result | None:
        """With the pairs as they sat. None if the numbers make no result."""
        line = self.section_letters
        pairs = PairId(line, self.pair_north_south), PairId(line, self.pair_east_west)
        not_played = Result(self.board_number, *pairs, round=self.round_number, table=self.table_number)
        if self.is_deleted:
            return replace(not_played, is_missing=True)
        if self.level == ResultDTO.ContractLevel_NoPLay:
            return not_played
        if self.level == ResultDTO.ContractLevel_Pass:
            return replace(not_played, contract=PASSED_OUT, score=0)
        if awards := _AWARDS.get(self.level):
            is_for_east_west = self.scoring_direction == ResultDTO.ScoringDirection_EW
            return replace(not_played, ruling=Ruling(*(awards[::-1] if is_for_east_west else awards)))
        return self._with_play(not_played)

    def _with_play(self, result: Result) -> Result | None:
        try:
            contract = Contract(self.level, _STRAINS[self.denomination], self.stake)
            declarer = _SEATS[self.declarer_direction]
        except (KeyError, ValueError):
            return None
        if not 0 <= self.total_tricks <= TRICKS_IN_A_DEAL:
            return None
        if self.declaring_pair and self.declaring_pair == result.pair(declarer.side.other).number:
            result = replace(result, north_south=result.east_west, east_west=result.north_south)
        played = replace(result, contract=contract, declarer=declarer, tricks=self.total_tricks, lead=self._lead)
        return replace(played, score=played.score_of_contract)

    @property
    def _lead(self) -> Card | None:
        suit, rank = _STRAINS.get(self.lead_card_suit), _RANKS.get(self.lead_card_rank)
        return Card(suit, rank) if suit and rank and suit is not Strain.NO_TRUMP else None


# It is no level, seat or number of tricks, so a result with such a field cannot be read.
_NOT_A_NUMBER = -99


def whole_number(sent: object) -> int:
    """The vendor's client passes on whatever came in the place of a number."""
    try:
        number = int(str(sent))
    except ValueError:
        return _NOT_A_NUMBER
    return number if abs(number) < 2**15 else _NOT_A_NUMBER


def line_of(section_letters: object) -> str:
    return "".join(filter(str.isalnum, str(section_letters or ""))).upper()[:3]
