"""The site as a zip, handed over while it is being made. Neither the memory nor the disk has to hold it."""

import io
import zipfile
from collections.abc import Iterator

from django.utils import timezone

from club.services.transactions import snapshot
from ranking.website.files.parts import site_parts
from ranking.website.files.rendering import Rendering, Site

READABLE_BY_ALL = 0o100644 << 16


class _Pipe(io.RawIOBase):
    """Holds what has been written until it is taken. It cannot seek, which tells `zipfile` not to go back."""

    def __init__(self) -> None:
        self._waiting = bytearray()

    def write(self, content: bytes) -> int:  # type: ignore[override]
        self._waiting += content
        return len(content)

    def take(self) -> bytes:
        taken, self._waiting = self._waiting, bytearray()
        return bytes(taken)


def zipped_site() -> Iterator[bytes]:
    pipe, now, packed = _Pipe(), timezone.localtime().timetuple()[:6], set()
    with snapshot(), zipfile.ZipFile(pipe, "w") as archive:
        parts = site_parts()
        site = Site(parts)
        for part in parts:
            for file, content in Rendering(site, part).files():
                if file not in packed:
                    packed.add(file)
                    entry = zipfile.ZipInfo(file, now)
                    entry.external_attr = READABLE_BY_ALL
                    archive.writestr(entry, content, zipfile.ZIP_DEFLATED)
                    yield pipe.take()
    yield pipe.take()
