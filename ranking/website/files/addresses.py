"""From an address in a page to the file that it leads to."""

from collections.abc import Iterator
from typing import NamedTuple
from urllib.parse import parse_qs, urlsplit

from django.conf import settings
from django.urls import Resolver404, resolve, reverse
from django.utils import translation

from ranking.viewer.page import OPEN_EVENING, SEARCH, TAB_NAMES
from ranking.viewer.series_honours import CHOSEN
from ranking.web.file_names import file_for


class Destination(NamedTuple):
    file: str
    fragment: str = ""
    is_lasting: bool = True
    """False for the pages of a date or a pair, which are there for recent seasons only."""


def file_at(address: str) -> str:
    """A query that chooses another page goes into the name. The browser sees to searching and sorting."""
    path, _mark, query = address.partition("?")
    asked, file = parse_qs(query, keep_blank_values=True), file_for(path)
    if SEARCH in asked:
        return file.replace("index.html", "zoeken.html")
    return file.replace("index.html", f"reeks-{asked[CHOSEN][0]}.html") if CHOSEN in asked else file


def language_of(path: str) -> str:
    return translation.get_language_from_path(path) or settings.LANGUAGE_CODE


def destinations(address: str) -> Iterator[Destination]:
    """The page itself, and then ever less alike ones to take its place."""
    url = urlsplit(address)
    prefix = "" if (language := language_of(url.path)) == settings.LANGUAGE_CODE else f"/{language}"
    query, fragment = f"?{url.query}", url.fragment
    if evening := parse_qs(url.query).get(OPEN_EVENING):
        fragment = f"{OPEN_EVENING}-{evening[0]}"
    for path, named, instead in _alike(url.path.removeprefix(prefix)):
        is_lasting = named.keys().isdisjoint({"season", "other", "tournament"})
        for start in dict.fromkeys([prefix, ""]):
            yield Destination(file_at(start + path + query), fragment if instead is None else instead, is_lasting)


def _alike(path: str) -> list[tuple[str, dict[str, str], str | None]]:
    """Each path with what it names, and with a fragment if the link's own would mean nothing there."""
    with translation.override(settings.LANGUAGE_CODE):
        try:
            match = resolve(path)
        except Resolver404:
            return []
        view, named = match.url_name or "", dict(match.kwargs)
        if view == "board" and (pair := named.pop("pair", None)):
            named["line"] = pair[0]
            return [(reverse(view, kwargs=named), named, f"paar-{pair}")]
        alike: list[tuple[str, dict[str, str], str | None]] = [(path, named, None)]
        for part in ("evening", "season") if view in (*TAB_NAMES, "profile") else ():
            if part in named:
                named = {key: value for key, value in named.items() if key != part}
                alike.append((reverse(view, kwargs=named), named, None))
        # Players and pairs have one page, which shows the present.
        return alike[-1:] if view == "profile" else alike
