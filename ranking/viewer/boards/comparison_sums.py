"""From one score to its percentage or IMPs. Each answer comes from the comparison that scored the board."""

from fractions import Fraction
from typing import assert_never

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from club.scoring.evening import Comparison
from club.scoring.imps import IMP_STEPS, Butler, CrossImps, imps
from club.scoring.matchpoints import Matchpoints
from ranking.queries.boards.notation import score_text
from ranking.viewer.boards.rows import with_unit
from ranking.viewer.boards.steps import Step, added, decimals_of, short
from ranking.viewer.written_sum import Sum
from ranking.web.figures import plain


def comparison_steps(comparison: Comparison, score: int) -> list[Step]:
    """`score` is as the side itself sees it."""
    match comparison:
        case Matchpoints():
            return _matchpoints(comparison, score)
        case Butler():
            return _against_the_datum(comparison, score)
        case CrossImps():
            return _cross_imps(comparison, score)
        case _:
            assert_never(comparison)


def _matchpoints(comparison: Matchpoints, score: int) -> list[Step]:
    if not comparison.top:
        return [Step(_("There is no other score to compare it with, so it is worth the average."))]
    count, fullest, top = comparison.frequencies.count, comparison.fullest, comparison.top
    unscaled, scaled = comparison.unscaled(score), comparison.scaled(score)
    steps = [_beaten_and_equalled(comparison, score)]
    if count != fullest:
        sentence = _(
            "Scores compared here: %(count)s. The board played most often has %(fullest)s results. "
            "Neuberg's formula makes every board weigh the same:"
        )
        neuberg = Sum(
            f"({{}} + 1) × {fullest} / {count} − 1",
            [short(unscaled)],
            lambda points: (points + 1) * fullest / count - 1,
        )
        steps.append(Step(sentence % {"count": count, "fullest": fullest}, neuberg.equals(scaled, decimals_of(scaled))))
    share = Sum(f"100 × {{}} / {top}", [short(scaled)], lambda points: 100 * points / top)
    sentence = _("The top is %(top)s matchpoints. As a percentage of that:") % {"top": top}
    return [*steps, Step(sentence, share.equals(comparison.value(score), 2))]


def _beaten_and_equalled(comparison: Matchpoints, score: int) -> Step:
    frequencies, points = comparison.frequencies, comparison.unscaled(score)
    lower, same, higher = frequencies.below(score), frequencies.of(score), frequencies.above(score)
    sentence = _("%(score)s earns 2 matchpoints for each score that it beats, and 1 for each that it equals.")
    sentence %= {"score": score_text(score)}
    if lower % 1 or same % 1:
        sentence += " " + _(
            "A weighted score takes part in fractions. The last 1 comes off because no score is compared with itself."
        )
        items = [(_("Lower scores"), lower), (_("Equal scores, this one included"), same)]
        written = Sum("2 × {} + {} − 1", [short(lower), short(same)], lambda lower, same: 2 * lower + same - 1)
    else:
        items = [(_("Lower scores"), lower), (_("Equal scores"), same - 1)]
        written = Sum("2 × {} + {}", [short(lower), short(same - 1)], lambda lower, equal: 2 * lower + equal)
    counts = [(label, plain(count)) for label, count in [*items, (_("Higher scores"), higher)]]
    return Step(sentence, written.equals(points, decimals_of(points)), counts)


def _against_the_datum(comparison: Butler, score: int) -> list[Step]:
    left_out, datum = comparison.left_out, comparison.datum
    sentence = _("The mean of the scores in this direction:")
    if left_out:
        sentence = ngettext(
            "The mean of the scores in this direction, without the highest and the lowest:",
            "The mean of the scores in this direction, without the %(count)s highest and the %(count)s lowest:",
            left_out,
        ) % {"count": left_out}
    scores, times = zip(*reversed(comparison.kept), strict=True)
    mean = added(scores, times, divisor=int(sum(times))).equals(comparison.mean, decimals_of(comparison.mean))
    about = {"datum": score_text(datum), "score": score_text(score)}
    rounding = _("To the nearest ten that is %(datum)s, the datum. The difference between %(score)s and the datum:")
    return [
        Step(sentence, mean),
        Step(rounding % about, added([score, -datum]).equals(score - datum, 0)),
        Step(_on_the_scale(comparison.value(score))),
    ]


def _on_the_scale(value: Fraction) -> str:
    band, worth = abs(int(value)), with_unit(value, gives_imps=True)
    lowest = (0, *IMP_STEPS)[band]
    if band == len(IMP_STEPS):
        return _("By Law 78 a difference of %(lowest)s or more gives %(imps)s.") % {"lowest": lowest, "imps": worth}
    about = {"lowest": lowest, "highest": IMP_STEPS[band] - 10, "imps": worth}
    return _("By Law 78 a difference of %(lowest)s to %(highest)s gives %(imps)s.") % about


def _cross_imps(comparison: CrossImps, score: int) -> list[Step]:
    others = comparison.frequencies.count - 1
    if not others:
        return [Step(_("There is no other score to compare it with, so it is worth the average."))]
    # The score is among the frequencies itself.
    against = [(other, times - (other == score)) for other, times in comparison.frequencies]
    against = [(other, times) for other, times in against if times > 0]
    items = [
        (
            _("%(times)s × against %(score)s") % {"times": plain(times), "score": score_text(other)},
            score_text(imps(score - other)),
        )
        for other, times in against
    ]
    mean = added([imps(score - other) for other, _times in against], [times for _other, times in against], others)
    sentence = _("%(score)s is set against each other score, and Law 78 turns the difference into IMPs:")
    return [
        Step(sentence % {"score": score_text(score)}, items=items),
        Step(_("The mean of those:"), mean.equals(comparison.value(score), 2)),
    ]
