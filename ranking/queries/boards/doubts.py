"""What needs a look in an evening's boards, in words."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from typing import assert_never

from django.utils.translation import gettext as _

from club.models import Correction
from club.scoring.doubts import Doubt, DoubtKind, doubts_on_board
from club.scoring.results import Result
from club.services.scoresheets import StoredBoards
from club.services.table_results import result_from_fields
from ranking.queries.boards.deals import working_deals
from ranking.queries.boards.notation import score_text, seat_name


@dataclass(frozen=True)
class WordedDoubt:
    kind: DoubtKind
    result_id: int
    result: Result
    sentence: str
    """Without the board and the pairs. `str` has those too."""

    def __str__(self) -> str:
        pairs = f"{self.result.north_south}–{self.result.east_west}"
        return f"{_('Board %(board)s') % {'board': self.result.board}}, {pairs}: {self.sentence}"


def doubts_about(boards: StoredBoards) -> list[WordedDoubt]:
    """The most pressing first, without those that the director has checked."""
    ids = {result: result_id for result_id, result in boards.results.items()}
    checked = set(_checked(boards))
    found = [
        WordedDoubt(doubt.kind, ids[doubt.result], doubt.result, _sentence(doubt))
        for doubt in _doubts(boards)
        if (doubt.kind, doubt.result) not in checked
    ]
    return sorted(found, key=lambda each: (list(DoubtKind).index(each.kind), each.result.line, each.result.board))


def _doubts(boards: StoredBoards) -> Iterator[Doubt]:

    deals = {line: working_deals(boards, line) for line in boards.sheets}
    fields = defaultdict(list)
    for result in boards.results.values():
        deal = deals[result.line].get(result.board)
        fields[result.board, deal.hands if deal else None, "" if boards.across else result.line].append(result)
    for (_board, hands, _line), field in fields.items():
        yield from doubts_on_board(field, hands)


def _checked(boards: StoredBoards) -> Iterator[tuple[str, Result]]:
    """Each with the result as it was checked, so that a later change brings the doubt back."""
    pair_ids = {pair.id: pair_id for pair_id, pair in boards.pairs.items()}
    for check in Correction.objects.filter(sheet__in=boards.sheets.values(), undone_at=None).exclude(doubts=[]):
        for change in check.results:
            yield from ((kind, result_from_fields(change["after"], pair_ids)) for kind in check.doubts)


def _sentence(doubt: Doubt) -> str:
    result = doubt.result
    about = {
        "score": score_text(result.score),
        "expected": score_text(result.score_of_contract),
        "tables": doubt.tables,
        "holder": doubt.holder and seat_name(doubt.holder),
        "declarer": doubt.holder and seat_name(doubt.holder.left.partner),
    }
    match doubt.kind:
        case DoubtKind.MISSING:
            return _("There is no result.")
        case DoubtKind.WRONG_VULNERABILITY:
            return _("%(score)s belongs to the other vulnerability; on this board it is %(expected)s.") % about
        case DoubtKind.WRONG_SCORE:
            return _("The score is %(score)s, but this contract gives %(expected)s.") % about
        case DoubtKind.IMPOSSIBLE_SCORE:
            return _("No contract gives %(score)s on this board.") % about
        case DoubtKind.DECLARER_SIDE:
            return _("At %(tables)s tables the other side played this strain. Is the declarer right?") % about
        case DoubtKind.LONE_DECLARER:
            return (
                _("This side made a game, and defended at all %(tables)s other tables. Is the declarer right?") % about
            )
        case DoubtKind.WRONG_DEAL:
            return _("At %(tables)s tables the lead does not fit the deal. Were other cards played?") % about
        case DoubtKind.LEAD_OF_DECLARING_SIDE:
            return _("%(holder)s has the card that was led. It was mistyped, or %(declarer)s was declarer.") % about
        case DoubtKind.LEAD_OF_OTHER_DEFENDER:
            sentence = _(
                "%(holder)s has the card that was led. %(declarer)s may have been declarer; the score is the same."
            )
            return sentence % about
        case _:
            assert_never(doubt.kind)
