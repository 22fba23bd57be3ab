"""Whatever is done to a USEBIO file, it is refused with a reason, or gives rows and boards that agree."""

import re
from contextlib import suppress
from dataclasses import replace
from fractions import Fraction

from hypothesis import given, settings
from hypothesis import strategies as st

from club.formats.board_checks import checked
from club.formats.boards import read_boards
from club.formats.problems import UnreadableFile
from club.formats.remarks import collecting_remarks
from club.formats.results import read_results
from club.formats.usebio.writer import write_usebio
from club.scoring.evening import BoardMethod
from club.scoring.results import AVERAGE_PLUS, Assigned, PairId, Ruling, Share
from tests.board_club import made_up_boards


def intact_file(method):
    record = made_up_boards("AB", pairs=4, boards_per_round=1, method=method)
    weighted = Assigned((Share(420, Fraction(2, 3)), Share(-50, Fraction(1, 3))))
    first, second, *others = record.results
    results = [replace(first, ruling=Ruling(weighted, AVERAGE_PLUS)), replace(second, score=None), *others]
    return write_usebio(replace(record, results=results, deals=record.deals[:1])).decode()


OURS = [intact_file(method) for method in BoardMethod]
FILES = st.sampled_from(OURS + [re.sub(r"<\?clubranking .*\?>", "", text) for text in OURS])
ODD_TEXTS = st.one_of(
    st.sampled_from(
        ["", "0", "-", "1", "2", "B", "A1", "1EW", "E1", "N1", "(Rood) 1 NS", "PASS", "NP", "Adj", "A6040"]
    ),
    st.sampled_from(["1/0", "200%", "-0.5", "NaN", "1e99", "9" * 5000, "٣", "Phantom", "CROSS_IMPS", "31/02/2026"]),
    st.text("0129ANSEW+-/%@,. ", max_size=8),
)
PIECES = st.sampled_from(
    [
        r"(?<=>)[^<\n]+(?=<)",
        r'(?<==")[^"]*(?=")',
        r"(?<=PAIR_NUMBER>)[^<\n]+",
        r"(?<=<SCORE>)[^<]+",
        r"<(\w+)>[^<]*</\1>",
        r"(?s)<(PAIR|PLAYER|PARTICIPANTS|TRAVELLER_LINE|BOARD|HAND|SECTION)\b.*?</\1>",
    ]
)
CHANGES = st.tuples(PIECES, st.integers(0, 999), st.sampled_from(["replace", "replace", "double", "all"]), ODD_TEXTS)


def changed(text, piece, position, how, odd):
    if not (matches := list(re.finditer(piece, text))):
        return text
    match = matches[position % len(matches)]
    if how == "all":
        return re.sub(piece, lambda each: odd if each[0][:9] == match[0][:9] else each[0], text)
    return text[: match.start()] + (2 * match[0] if how == "double" else odd) + text[match.end() :]


@settings(max_examples=100)
@given(FILES, st.lists(CHANGES, min_size=1, max_size=4))
def test_a_damaged_file_is_refused_or_read_consistently(text, changes):
    for change in changes:
        text = changed(text, *change)
    with suppress(UnreadableFile), collecting_remarks() as remarks:
        rows = read_results(text.encode())
        found = {(row.date, row.sitting, PairId(row.line or "A", row.pair_number, row.direction)) for row in rows}
        for record in read_boards(text.encode(), skip_faulty_deals=True):
            assert {(record.date, record.sitting, pair) for pair in record.scored().totals} <= found
            assert checked(record) is record
        assert all(map(str, remarks))
