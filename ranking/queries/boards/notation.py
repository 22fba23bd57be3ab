"""Contracts, cards, seats and rulings in the reader's language, as plain text for a page, a log or a message."""

from fractions import Fraction

from django.utils.formats import number_format
from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from club.scoring.cards import Card, Strain
from club.scoring.contracts import PASSED_OUT, Contract
from club.scoring.results import AVERAGE, AVERAGE_MINUS, AVERAGE_PLUS, Artificial, Award, Result, Ruling
from club.scoring.rounding import rounded
from club.scoring.seats import Seat, Side, dealer, vulnerable_sides

# Without this after it, a phone draws a suit as an emoji.
AS_TEXT = "\N{VARIATION SELECTOR-15}"
SYMBOLS = {Strain.SPADES: "♠", Strain.HEARTS: "♥", Strain.DIAMONDS: "♦", Strain.CLUBS: "♣"}
NO_TRUMP = pgettext_lazy("no trump", "NT")
RANK_LETTERS = {
    "A": pgettext_lazy("ace", "A"),
    "K": pgettext_lazy("king", "K"),
    "Q": pgettext_lazy("queen", "Q"),
    "J": pgettext_lazy("jack", "J"),
    "T": "10",
}
SEAT_NAMES = {Seat.NORTH: _("North"), Seat.EAST: _("East"), Seat.SOUTH: _("South"), Seat.WEST: _("West")}
AVERAGES = {
    AVERAGE_PLUS: pgettext_lazy("average plus", "Av+"),
    AVERAGE: pgettext_lazy("average", "Av"),
    AVERAGE_MINUS: pgettext_lazy("average minus", "Av−"),
}


def strain_text(strain: Strain) -> str:
    return str(NO_TRUMP) if strain is Strain.NO_TRUMP else SYMBOLS[strain] + AS_TEXT


def rank_text(rank: str) -> str:
    return str(RANK_LETTERS.get(rank, rank))


def card_text(card: Card | None) -> str:
    """♠Q. Empty where no lead was noted."""
    return strain_text(card.suit) + rank_text(card.rank) if card else ""


def seat_name(seat: Seat) -> str:
    return str(SEAT_NAMES[seat])


def seat_letter(seat: Seat | None) -> str:
    return seat_name(seat)[0] if seat else ""


def side_text(side: Side) -> str:
    return gettext("NS") if side is Side.NORTH_SOUTH else gettext("EW")


def conditions_text(board: int) -> str:
    """North deals, nobody vulnerable."""
    deals = gettext("%(seat)s deals") % {"seat": seat_name(dealer(board))}
    return f"{deals}, {vulnerability_text(board)}"


def vulnerability_text(board: int) -> str:
    sides = vulnerable_sides(board)
    if len(sides) == 1:
        return gettext("%(side)s vulnerable") % {"side": side_text(*sides)}
    return gettext("both vulnerable") if sides else gettext("nobody vulnerable")


def contract_text(contract: Contract | None) -> str:
    """3NT or 4♠x."""
    if contract is None:
        return ""
    if contract == PASSED_OUT:
        return gettext("passed out")
    return f"{contract.level}{strain_text(contract.strain)}{'x' * contract.doubles}"


def overtricks_text(contract: Contract, tricks: int) -> str:
    """+1, = or −2."""
    return score_text(tricks - contract.tricks_needed) if tricks != contract.tricks_needed else "="


def play_text(result: Result) -> str:
    """4♠x −2 S, or as much of that as is known. Empty for a bare score."""
    contract = result.contract
    if contract is None or contract == PASSED_OUT:
        return contract_text(contract)
    made = "" if result.tricks is None else overtricks_text(contract, result.tricks)
    return "\N{NO-BREAK SPACE}".join(filter(None, [contract_text(contract), made, seat_letter(result.declarer)]))


def score_text(score: int | None, side: Side = Side.NORTH_SOUTH) -> str:
    """A score for north-south, as this side sees it: +420 or −50."""
    if score is None:
        return ""
    return f"{side.sign * score:+}".replace("-", "−") if score else "0"


def _percent(percentage: Fraction, decimals: int) -> str:
    return f"{number_format(rounded(percentage, decimals).normalize())}%"


def award_text(award: Award, side: Side = Side.NORTH_SOUTH) -> str:
    """Av+, 55%, +420, or 60% +420, 40% −50. Scores are as this side sees them."""
    if isinstance(award, Artificial):
        return str(AVERAGES.get(award) or _percent(award.percentage, 4))
    if len(award.shares) == 1:
        return score_text(award.shares[0].score, side)
    shares = (
        f"{_percent(100 * each.weight, 1)}\N{NO-BREAK SPACE}{score_text(each.score, side)}" for each in award.shares
    )
    return ", ".join(shares)


def ruling_text(ruling: Ruling | None) -> str:
    """NS Av+ / EW Av−, with each side's score as that side sees it."""
    if ruling is None:
        return ""
    return " / ".join(f"{side_text(side)} {award_text(ruling.for_side(side), side)}" for side in Side)


def result_text(result: Result) -> str:
    """All that counts of a table result, as `4♠ +1 S, +450`. The score is for north-south."""
    if not result.counts:
        return gettext("no result") if result.is_missing else gettext("not played")
    return ", ".join(filter(None, [play_text(result), ruling_text(result.ruling) or score_text(result.score)]))
