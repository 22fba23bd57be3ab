"""Working out what must be sent to the web space and removed from it, and in which order."""

import re
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass

from club.services.web_space.folder import Folder
from club.services.web_space.record import Digests, Index, read_list, short
from club.services.web_space.trouble import Cause, Trouble

FRONT_PAGE = "index.html"
# Ours would take the place of any of these as the folder's front page.
OTHER_FRONT_PAGE = re.compile(r"(index|default)\.(s?html?|php\d?|aspx?)", re.IGNORECASE)


@dataclass(frozen=True)
class Changes:
    to_send: Digests
    """In the order of sending."""
    to_remove: list[str]


def changes_for(
    folder: Folder, index: Index, lists: Mapping[str, Digests], arrived: Digests, checks_all: bool
) -> Changes:
    """`lists` is the site as it should be. `arrived` has what is known to be there of the files under way."""
    wanted = {name: digest for files in lists.values() for name, digest in files.items()}
    recorded: Digests = {}
    for name in index.lists:
        recorded |= lists[name] if name in lists else read_list(folder, name)
    ours = recorded | {name: arrived.get(name, "") for name in index.under_way}
    require_room(folder, [name for name in wanted if name not in ours])

    lost = _lost(folder, wanted, checks_all)
    stale = [name for name, digest in wanted.items() if name in lost or short(ours.get(name, "")) != short(digest)]
    # No page may link to what is not there yet. Nothing links to a new page until an old one, or the front page, does.
    stale.sort(key=lambda name: (name == FRONT_PAGE, name in recorded, name.endswith(".html"), name))
    gone = sorted(ours.keys() - wanted.keys(), key=lambda name: (name != FRONT_PAGE, not name.endswith(".html"), name))
    return Changes({name: wanted[name] for name in stale}, gone)


def require_room(folder: Folder, new_names: Collection[str]) -> None:
    """Refuse if a file that is not ours is in the way of a new one."""
    if FRONT_PAGE in new_names and (pages := sorted(filter(OTHER_FRONT_PAGE.fullmatch, folder.names_in("")))):
        raise Trouble(Cause.NOT_OURS, pages[0])
    folded: dict[str, set[str]] = {}
    for name in new_names:
        parent, _slash, last = name.rpartition("/")
        if parent not in folded:
            # On a Windows server, capitals make no difference.
            folded[parent] = {each.lower() for each in folder.names_in(parent)}
        if last.lower() in folded[parent] or folder.had(name):
            raise Trouble(Cause.NOT_OURS, name)


def _lost(folder: Folder, names: Iterable[str], checks_all: bool) -> set[str]:
    """Those that someone has removed by hand. Listing every folder is slow, so as a rule only the top one is."""
    if checks_all:
        return {name for name in names if not folder.had(name)}
    tops = {name: name.partition("/")[0] for name in names}
    lost_tops = {top for top in set(tops.values()) if not folder.had(top)}
    return {name for name, top in tops.items() if top in lost_tops}
