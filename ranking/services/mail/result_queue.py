"""Deciding who is mailed a result, and when.

This follows from the scores that a write has changed, so it holds for an upload, a typed result, a confirmed draft and
a director's correction alike. A rebuild or a restore changes none, and a preview is rolled back.
"""

import datetime
from collections import defaultdict
from collections.abc import Sequence

from django.utils import timezone

from club.models import Evening, Score, WaitingMail
from club.models.result_mail import MailedResult, ResultMailWish
from club.services.journal import Journal
from club.services.mail_account import sends_mail
from ranking.queries.missing_lines import missing_lines
from ranking.queries.own_result import OwnResult, mailed_results, own_results

# A result that is older than this is history, not news.
NEWS_LASTS = datetime.timedelta(days=6)
# Most slips are seen, and put right, as soon as the result is on the wall.
TIME_TO_CORRECT = datetime.timedelta(minutes=15)
# The next line depends on every line's result.
TIME_TO_COMPLETE = datetime.timedelta(hours=12)
# The result, and one correction.
MOST_MAILS = 2
# Correcting one board moves nearly every score by less.
PERCENTAGE_WORTH_A_MAIL = 1


def queue_result_mail(journal: Journal) -> None:
    """Call this as a write ends, when its figures have been worked out."""
    changed = {change.row["evening_id"] for change in journal.changes(Score)}
    if not (changed and sends_mail()):
        return
    oldest = timezone.localdate() - NEWS_LASTS
    MailedResult.objects.filter(date__lt=oldest).delete()
    for evening in Evening.objects.filter(id__in=changed, date__gte=oldest):
        _queue_for(evening)


def _queue_for(evening: Evening) -> None:
    languages = _readers_to_tell(evening)
    waiting = WaitingMail.objects.filter(evening=evening)
    waiting.exclude(reader__in=languages).delete()
    if not languages:
        return
    due_at = timezone.now() + (TIME_TO_COMPLETE if missing_lines(evening) else TIME_TO_CORRECT)
    # A mail is put into words as it leaves, so one that is still waiting will tell of this change too.
    waiting.filter(attempts=0).update(due_at=due_at)
    queued = set(waiting.values_list("reader", flat=True))
    WaitingMail.objects.bulk_create(
        WaitingMail(reader_id=reader, language=language, evening=evening, due_at=due_at)
        for reader, language in languages.items()
        if reader not in queued
    )


def _readers_to_tell(evening: Evening) -> dict[int, str]:
    """Each one's language, by their id."""
    wishes = ResultMailWish.objects.filter(is_wanted=True, player__participations__evening=evening)
    languages = dict(wishes.values_list("player", "language"))
    if not languages or evening.competition.evenings.played().filter(date__gt=evening.date).exists():
        return {}
    told = defaultdict(list)
    for mailed in mailed_results(evening).select_related("wish"):
        told[mailed.wish.player_id].append(mailed)
    results = own_results(evening) if told else {}
    return {
        reader: language
        for reader, language in languages.items()
        if reader not in told or _is_worth_correcting(told[reader], results[reader])
    }


def _is_worth_correcting(told: Sequence[MailedResult], result: OwnResult) -> bool:
    last = told[-1]
    has_moved = (last.line, last.place) != (result.line.line, result.pair.place)
    differs = abs(last.percentage - result.pair.percentage) >= PERCENTAGE_WORTH_A_MAIL
    return len(told) < MOST_MAILS and (has_moved or differs)
