"""When to publish: once changes have settled, and after a failure neither too soon nor too late."""

import time
from typing import NamedTuple

from club.models import ChangeRecord
from club.services.transactions import current_revision
from club.services.web_space.trouble import NO_CONNECTION, Cause
from ranking.website.files.parts import present_moment
from ranking.website.publishing.state import State, latest_request

MINUTE, HOUR = 60, 3600


class Patience(NamedTuple):
    quiet: int
    """Seconds without a change."""
    longest: int
    """Seconds after the first change, if it never gets quiet."""


FOR_NEWS = Patience(10, MINUTE)
FOR_THE_DESK = Patience(2 * MINUTE, 10 * MINUTE)


def seconds_until_retry(cause: Cause, failures: int) -> int:
    if cause == Cause.WRONG_PASSWORD:
        # Hosting companies shut out an address that keeps trying. Some also give this answer when they are too busy.
        return 6 * HOUR
    first, longest = (15, 2 * MINUTE) if cause in NO_CONNECTION else (MINUTE, HOUR)
    return min(first << min(failures - 1, 10), longest)


def is_asked_for(state: State) -> bool:
    return latest_request().id != state.answered_request


def is_due(state: State) -> bool:
    if is_asked_for(state):
        return True
    if state.trouble:
        # The second test is for a clock that has been put back.
        return not 0 < state.next_try - time.time() <= 6 * HOUR
    return state.revision != current_revision()


def is_aged(state: State) -> bool:
    """Whether pages can differ though nothing was changed, as on a new day or after an upgrade."""
    return not state.trouble and state.moment != present_moment()


class Settling:
    """Follows the club's revision, so that ten changes in a row make one round."""

    def __init__(self) -> None:
        self.revision: int | None = None
        self.online: int | None = None
        self.first_change = self.last_change = 0.0
        self.moment = ""

    def is_new_moment(self) -> bool:
        """True once for each. If the program was upgraded under this process, no round would ever satisfy it."""
        before, self.moment = self.moment, present_moment()
        return before != self.moment

    def has_settled(self, state: State, now: float) -> bool:
        revision = current_revision()
        if revision != self.revision:
            if self.revision in (None, state.revision):
                self.first_change = now
            self.revision, self.last_change = revision, now
        if state.revision != self.online:
            self.online, self.first_change = state.revision, now
        if revision == state.revision:
            return True
        changes = ChangeRecord.objects.filter(id__gt=state.latest_change)
        patience = FOR_NEWS if changes.exclude(kind=ChangeRecord.Kind.ATTENDANCE).exists() else FOR_THE_DESK
        return now - self.last_change >= patience.quiet or now - self.first_change >= patience.longest
