"""Table results that the director should look at. A doubt is a question, and changes no score."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum

from club.scoring.cards import Hands, Strain
from club.scoring.contracts import declarer_score, possible_scores
from club.scoring.results import Result
from club.scoring.seats import SEATS, Seat, vulnerable_sides

# So many tables must have played a strain from the other side, for each that played it from this one.
OUTNUMBERED = 2
# So many must have defended with a declarer's cards, for each other one that declared with them.
NEARLY_ALL = 6
# Fewer tables than these say little against a declarer, or against the deal.
FEWEST_TABLES = 3
FEWEST_LEADS_AGAINST_A_DEAL = 3
A_GAME = 400
CARDS_IN_A_FIT = 7
# Of the 40 points for aces, kings, queens and jacks. With less, a side seldom plays no trump.
POINTS_FOR_NO_TRUMP = 18


class DoubtKind(StrEnum):
    """The most pressing first."""

    MISSING = "missing"
    WRONG_VULNERABILITY = "wrong_vulnerability"
    WRONG_SCORE = "wrong_score"
    IMPOSSIBLE_SCORE = "impossible_score"
    DECLARER_SIDE = "declarer_side"
    LONE_DECLARER = "lone_declarer"
    WRONG_DEAL = "wrong_deal"
    LEAD_OF_DECLARING_SIDE = "lead_of_declaring_side"
    LEAD_OF_OTHER_DEFENDER = "lead_of_other_defender"

    @property
    def may_change_the_score(self) -> bool:
        """A lead by itself is nearly always a slip of the finger, or the wrong partner as declarer."""
        return self not in (DoubtKind.LEAD_OF_DECLARING_SIDE, DoubtKind.LEAD_OF_OTHER_DEFENDER)


@dataclass(frozen=True)
class Doubt:
    kind: DoubtKind
    result: Result
    holder: Seat | None = None
    """Who has the card that was led."""
    tables: int = 0
    """How many tables speak against the declarer, or against the deal."""


def doubts_on_board(field: Sequence[Result], hands: Hands | None = None) -> Iterator[Doubt]:
    """`field` has the results of one board that are compared with each other."""
    yield from (Doubt(DoubtKind.MISSING, result) for result in field if result.is_missing and not result.counts)
    # The director has been to a table with a ruling.
    natural = [result for result in field if result.score is not None and result.ruling is None]
    yield from filter(None, map(_about_score, natural))
    same_cards = [result for result in natural if not result.is_fouled]
    wrong_leads = [doubt for result in same_cards if hands and (doubt := _about_lead(result, hands))]
    if _speak_against_the_deal(wrong_leads, same_cards):
        yield Doubt(DoubtKind.WRONG_DEAL, wrong_leads[0].result, tables=len(wrong_leads))
        hands, wrong_leads = None, []
    yield from _about_declarers(same_cards, hands)
    yield from wrong_leads


def _about_score(result: Result) -> Doubt | None:
    if result.score_of_contract is None:
        return None if result.score in possible_scores(result.board) else Doubt(DoubtKind.IMPOSSIBLE_SCORE, result)
    if result.score == result.score_of_contract:
        return None
    if result.contract and result.declarer and result.tricks is not None:
        side = result.declarer.side
        otherwise = declarer_score(result.contract, result.tricks, side not in vulnerable_sides(result.board))
        if result.score == side.sign * otherwise:
            return Doubt(DoubtKind.WRONG_VULNERABILITY, result)
    return Doubt(DoubtKind.WRONG_SCORE, result)


def _holder_of_lead(result: Result, hands: Hands) -> Seat | None:
    return next((seat for seat in SEATS if result.lead in hands.of(seat)), None)


def _about_lead(result: Result, hands: Hands) -> Doubt | None:
    holder = _holder_of_lead(result, hands)
    if holder is None or result.declarer is None or holder is result.declarer.left:
        return None
    is_defender = holder.side is not result.declarer.side
    return Doubt(DoubtKind.LEAD_OF_OTHER_DEFENDER if is_defender else DoubtKind.LEAD_OF_DECLARING_SIDE, result, holder)


def _speak_against_the_deal(wrong_leads: Sequence[Doubt], results: Sequence[Result]) -> bool:
    """With other cards than were played, three leads in four are in the wrong hand."""
    leads = sum(bool(result.lead and result.lead.rank and result.declarer) for result in results)
    return len(wrong_leads) >= FEWEST_LEADS_AGAINST_A_DEAL and 2 * len(wrong_leads) > leads


def _about_declarers(results: Sequence[Result], hands: Hands | None) -> Iterator[Doubt]:
    """Both sides may well declare a board, but seldom in the same suit. And a lone declarer seldom makes a game."""
    played = [
        (result, result.contract, result.declarer)
        for result in results
        if result.contract and result.contract.level and result.declarer
    ]
    by_side = Counter(declarer.side for _result, _contract, declarer in played)
    by_strain = Counter((contract.strain, declarer.side) for _result, contract, declarer in played)
    for result, contract, declarer in played:
        strain, side = contract.strain, declarer.side
        if hands and _cards_bear_out(result, strain, declarer, hands):
            continue
        here, opposite = by_strain[strain, side], by_strain[strain, side.other]
        # No trump is open to both sides, so there the other contracts, or the cards, must point the same way.
        field_agrees = opposite >= FEWEST_TABLES and by_side[side.other] >= NEARLY_ALL * (by_side[side] - 1)
        if opposite >= OUTNUMBERED * here and (strain is not Strain.NO_TRUMP or hands or field_agrees):
            yield Doubt(DoubtKind.DECLARER_SIDE, result, tables=opposite)
        elif by_side[side] == 1 and by_side[side.other] >= FEWEST_TABLES and side.sign * (result.score or 0) >= A_GAME:
            yield Doubt(DoubtKind.LONE_DECLARER, result, tables=by_side[side.other])


def _cards_bear_out(result: Result, strain: Strain, declarer: Seat, hands: Hands) -> bool:
    if _holder_of_lead(result, hands) is declarer.left:
        return True
    partners = (declarer, declarer.partner)
    if strain is Strain.NO_TRUMP:
        return sum(map(hands.high_card_points, partners)) >= POINTS_FOR_NO_TRUMP
    return sum(len(hands.ranks(seat, strain)) for seat in partners) >= CARDS_IN_A_FIT
