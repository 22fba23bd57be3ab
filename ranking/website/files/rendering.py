"""Asking the viewer for the pages of a part, and making files of them."""

import hashlib
import posixpath
import re
from collections.abc import Hashable, Iterator, Sequence
from functools import lru_cache, partial
from pathlib import Path
from typing import Any
from urllib.parse import urljoin, urlsplit

from django.conf import settings
from django.contrib.staticfiles import finders
from django.http import Http404, HttpResponse, QueryDict
from django.urls import resolve
from django.utils import translation

from club.services.refusal import Refusal
from club.services.web_space.login import published_address
from ranking.viewer.plain_file import PlainFile, PlainFileRequest
from ranking.website.files.addresses import destinations, file_at, language_of
from ranking.website.files.markup import with_addresses, without_indents
from ranking.website.files.pages import Page
from ranking.website.files.parts import Part

RESOURCES = "opmaak/"


class Site:
    """What the parts share. Use it within one snapshot of the database."""

    def __init__(self, parts: Sequence[Part]) -> None:
        self.pages = {file for part in parts for file in part.files}
        self.address = published_address()
        self.resource = lru_cache(maxsize=None)(_resource)
        self.destinations = lru_cache(maxsize=10_000)(lambda address: list(destinations(address)))


class Rendering:
    """One part. The views are called without the middleware, so neither the host's name nor the cache comes into it."""

    def __init__(self, site: Site, part: Part) -> None:
        self.site, self.part = site, part
        self.looked_for: dict[str, bool] = {}
        """Whether each page outside the part was there. With another answer, the links would be different."""
        self._worked_out: dict[Hashable, Any] = {}
        self._resources: set[str] = set()
        self._enclosed: dict[str, bytes] = {}

    def files(self) -> Iterator[tuple[str, bytes]]:
        """Each page comes after the stylesheets and downloads that it needs."""
        for file, page in self.part.files.items():
            content = self._response(page, page.address).content
            if file.endswith(".html"):
                of_link, of_resource = partial(self._link, page, file), partial(self._resource, file)
                html = without_indents(content.decode())
                content = with_addresses(html, of_link=of_link, of_resource=of_resource).encode()
            yield from self._enclosed.items()
            self._enclosed.clear()
            yield file, content

    def _response(self, page: Page, address: str) -> HttpResponse:
        request = PlainFileRequest()
        request.plain_file = PlainFile(
            is_written=lambda address: self._has(file_at(address), is_lasting=False),
            site_address=self.site.address,
            has_downloads=page.has_downloads,
            ends_at_next_evening=self.part.ends_at_next_evening,
            worked_out=self._worked_out,
        )
        return _answer(request, address)

    def _has(self, file: str, is_lasting: bool) -> bool:
        if file in self.part.files:
            return True
        if self.part.is_archived and not is_lasting:
            return False
        return self.looked_for.setdefault(file, file in self.site.pages)

    def _link(self, page: Page, file: str, link: str) -> str | None:
        if link.startswith("#") or (not link.startswith("/") and urlsplit(link).scheme):
            return link
        address = link if link.startswith("/") else urljoin(page.address, link)
        if "download=" in address:
            return self._download(page, file, address)
        for each in self.site.destinations(address):
            if self._has(each.file, each.is_lasting):
                # On a board's page, each result would lead to that same page.
                is_in_vain = each.file == file and each.fragment.startswith("paar-")
                return None if is_in_vain else _relative(each.file, file) + f"#{each.fragment}".rstrip("#")
        return None

    def _download(self, page: Page, file: str, address: str) -> str | None:
        try:
            response = self._response(page, address)
        except (Http404, Refusal):
            return None
        if not (named := re.search('filename="(.+)"', response.get("Content-Disposition", ""))):
            return None
        # The series of a season share a folder, and their downloads a name.
        folder, own_name = posixpath.split(file.removesuffix(".html"))
        name = named[1] if own_name == "index" else f"{own_name}-{named[1]}"
        self._enclosed[posixpath.join(folder, name)] = response.content
        return name

    def _resource(self, file: str, address: str) -> str:
        name, content = self.site.resource(address)
        if name not in self._resources:
            self._resources.add(name)
            self._enclosed[name] = content
        return _relative(name, file)


def _answer(request: PlainFileRequest, address: str) -> HttpResponse:
    path, _mark, query = address.partition("?")
    request.method, request.path, request.path_info = "GET", path, path
    request.GET = QueryDict(query)
    with translation.override(language_of(path)):
        request.resolver_match = match = resolve(path)
        response: HttpResponse = match.func(request, **match.kwargs)
    return response


def _resource(address: str) -> tuple[str, bytes]:
    """A stylesheet, script or image. Its name changes with its content, since browsers keep these for long."""
    if address.startswith(settings.STATIC_URL):
        content = Path(str(finders.find(address.removeprefix(settings.STATIC_URL)))).read_bytes()
    else:
        content = _answer(PlainFileRequest(), address).content
    stem, extension = posixpath.splitext(posixpath.basename(address).lower())
    return f"{RESOURCES}{stem[:20]}-{hashlib.sha256(content).hexdigest()[:10]}{extension}", content


def _relative(target: str, file: str) -> str:
    to, folders = target.split("/"), file.split("/")[:-1]
    shared = len(posixpath.commonprefix([to[:-1], folders]))
    return "../" * (len(folders) - shared) + "/".join(to[shared:])
