"""Which pair a number in a USEBIO file stands for."""

from collections import Counter

from club.formats.pair_labels import (
    FIRST_LINE,
    PairLabel,
    has_compass_prefixes,
    is_nobody,
    parse_direction,
    require_label,
)
from club.formats.problems import gettext_noop, unreadable
from club.formats.sections import lines_of
from club.formats.usebio.layout import Part
from club.formats.usebio.sittings import Sitting
from club.formats.values import parse_line
from club.formats.xml_tree import text_of
from club.scoring.results import PairId
from club.scoring.seats import Side

WHICH_SECTION = gettext_noop("Several sections have a pair %(pair)s, and the boards do not tell which one is meant.")


class Numbering:
    """`listed` has the id of each pair of the sitting, in its order."""

    def __init__(self, sitting: Sitting) -> None:
        texts = [text_of(pair.element, "PAIR_NUMBER") for pair in sitting.pairs]
        self._has_compass_prefixes = has_compass_prefixes(texts)
        self._has_two_winners = sitting.event.has_two_winners
        labels = [require_label(text, self._has_compass_prefixes) for text in texts]
        self._line_of_prefix = _lines_of_prefixes(sitting.pairs, labels)
        lines = [self._line_of_listed(pair, label) for pair, label in zip(sitting.pairs, labels, strict=True)]
        counts = Counter((line, label.number) for line, label in zip(lines, labels, strict=True))
        self._lines_with_twins = {line for (line, _number), count in counts.items() if count > 1}
        self.listed = [
            PairId(line, label.number, label.direction or self._stated_direction(pair, line))
            for pair, line, label in zip(sitting.pairs, lines, labels, strict=True)
        ]
        self._direction_of = {(pair.line, pair.number): pair.direction for pair in self.listed}
        self._line_of_number = {number: line for line, number in counts}
        self._lines_share_numbers = len(self._line_of_number) < len(counts)

    def find(self, text: str, board_line: str | None, side: Side) -> PairId:
        """The pair that a traveller line means. It need not be among the listed ones."""
        if is_nobody(text):
            return PairId(board_line or FIRST_LINE, 0)
        label = require_label(text, self._has_compass_prefixes)
        line = self._line_at_table(label, board_line)
        if label.direction:
            has_none = self._direction_of.get((line, label.number)) == ""
            return PairId(line, label.number, "" if has_none else label.direction)
        if line in self._lines_with_twins or (self._has_two_winners and not self.listed):
            return PairId(line, label.number, side.value)
        # A number that only one pair has is that pair, also after an arrow switch.
        return PairId(line, label.number, self._direction_of.get((line, label.number), ""))

    def _line_of_listed(self, pair: Part, label: PairLabel) -> str:
        return self._line_of_prefix.get(label.section) or pair.line or FIRST_LINE

    def _stated_direction(self, pair: Part, line: str) -> str:
        """With one winner some programs still note where a pair began, which is no part of its number."""
        is_needed = pair.event.has_two_winners or line in self._lines_with_twins
        return parse_direction(text_of(pair.element, "DIRECTION")) if is_needed else ""

    def _line_at_table(self, label: PairLabel, board_line: str | None) -> str:
        if line := self._line_of_prefix.get(label.section) or parse_line(label.section):
            return line
        if not self._lines_share_numbers:
            return self._line_of_number.get(label.number) or board_line or FIRST_LINE
        if not board_line:
            raise unreadable(WHICH_SECTION, pair=label.number)
        return board_line


def _lines_of_prefixes(pairs: list[Part], labels: list[PairLabel]) -> dict[str, str]:
    """Prefixes divide the pairs into lines, unless the sections already do."""
    prefixes = list(dict.fromkeys(label.section for label in labels if label.section))
    lines = {pair.line for pair in pairs}
    if lines == {None} or (len(lines) == 1 and len(prefixes) > 1):
        return lines_of(prefixes)
    found = {(label.section, pair.line) for pair, label in zip(pairs, labels, strict=True) if label.section}
    times = Counter(prefix for prefix, _line in found)
    return {prefix: line for prefix, line in found if line and times[prefix] == 1}
