"""The sections in a scoring program's export, as lines."""

from collections.abc import Iterable
from itertools import count
from string import ascii_uppercase

from club.formats.line_names import line_number_in
from club.formats.problems import gettext_noop
from club.formats.remarks import remark
from club.formats.values import line_by_order, parse_line

SECTION_AS_LINE = gettext_noop("Section “%(section)s” is read as line %(line)s.")
JOINED = gettext_noop("The file has several results for one evening, and does not tell their lines apart.")


def lines_of(sections: Iterable[str]) -> dict[str, str]:
    """A section with a letter is that line, and `2` or `B1` is B. The others get the letters that are left."""
    names = [section for section in dict.fromkeys(sections) if section]
    lettered = {name: line for name in names if (line := parse_line(name))}
    implied = {name: line for name in names if name not in lettered and (line := _implied_line(name))}
    lines = lettered | implied
    if len(set(lines.values())) < len(set(lettered.values())) + len(implied):  # `A1` and `A2` stay apart.
        lines = dict(lettered)
    free_letters = (line for line in map(line_by_order, count()) if line not in lines.values())
    for name in names:
        if name not in lettered:
            lines[name] = lines.get(name) or next(free_letters)
            remark(SECTION_AS_LINE, section=name, line=lines[name])
    return lines


def _implied_line(section: str) -> str | None:
    if (number := line_number_in(section)) and number <= len(ascii_uppercase):
        return line_by_order(number - 1)
    return parse_line(section.strip("0123456789 -."))
