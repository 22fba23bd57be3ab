"""Starting, moving and stopping publishing."""

from dataclasses import asdict

from club.services.private_files import forget_private, read_private, store_private
from club.services.web_space.login import Login, forget_login, login_from, store_login, stored_login
from club.services.web_space.trying import try_login
from ranking.website.publishing.old_places import OldPlace, ask_to_clear, forget_old_place, keep_old_place
from ranking.website.publishing.state import STATE, ask_for_round, withdraw_agreement

ATTEMPT = "web_space_attempt"


def publish_to(login: Login) -> None:
    """If it raises `Trouble`, the earlier login stays in use.

    The attempt is kept, so that the owner can mend it or accept a key without the password going back to the browser.
    """
    store_private(ATTEMPT, asdict(login))
    login = try_login(login)
    earlier = stored_login()
    if earlier and earlier.site_id != login.site_id:
        withdraw_agreement()
        if (earlier.user, earlier.place) != (login.user, login.place):
            keep_old_place(OldPlace(earlier))
    forget_old_place(login.site_id)
    store_login(login)
    forget_attempt()
    ask_for_round()


def failed_attempt() -> Login | None:
    return login_from(read_private(ATTEMPT))


def forget_attempt() -> None:
    forget_private(ATTEMPT)


def stop_publishing(removes_files: bool) -> None:
    if (login := stored_login()) and removes_files:
        keep_old_place(OldPlace(login))
        ask_to_clear(login.site_id)
    forget_login()
    forget_attempt()
    forget_private(STATE)
    withdraw_agreement()
