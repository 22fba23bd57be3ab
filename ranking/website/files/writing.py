"""Bringing a folder up to date with the viewer."""

import time
from collections.abc import Callable
from pathlib import Path

from club.services.transactions import snapshot
from ranking.website.files.folder import SiteFolder, WrittenPart, opened
from ranking.website.files.parts import Part, present_moment, site_parts
from ranking.website.files.rendering import RESOURCES, Rendering, Site

SECONDS_BETWEEN_SAVES = 5

Progress = Callable[[int, int], object]


def write_site(folder: Path, progress: Progress = lambda done, total: None) -> dict[str, dict[str, str]]:
    """Make again what can have changed, and remove what is gone. Returns each part's files, with their SHA-256.

    `progress` is told how many pages have been made, and how many have to be.
    """
    with opened(folder) as written, snapshot():
        moment = present_moment()
        if written.moment != moment or not all(map(written.is_intact, written.parts.values())):
            _update(written, site_parts(), progress)
            written.finish(moment)
    listing: dict[str, dict[str, str]] = {}
    for name, part in written.parts.items():
        for file, (sha256, _size) in part.files.items():
            listing.setdefault("resources" if file.startswith(RESOURCES) else name, {})[file] = sha256
    return listing


def _update(written: SiteFolder, parts: list[Part], progress: Progress) -> None:
    site = Site(parts)

    def still_holds(part: Part) -> bool:
        if not (before := written.parts.get(part.name)) or before.inputs != part.inputs:
            return False
        has_same_links = all((file in site.pages) == was_there for file, was_there in before.looked_for.items())
        return has_same_links and written.is_intact(before)

    kept = {part.name: written.parts[part.name] for part in parts if still_holds(part)}
    stale = [part for part in parts if part.name not in kept]
    written.require_room_for(file for part in reversed(stale) for file in part.files)
    written.reopen(kept)
    done, total, saved_at = 0, sum(len(part.files) for part in stale), time.monotonic()
    for part in stale:
        rendering, files = Rendering(site, part), {}
        for file, content in rendering.files():
            files[file] = written.write(file, content)
            if file in part.files:
                progress(done := done + 1, total)
        written.parts[part.name] = WrittenPart(part.inputs, files, rendering.looked_for)
        if time.monotonic() > saved_at + SECONDS_BETWEEN_SAVES:
            written.save()
            saved_at = time.monotonic()
