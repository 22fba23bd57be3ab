"""A board's percentage and a scorecard's total, written out step by step."""

from fractions import Fraction

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from club.scoring.evening import Earned, PairTotal
from club.scoring.imps import PERCENT_FOR_AN_IMP
from club.scoring.results import Artificial
from club.scoring.rounding import rounded
from ranking.queries.boards.notation import award_text, side_text
from ranking.viewer.boards.comparison_sums import comparison_steps
from ranking.viewer.boards.contract_sum import score_steps
from ranking.viewer.boards.rows import with_unit
from ranking.viewer.boards.steps import Step, added, decimals_of, short
from ranking.viewer.written_sum import Sum
from ranking.web.figures import plain


def board_steps(earned: Earned, total: PairTotal) -> list[Step]:
    """From what happened at the table to what the board is worth to the pair whose total this is."""
    result, side, comparison = earned.result, earned.side, earned.comparison
    if result.ruling:
        award = result.ruling.for_side(side)
        about = {"side": side_text(side), "award": award_text(award, side)}
        if isinstance(award, Artificial):
            return _artificial(award, earned, total)
        steps = [Step(_("The director gave %(side)s this in place of the table's score: %(award)s.") % about)]
    else:
        steps = score_steps(result, side)
    assert comparison
    if result.is_fouled:
        steps.append(Step(_("The cards lay wrongly here, so only the tables with those same cards are compared.")))
    scores, weights = zip(*earned.own_scores, strict=True)
    for score in dict.fromkeys(scores):
        # Under Butler every outcome has the same datum, which is told once.
        outcome = comparison_steps(comparison, score)
        steps += [step for step in outcome[:1] if step not in steps] + outcome[1:]
    if len(scores) > 1:
        weighed = added([comparison.value(score) for score in scores], weights)
        steps.append(Step(_("Each outcome counts for its weight:"), weighed.equals(earned.value, 2)))
    return steps


def _artificial(award: Artificial, earned: Earned, total: PairTotal) -> list[Step]:
    about = {"side": side_text(earned.side), "percentage": plain(award.percentage)}
    steps = [Step(_("The director gave %(side)s an artificial score of %(percentage)s%%.") % about)]
    if total.method.gives_imps:
        in_imps = Sum(
            f"({{}} − 50) / {PERCENT_FOR_AN_IMP}",
            [short(award.percentage)],
            lambda given: (given - 50) / PERCENT_FOR_AN_IMP,
        )
        return [*steps, Step(_("In IMPs:"), in_imps.equals(earned.value, decimals_of(earned.value)))]
    if award.percentage == 50 or total.mean_of_played is None:
        return steps
    if award.percentage > 50:
        law = _("By Law 12C2c the pair gets no less than its mean over the boards that it did play:")
    else:
        law = _("By Law 12C2c the pair gets no more than its mean over the boards that it did play:")
    played = [each.value for each in total.earned if each.comparison]
    return [
        *steps,
        Step(law, added(played, divisor=len(played)).equals(total.mean_of_played, 2)),
        Step(_("So the board counts as %(value)s.") % {"value": with_unit(earned.value, gives_imps=False)}),
    ]


def total_steps(total: PairTotal, in_order: list[Earned]) -> list[Step]:
    """From the boards, in the order of the scorecard, to the pair's score."""
    values, count = [each.value for each in in_order], total.boards
    if total.method.gives_imps:
        sentence = ngettext("The IMPs of %(count)s board:", "The IMPs of the %(count)s boards together:", count)
        written = added(values)
    else:
        sentence = ngettext("The percentage of %(count)s board:", "The mean of the %(count)s boards that count:", count)
        written = added(values, divisor=count)
    steps = [Step(sentence % {"count": count}, written.equals(total.before_penalty, 2))]
    if total.penalty:
        after = total.before_penalty - Fraction(total.penalty)
        sentence = _("Less the director's penalty:") if total.penalty > 0 else _("Plus what the director added:")
        steps.append(Step(sentence, added([total.before_penalty, -total.penalty]).equals(after, 2)))
        if rounded(after, 2) != total.score:
            steps.append(Step(_("A percentage stays between 0 and 100.")))
    return steps
