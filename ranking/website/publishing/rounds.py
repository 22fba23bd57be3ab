"""One round of publishing: making the pages, sending what has changed, and noting how that went."""

import shutil
import time
from contextlib import suppress
from dataclasses import replace
from functools import partial

from django.utils.translation import gettext as _

from club.services.refusal import Refusal
from club.services.transactions import current_revision
from club.services.web_space.login import Login, stored_login
from club.services.web_space.sending import Sent, Site, send_site
from club.services.web_space.trouble import Cause, Trouble
from ranking.services.write_frame.collisions import latest_change
from ranking.website.files.parts import present_moment
from ranking.website.files.writing import write_site
from ranking.website.publishing.marks import is_our_mark, present_mark
from ranking.website.publishing.state import (
    State,
    latest_request,
    local_copy,
    only_publisher,
    plain,
    state_of,
    store_state,
    withdraw_agreement,
)
from ranking.website.publishing.timing import is_aged, is_due, seconds_until_retry

SECONDS_BETWEEN_REPORTS = 1.0


class LoginChanged(Refusal):
    """The owner has stopped publishing, or chosen another place, during a round."""


def publish_once() -> Sent:
    """Bring the website up to date now. It raises `Trouble` if that fails, which the home page then shows too."""
    with only_publisher():
        if not (login := stored_login()):
            raise Refusal(_("Publishing to a website has not been set up."))
        return _Round(login).run()


def publish_if_due() -> None:
    with only_publisher(), suppress(Trouble, LoginChanged):
        # Asked under the lock, because another process may just have done it, or failed.
        if not (login := stored_login()):
            # It would keep names that are hidden or erased later.
            with suppress(FileNotFoundError):
                shutil.rmtree(local_copy())
        elif is_due(state := state_of(login)) or is_aged(state):
            _Round(login).run()


class _Round:
    def __init__(self, login: Login) -> None:
        self.login, self.request, self.reported_at = login, latest_request(), 0.0
        self.before = replace(state_of(login), done=0, total=0)

    def run(self) -> Sent:
        store_state(self.before)
        try:
            # Read first: what changes while the pages are made is then still waiting afterwards.
            online = State(self.login.site_id, current_revision(), latest_change(), present_moment())
            mark = present_mark()
            site = Site(local_copy(), write_site(local_copy(), partial(self._report, is_making_pages=True)), mark)
            is_asked_for = self.request.id != self.before.answered_request
            sent = send_site(self.login, site, self._may_replace, self._report, checks_all=is_asked_for)
        except LoginChanged:
            raise
        except Trouble as trouble:
            self._note(trouble)
            raise
        except Exception as error:
            self._note(Trouble(Cause.OWN_FAULT, detail=f"{type(error).__name__}: {error}"[:300]))
            raise
        withdraw_agreement()
        store_state(replace(online, published_at=time.time(), answered_request=self.request.id))
        return sent

    def _may_replace(self, mark: str) -> bool:
        return mark == self.request.replaces or is_our_mark(mark)

    def _report(self, done: int, total: int, is_making_pages: bool = False) -> None:
        if done and time.monotonic() - self.reported_at < SECONDS_BETWEEN_REPORTS:
            return
        self.reported_at = time.monotonic()
        if stored_login() != self.login:
            raise LoginChanged(_("The website's settings were changed while it was being sent."))
        if done and not is_making_pages:
            # A line that drops now and then is no reason to wait ever longer.
            self.before = replace(self.before, failures=0)
        store_state(replace(self.before, done=done, total=total, is_making_pages=is_making_pages))

    def _note(self, trouble: Trouble) -> None:
        failures = self.before.failures + 1 if self.before.trouble.get("cause") == trouble.cause else 1
        next_try = time.time() + seconds_until_retry(trouble.cause, failures)
        failed = replace(self.before, trouble=plain(trouble), failures=failures, next_try=next_try)
        store_state(replace(failed, answered_request=self.request.id))
