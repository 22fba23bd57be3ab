"""What the committee is told about the website."""

import datetime
from dataclasses import dataclass
from enum import StrEnum

from club.services.transactions import current_revision
from club.services.web_space.login import stored_login
from club.services.web_space.trouble import NO_CONNECTION, Cause, Trouble
from ranking.website.publishing.state import State, is_at_work, state_of, trouble_from
from ranking.website.publishing.timing import is_asked_for


class Phase(StrEnum):
    UP_TO_DATE = "up-to-date"
    SOON = "soon"
    SENDING = "sending"
    NO_INTERNET = "no-internet"
    FAILED = "failed"


@dataclass(frozen=True)
class Status:
    phase: Phase
    site_id: str
    address: str
    published_at: datetime.datetime | None
    trouble: Trouble | None
    next_try: datetime.datetime | None
    done: int
    total: int
    is_making_pages: bool

    @property
    def is_of_other_data(self) -> bool:
        return self.trouble is not None and self.trouble.cause == Cause.OTHER_CLUB


def website_status() -> Status | None:
    """None for a club that does not publish."""
    if not (login := stored_login()):
        return None
    state = state_of(login)
    phase = _phase(state)
    trouble = trouble_from(state.trouble) if phase in (Phase.NO_INTERNET, Phase.FAILED) else None
    published_at, next_try = _moment(state.published_at), _moment(state.next_try)
    return Status(
        phase,
        login.site_id,
        login.address,
        published_at,
        trouble,
        next_try,
        state.done,
        state.total,
        state.is_making_pages,
    )


def is_waiting() -> bool:
    """Whether the club publishes, and has changes that are not online yet."""
    login = stored_login()
    return login is not None and state_of(login).revision != current_revision()


def _phase(state: State) -> Phase:
    is_asked, is_behind = is_asked_for(state), state.revision != current_revision()
    # A retry counts as sending only once files go, or the reason would come and go on the page.
    if (state.total or is_asked or (is_behind and not state.trouble)) and is_at_work():
        return Phase.SENDING
    if state.trouble and not is_asked:
        return Phase.NO_INTERNET if state.trouble["cause"] in NO_CONNECTION else Phase.FAILED
    return Phase.SOON if is_asked or is_behind else Phase.UP_TO_DATE


def _moment(seconds: float) -> datetime.datetime | None:
    return datetime.datetime.fromtimestamp(seconds, datetime.UTC) if seconds else None
