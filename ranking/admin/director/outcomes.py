"""Scores, contracts and weights as people type them, in Dutch or English. `docs/paper.md` has the notation."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction

from django.forms import ValidationError
from django.utils.translation import gettext as _

from club.formats.notation import parse_contract
from club.scoring.cards import RANKS, Card, Strain
from club.scoring.contracts import BOOK, PASSED_OUT, TRICKS_IN_A_DEAL, Contract, north_south_score, possible_scores
from club.scoring.seats import Seat, Side
from ranking.queries.boards.notation import score_text, vulnerability_text

SUIT_WORDS = {
    **dict.fromkeys(["S", "♠", "♤", "SCH", "SCHOPPEN", "SPADE", "SPADES"], Strain.SPADES),
    **dict.fromkeys(["H", "♥", "♡", "HARTEN", "HEART", "HEARTS"], Strain.HEARTS),
    **dict.fromkeys(["D", "R", "♦", "♢", "RU", "RUITEN", "DIAMOND", "DIAMONDS"], Strain.DIAMONDS),
    **dict.fromkeys(["C", "K", "♣", "♧", "KL", "KLAVER", "KLAVEREN", "CLUB", "CLUBS"], Strain.CLUBS),
}
STRAIN_WORDS = SUIT_WORDS | dict.fromkeys(["N", "NT", "SA", "SANS", "ZT"], Strain.NO_TRUMP)
SEAT_WORDS = {
    **dict.fromkeys(["N", "NOORD", "NORTH"], Seat.NORTH),
    **dict.fromkeys(["E", "O", "OOST", "EAST"], Seat.EAST),
    **dict.fromkeys(["S", "Z", "ZUID", "SOUTH"], Seat.SOUTH),
    **dict.fromkeys(["W", "WEST"], Seat.WEST),
}
SIDE_WORDS = {"NS": Side.NORTH_SOUTH, "NZ": Side.NORTH_SOUTH, "EW": Side.EAST_WEST, "OW": Side.EAST_WEST}
# Heer, vrouw and boer. An x is a small card.
RANK_WORDS = {rank: rank for rank in RANKS} | {"H": "K", "V": "Q", "B": "J", "10": "T", "X": "", "": ""}
DOUBLE_WORDS = {"X": 1, "DBL": 1, "XX": 2, "RDBL": 2}
MADE_WORDS = ("=", "C", "CT", "M", "MADE", "GEMAAKT")
PASS_WORDS = ("0", "RP", "RONDPAS", "RONDGEPAST")
LOOKALIKES = str.maketrans("−–—×*", "---XX", "\N{VARIATION SELECTOR-15}\N{VARIATION SELECTOR-16}")


def _any_of(words: Iterable[str]) -> str:
    """The longest first, so that `SA` is not taken for `S`."""
    return "|".join(map(re.escape, sorted(words, key=len, reverse=True)))


SIDE, SEAT = _any_of(SIDE_WORDS), _any_of(SEAT_WORDS)
BARE_SCORE = re.compile(rf"(?P<before>{SIDE})?(?P<score>[+-]?[0-9]{{1,5}})(?P<after>{SIDE})?")
# A `D` for a double must touch the strain. Further on, it starts a diamond lead.
BID = re.compile(rf"(?P<seat>{SEAT})? ?(?P<level>[0-9]) ?(?P<strain>{_any_of(STRAIN_WORDS)})(?P<doubled>D(?!BL|OOR))?")
PARTS_AFTER_THE_BID = {
    "doubles": re.compile(rf" ?({_any_of(DOUBLE_WORDS)})"),
    "seat": re.compile(rf" ?(?:BY |DOOR )?({SEAT})"),
    "made": re.compile(rf" ?({_any_of(MADE_WORDS)}|(?:[+-] ?)?[0-9]{{1,2}}(?![0-9]))"),
}
LEAD_AND_SCORE = re.compile(r"(?: (?P<lead>.+?))??(?: (?P<score>[+-]?[0-9]{1,3}0)(?<! 10))?")
WEIGHT = re.compile(r"(?P<percentage>[0-9]{1,3}(\.[0-9]{1,2})?)%?|[0-9]{1,2}/[1-9][0-9]?")


@dataclass(frozen=True)
class Play:
    score: int
    """For north-south. A bare score has nothing else."""
    contract: Contract | None = None
    declarer: Seat | None = None
    tricks: int | None = None
    lead: Card | None = None


def plain_text(text: str) -> str:
    """In capitals, with single spaces, and with one sign for those that look alike."""
    return " ".join(text.translate(LOOKALIKES).upper().split())


def typed_score(text: str, board: int) -> int:
    return typed_play(text, board).score


def typed_play(text: str, board: int) -> Play:
    """From `4S+1 N`, `3SA Z = HV`, `pass` or `-50`."""
    plain = plain_text(text.replace(",", " "))
    joined = plain.replace(" ", "")
    if joined in PASS_WORDS or parse_contract(joined) == PASSED_OUT:
        return Play(0, PASSED_OUT)
    if not re.search("[0-9] [0-9]", plain) and (found := BARE_SCORE.fullmatch(joined)):
        return _bare_score(found, board)
    if found := BID.match(plain):
        return _played(found, board)
    raise _not_understood()


def _not_understood() -> ValidationError:
    return ValidationError(_("Write a score such as -50, or a contract with its result and declarer, such as 4S+1 N."))


def _bare_score(found: re.Match[str], board: int) -> Play:
    score, side = int(found["score"]), SIDE_WORDS.get(found["before"] or found["after"])
    if side and (score < 0 or (found["before"] and found["after"])):
        raise ValidationError(_("Write a score for east-west as -50 or as EW 50."))
    score *= side.sign if side else 1
    if score in possible_scores(board):
        return Play(score)
    sentences = [_("No contract gives %(score)s on this board.") % {"score": score}]
    # The first four boards have each vulnerability once.
    if any(score in possible_scores(other) for other in range(1, 5)):
        sentences.append(_("Mind the vulnerability: %(who)s.") % {"who": vulnerability_text(board)})
    if -score in possible_scores(board):
        sentences.append(_("If the other side scored it, write %(score)s.") % {"score": -score})
    raise ValidationError(" ".join(sentences))


def _played(bid: re.Match[str], board: int) -> Play:
    if not 1 <= (level := int(bid["level"])) <= TRICKS_IN_A_DEAL - BOOK:
        raise ValidationError(_("A contract has a level from 1 to 7."))
    parts, rest = _parts_after(bid)
    if not (ending := LEAD_AND_SCORE.fullmatch(rest)):
        raise _not_understood()
    if "seat" not in parts:
        raise ValidationError(_("The declarer is missing: add N, E, S or W."))
    if "made" not in parts:
        raise ValidationError(_("The result is missing: add =, or a number such as +1 or -2."))
    contract = Contract(level, STRAIN_WORDS[bid["strain"]], DOUBLE_WORDS.get(parts.get("doubles", ""), 0))
    declarer, tricks = SEAT_WORDS[parts["seat"]], _tricks(parts["made"], contract)
    score = north_south_score(board, contract, declarer, tricks)
    # Players write the score in the column of whoever earned it, so its sign says little.
    if ending["score"] and abs(int(ending["score"])) != abs(score):
        sentence = _("The score is %(score)s, but this contract gives %(expected)s.")
        raise ValidationError(sentence % {"score": ending["score"], "expected": score_text(score)})
    return Play(score, contract, declarer, tricks, _lead(ending["lead"]) if ending["lead"] else None)


def _parts_after(bid: re.Match[str]) -> tuple[dict[str, str], str]:
    """The double, the declarer and the result, which come in any order; and the text that is left."""
    parts = {"seat": bid["seat"]} if bid["seat"] else {}
    if bid["doubled"]:
        parts["doubles"] = "X"
    rest = bid.string[bid.end() :]
    while True:
        for name, pattern in PARTS_AFTER_THE_BID.items():
            if name not in parts and (found := pattern.match(rest)):
                parts[name], rest = found[1].replace(" ", ""), rest[found.end() :]
                break
        else:
            return parts, rest


def _tricks(made: str, contract: Contract) -> int:
    if made in MADE_WORDS:
        return contract.tricks_needed
    if made.isdigit() and int(made) <= BOOK:
        sentence = _("It is not clear what %(number)s means. Write =, or put + or - before it.")
        raise ValidationError(sentence % {"number": made})
    tricks = int(made) if made.isdigit() else contract.tricks_needed + int(made)
    if not 0 <= tricks <= TRICKS_IN_A_DEAL:
        raise ValidationError(_("That would be %(tricks)s tricks, and a board has 13.") % {"tricks": tricks})
    return tricks


def _lead(text: str) -> Card:
    """The suit comes first. The other order is taken only where that gives no card, so `KH` is the king of clubs."""
    joined = text.replace(" ", "")
    splits = [(joined[:cut], joined[cut:]) for cut in range(len(joined) + 1)]
    for suit, rank in [*splits, *((suit, rank) for rank, suit in splits)]:
        if suit in SUIT_WORDS and rank in RANK_WORDS:
            return Card(SUIT_WORDS[suit], RANK_WORDS[rank])
    sentence = _("%(text)s is not a card. Write the lead with its suit first, such as SA or H10.")
    raise ValidationError(sentence % {"text": text})


def typed_weight(text: str) -> Fraction:
    """From `60`, `12,5%` or `1/3`."""
    if found := WEIGHT.fullmatch("".join(text.replace(",", ".").split())):
        weight = Fraction(found["percentage"]) / 100 if found["percentage"] else Fraction(found[0])
        if 0 < weight <= 1:
            return weight
    raise ValidationError(_("Write a weight as a percentage such as 60, or as a fraction such as 1/3."))
