"""How publishing stands. It is in the data folder, so every process sees the same, also after a restart."""

import secrets
from contextlib import AbstractContextManager
from dataclasses import asdict, dataclass, field, replace
from pathlib import Path

from django.conf import settings

from club.services.private_files import read_private, store_private
from club.services.turns import is_being_done, taking_turns
from club.services.web_space.login import Login
from club.services.web_space.trouble import Cause, Trouble
from ranking.website.publishing.marks import is_our_mark

JOB = "publishing"
STATE, REQUEST = "publishing", "publishing_request"


@dataclass(frozen=True)
class State:
    """Only whoever holds the lock writes it. Moments are seconds since 1970."""

    site_id: str = ""
    revision: int | None = None
    """The club's revision that is online."""
    latest_change: int = 0
    """The entry of the change log that went with it."""
    moment: str = ""
    """Of the pages: it also changes with the date and with the program."""
    published_at: float = 0
    answered_request: str = ""
    trouble: dict[str, str] = field(default_factory=dict)
    failures: int = 0
    next_try: float = 0
    done: int = 0
    total: int = 0
    is_making_pages: bool = False
    """`done` and `total` then count pages made, and not files sent."""


@dataclass(frozen=True)
class Request:
    """Someone wants a round now, whatever has failed before."""

    id: str = ""
    replaces: str | None = None
    """The mark of other data, whose site the owner has agreed to replace."""


def local_copy() -> Path:
    return settings.DATA_DIR / "website"


def state_of(login: Login) -> State:
    try:
        state = State(**read_private(STATE))
    except TypeError:
        state = State()
    if state.site_id != login.site_id:
        return State(login.site_id)
    if state.trouble.get("cause") == Cause.OTHER_CLUB and is_our_mark(state.trouble["to_accept"]):
        # A restore has brought the data from which the site was made, as the owner was advised.
        return replace(state, trouble={}, failures=0)
    return state


def store_state(state: State) -> None:
    store_private(STATE, asdict(state))


def latest_request() -> Request:
    stored = read_private(REQUEST)
    return Request(stored.get("id", ""), stored.get("replaces"))


def ask_for_round(replaces: str | None = None) -> None:
    """An agreement to replace a site stands until that is done, since the round may have to wait for internet."""
    request = Request(secrets.token_hex(8), latest_request().replaces if replaces is None else replaces)
    store_private(REQUEST, asdict(request))


def withdraw_agreement() -> None:
    if (request := latest_request()).replaces is not None:
        store_private(REQUEST, asdict(Request(request.id)))


def plain(trouble: Trouble) -> dict[str, str]:
    """Without its sentence, which is made in the language of whoever reads it."""
    return {"cause": trouble.cause, "name": trouble.name, "detail": trouble.detail, "to_accept": trouble.to_accept}


def trouble_from(stored: dict[str, str]) -> Trouble | None:
    if stored.get("cause") not in list(Cause):
        return None
    return Trouble(Cause(stored["cause"]), stored["name"], stored["detail"], stored["to_accept"])


def only_publisher() -> AbstractContextManager[None]:
    return taking_turns(JOB)


def is_at_work() -> bool:
    return is_being_done(JOB)
