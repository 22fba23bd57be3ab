"""From a contract to its score, in the parts of Law 77."""

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from club.scoring.contracts import PASSED_OUT, Contract, score_parts
from club.scoring.results import Result
from club.scoring.seats import Seat, Side, vulnerable_sides
from ranking.queries.boards.notation import contract_text, score_text, seat_name, side_text
from ranking.viewer.boards.steps import Step, added
from ranking.web.figures import figure


def score_steps(result: Result, side: Side) -> list[Step]:
    """How this side came by its score at the table."""
    about = {"side": side_text(side), "score": score_text(result.score, side)}
    contract, declarer, tricks = result.contract, result.declarer, result.tricks
    if contract == PASSED_OUT and result.score == 0:
        return [Step(_("All four passed, which scores 0."))]
    if contract is None or declarer is None or tricks is None or contract == PASSED_OUT:
        return [Step(_("The score for %(side)s was %(score)s. How the play went is not on record.") % about)]
    steps = [_by_law_77(result.board, contract, declarer, tricks)]
    if result.score != result.score_of_contract:
        steps.append(Step(_("But %(score)s was recorded for %(side)s, and that is what counts.") % about))
    elif declarer.side is not side:
        steps.append(Step(_("%(side)s defended, so their score is the opposite: %(score)s.") % about))
    return steps


def _by_law_77(board: int, contract: Contract, declarer: Seat, tricks: int) -> Step:
    is_vulnerable = declarer.side in vulnerable_sides(board)
    parts, overtricks = score_parts(contract, tricks, is_vulnerable), tricks - contract.tricks_needed
    labelled = [
        (
            ngettext("%(count)s trick bid", "%(count)s tricks bid", contract.level) % {"count": contract.level},
            parts.tricks_bid,
        ),
        (
            ngettext("%(count)s overtrick", "%(count)s overtricks", max(overtricks, 0)) % {"count": overtricks},
            parts.overtricks,
        ),
        (_("Part-score bonus"), parts.part_score),
        (_("Game bonus"), parts.game),
        (_("Slam bonus"), parts.slam),
        (_("Made although doubled"), parts.made_doubled),
        *((_("Undertrick %(number)s") % {"number": number}, -cost) for number, cost in enumerate(parts.undertricks, 1)),
    ]
    items = [(label, points) for label, points in labelled if points]
    sentence = ngettext(
        "%(seat)s played %(contract)s, %(vulnerable)s, and took %(count)s trick. By Law 77 that scores:",
        "%(seat)s played %(contract)s, %(vulnerable)s, and took %(count)s tricks. By Law 77 that scores:",
        tricks,
    ) % {
        "seat": seat_name(declarer),
        "contract": contract_text(contract),
        "vulnerable": _("vulnerable") if is_vulnerable else _("not vulnerable"),
        "count": tricks,
    }
    total = added([points for _label, points in items]).equals(parts.total, 0) if len(items) > 1 else ""
    return Step(sentence, total, [(label, figure(points, 0)) for label, points in items])
