"""The sections in a scoring program's export, as lines."""

from collections.abc import Iterable
from itertools import count

from club.formats.problems import gettext_noop
from club.formats.remarks import remark
from club.formats.values import line_by_order, parse_line

SECTION_AS_LINE = gettext_noop("Section “%(section)s” has no letter, and is read as line %(line)s.")
JOINED = gettext_noop("The file has several results for one evening, and does not tell their lines apart.")


def lines_of(sections: Iterable[str]) -> dict[str, str]:
    """A section with a letter is that line. The others get the letters that are left, in the order given."""
    names = [section for section in dict.fromkeys(sections) if section]
    lines = {name: line for name in names if (line := parse_line(name))}
    free_letters = (line for line in map(line_by_order, count()) if line not in lines.values())
    for name in names:
        if name not in lines:
            lines[name] = next(free_letters)
            remark(SECTION_AS_LINE, section=name, line=lines[name])
    return lines
