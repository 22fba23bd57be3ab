from dataclasses import replace
from decimal import Decimal

import pytest

from club.formats.board_checks import checked
from club.formats.board_records import PairRecord
from club.formats.problems import UnreadableFile
from tests.board_club import made_up_boards, pair, played

RECORD = made_up_boards()


def test_a_sound_record_passes():
    assert checked(RECORD) is RECORD


@pytest.mark.parametrize(
    ("pairs", "results", "cause"),
    [
        ([PairRecord(pair("A1"))], [], "Two pairs have the number A1"),
        ([PairRecord(pair("A0"))], [], "There is no pair A0"),
        ([PairRecord(pair("A7"), penalty=Decimal(1000))], [], "penalty of pair A7"),
        ([], [played(0, "A1", "A2", 50)], "There is no board 0"),
        ([], [played(11, "A1", "A9", 50)], "A9 plays board 11, but is not among"),
        ([], [played(1, "A1", "A2", 50)], "A1 has two results on board 1"),
        ([], [played(11, "A1", "A1", 50)], "A1 has two results on board 11"),
        ([], [played(11, "A1", "A2", -42000)], "-42000 on board 11"),
        ([], [played(11, "A1", "A2", 50, round=-1)], "in a round or at a table that cannot exist"),
        ([], [played(11, "A1", "A2", 50)] * 20_000, "more than 20000 table results"),
    ],
)
def test_what_cannot_be_scored_or_stored_is_refused_with_its_cause(pairs, results, cause):
    with pytest.raises(UnreadableFile) as refusal:
        checked(replace(RECORD, pairs=[*RECORD.pairs, *pairs], results=[*RECORD.results, *results]))
    assert cause in str(refusal.value.problems[0])
