"""Changing the markup of a page for its file.

Patterns are enough for that: the markup is the program's own, and in a user's text every `<` and `"` is escaped.
"""

import re
from collections.abc import Callable
from html import escape, unescape

_LINK = re.compile(r'<a (?P<before>[^>]*?)href="(?P<address>[^"]*)"(?P<after>[^>]*)>(?P<label>.*?)</a>', re.DOTALL)
_RESOURCE = re.compile(r'(<(?:link|script|img)\b[^>]*? (?:href|src)=")([^"]*)')
_FORM = re.compile(r'(<form\b[^>]*? action=")([^"]*)')
_CLASS = re.compile(r'class="[^"]*"')

Changer = Callable[[str], str | None]


def without_indents(html: str) -> str:
    return re.sub(r"\n[ \n]+", "\n", html)


def with_addresses(html: str, *, of_link: Changer, of_resource: Callable[[str], str]) -> str:
    """A link for which there is no address becomes text. A button or a download is of no use as text, and goes."""

    def link(found: re.Match[str]) -> str:
        asked = unescape(found["address"])
        if (address := of_link(asked)) is not None:
            is_saved = " download" * ("download=" in asked)
            return f'<a {found["before"]}href="{escape(address)}"{is_saved}{found["after"]}>{found["label"]}</a>'
        classes = "".join(_CLASS.findall(found["before"] + found["after"]))
        if "button" in classes or "download=" in asked:
            return ""
        return f"<span {classes}>{found['label']}</span>" if classes else found["label"]

    html = _RESOURCE.sub(lambda found: found[1] + escape(of_resource(unescape(found[2]))), html)
    html = _FORM.sub(lambda found: found[1] + escape(of_link(unescape(found[2])) or ""), html)
    return _LINK.sub(link, html)
