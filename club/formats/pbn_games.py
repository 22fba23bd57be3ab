"""The notation of a PBN file: games, each with its tags and the rows that stand below a tag."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from club.formats.limits import MAX_PBN_ITEMS
from club.formats.problems import gettext_noop, unreadable

TOO_MANY_ITEMS = gettext_noop("This PBN file has more than %(limit)s tags and values. Export one evening at a time.")

_STRING = r'"(?:[^"\\\n]|\\.)*+"?'
_TOKEN = re.compile(
    r"(?P<comment>\{[^{}]*\}|;.*|^%.*)"
    r"|(?P<empty_row>^[^\S\n]*\n)"
    # Programs leave quotation marks in a value unescaped, so it runs to its bracket, but never into the next tag.
    r'|\[[ \t]*(?P<tag>\w+)[ \t]*"(?P<value>(?:(?!\[[ \t]*\w+[ \t]*").)*?)"[ \t]*\]'
    rf"|(?P<field>{_STRING}|[^\s;]+)",
    re.MULTILINE,
)


@dataclass
class Tag:
    value: str
    rows: dict[int, list[str]] = field(default_factory=dict)
    """The fields below the tag, by their row in the file."""


Game = dict[str, Tag]
"""By the tag's name in lower case."""


def read_games(text: str) -> Iterator[Game]:
    """A game ends at an empty row or, where a program leaves those out, when one of its tags comes again."""
    game: Game = {}
    tag, has_ended = Tag(""), False
    row, counted_up_to = 1, 0
    for count, token in enumerate(_TOKEN.finditer(text), 1):
        if count > MAX_PBN_ITEMS:
            raise unreadable(TOO_MANY_ITEMS, limit=MAX_PBN_ITEMS)
        row += text.count("\n", counted_up_to, token.start())
        counted_up_to = token.start()
        if token["empty_row"]:
            has_ended = True
        elif token["field"]:
            tag.rows.setdefault(row, []).append(_unquote(token["field"]))
        elif name := (token["tag"] or "").lower():
            if has_ended or name in game:
                yield game
                game, has_ended = {}, False
            tag = game[name] = Tag(token["value"].strip())
    yield game


def _unquote(text: str) -> str:
    if text in ("-", "?"):
        return ""
    text = text.removeprefix('"').removesuffix('"')
    return re.sub(r'\\(["\\])', r"\1", text) if "\\" in text else text
