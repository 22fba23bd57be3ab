"""The places that the club no longer publishes to, until the owner has said what becomes of the files there."""

import time
from dataclasses import asdict, dataclass, field, replace

from club.services.private_files import forget_private, read_private, store_private
from club.services.web_space.login import Login, login_from, stored_login
from club.services.web_space.sending import remove_site
from club.services.web_space.trouble import NO_CONNECTION, Trouble
from ranking.website.publishing.marks import is_our_mark
from ranking.website.publishing.state import only_publisher, plain, trouble_from

FILE = "old_web_spaces"
SECONDS_UNTIL_RETRY = 120


@dataclass(frozen=True)
class OldPlace:
    login: Login
    remove_at: float | None = None
    """None until the owner has asked for it, and again after the server has refused."""
    failure: dict[str, str] = field(default_factory=dict)

    @property
    def trouble(self) -> Trouble | None:
        return trouble_from(self.failure)

    @property
    def is_due(self) -> bool:
        return self.remove_at is not None and self.remove_at <= time.time()


def old_places() -> list[OldPlace]:
    return [
        OldPlace(login, stored["remove_at"], stored["failure"])
        for stored in read_private(FILE).values()
        if (login := login_from(stored["login"]))
    ]


def keep_old_place(place: OldPlace) -> None:
    store_private(FILE, read_private(FILE) | {place.login.site_id: asdict(place)})


def forget_old_place(site_id: str) -> None:
    """With its password."""
    if others := {key: stored for key, stored in read_private(FILE).items() if key != site_id}:
        store_private(FILE, others)
    else:
        forget_private(FILE)


def ask_to_clear(site_id: str) -> None:
    for place in old_places():
        if place.login.site_id == site_id:
            keep_old_place(OldPlace(place.login, time.time()))


def clear_old_places() -> None:
    with only_publisher():
        for place in old_places():
            if place.is_due:
                _clear(place)


def _clear(place: OldPlace) -> None:
    present = stored_login()
    try:
        # The old place may be the present one under another name.
        remove_site(place.login, is_our_mark, unless_site_id=present.site_id if present else None)
    except Trouble as trouble:
        retry_at = time.time() + SECONDS_UNTIL_RETRY if trouble.cause in NO_CONNECTION else None
        if place in old_places():
            keep_old_place(replace(place, remove_at=retry_at, failure=plain(trouble)))
    else:
        forget_old_place(place.login.site_id)
