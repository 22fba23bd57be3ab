"""Keeping the stored scores in step with a change to confirmed boards.

A score moves by what the change does to the pair's total on the boards. So the scoring program's own convention, or a
typed change, survives a correction, and the opposite change puts the score back exactly.
"""

from collections.abc import Iterator
from contextlib import contextmanager

from django.utils.formats import number_format
from django.utils.translation import gettext as _

from club.models import Evening, NumberedPair, Participation, Score
from club.scoring.evening import PairTotal
from club.services.current_write import warn
from club.services.refusal import Refusal
from club.services.scores import StoredResult, stored_results
from club.services.scoresheets import confirmed_boards
from ranking.services.calendar.evenings import mark_changed
from ranking.services.write_frame.competition_change import CompetitionChange, recalculating


@contextmanager
def rescoring(evening: Evening, moves_own_totals: bool = True) -> Iterator[CompetitionChange]:
    """Lock, let the caller change confirmed boards or how they are compared, move the scores, and recalculate.

    Without `moves_own_totals`, a scoring program's totals stay: the change only says how they came about.
    """
    with recalculating(evening.competition) as change:
        stored = Evening.objects.get(id=evening.id)
        change.season_of(stored.date)
        before = confirmed_boards(stored).scored.totals
        yield change
        stored.refresh_from_db()
        boards = confirmed_boards(stored)
        after = boards.scored.totals
        scores = {frozenset(score.players): score for score in stored_results([stored])[stored.id]}
        moved = [pair for each, pair in boards.pairs.items() if _figures(before.get(each)) != _figures(after.get(each))]
        moved = [pair for pair in moved if moves_own_totals or not pair.sheet.has_own_totals]
        for pair in moved:
            score = scores.get(frozenset(_players(pair)))
            _follow(stored, pair, score, before.get(pair.pair_id), after.get(pair.pair_id))
        if before and not after:
            raise Refusal(_("No board would be left. Remove the result of the evening instead."))
        if moved:
            mark_changed(stored)
            change.affects(stored.date)


def _figures(total: PairTotal | None) -> object:
    return total and (total.score, total.boards if total.method.gives_imps else None)


def _players(pair: NumberedPair) -> list[int]:
    return [player for player in (pair.player1_id, pair.player2_id) if player]


def _follow(
    evening: Evening, pair: NumberedPair, score: StoredResult | None, before: PairTotal | None, after: PairTotal | None
) -> None:
    if score and before and after:
        _move(evening, pair, score, before, after)
    elif score and before and _is_from_boards_alone(pair, score, before):
        Score.objects.filter(id=score.score_id).delete()
        warn(_("Pair %(pair)s is left without boards, and so without a score.") % {"pair": pair})
    elif score:
        warn(_("The score of pair %(pair)s did not come from these boards alone, so it stays.") % {"pair": pair})
    elif after and not before and _has_no_other_score(evening, pair):
        _add(evening, pair, after)
    else:
        warn(_("Pair %(pair)s has no score under these names, so none moves for them.") % {"pair": pair})


def _move(evening: Evening, pair: NumberedPair, score: StoredResult, before: PairTotal, after: PairTotal) -> None:
    value, boards = score.value + after.score - before.score, score.boards
    if not after.method.gives_imps and not 0 <= value <= 100:
        # Cutting it off at the limit would make undoing inexact.
        sentence = _(
            "Pair %(pair)s would get %(score)s%%, since their score differs from the boards. Correct that first."
        )
        raise Refusal(sentence % {"pair": pair, "score": number_format(value)})
    if after.method.gives_imps and after.boards != before.boards:
        boards = max(1, (boards or evening.divisor) + after.boards - before.boards)
    Score.objects.filter(id=score.score_id).update(value=value, boards=boards)


def _is_from_boards_alone(pair: NumberedPair, score: StoredResult, total: PairTotal) -> bool:
    """Only such a score can be made again when the change is undone."""
    return not pair.sheet.has_own_totals and score.value == total.score and not score.excused


def _has_no_other_score(evening: Evening, pair: NumberedPair) -> bool:
    return len(_players(pair)) == 2 and not evening.participations.filter(player__in=_players(pair)).exists()


def _add(evening: Evening, pair: NumberedPair, total: PairTotal) -> None:
    boards = total.boards if total.method.gives_imps else None
    score = evening.scores.create(line=pair.sheet.line, value=total.score, boards=boards)
    Participation.objects.bulk_create(
        Participation(score=score, position=position, evening=evening, player_id=player)
        for position, player in enumerate(_players(pair), start=1)
    )
