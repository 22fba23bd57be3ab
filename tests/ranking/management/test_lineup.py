import json

import pytest
from django.core.management import CommandError

from club.models import Attendance, Evening
from ranking.models import ImportedMovement
from tests.helpers import command, export
from tests.lineup_club import evening_in, make_pairs

FOUR_PAIRS = "4 2 3 3 0\n1-2 A 3-4 A\n1-3 B 2-4 B\n1-4 C 2-3 C\n"


@pytest.fixture
def day(competition):
    make_pairs(competition, 8)
    return evening_in(competition).date


def lineup(day, *options):
    return json.loads(command("lineup", "--date", day, "--format", "json", *options))


def write(tmp_path, name, text):
    (tmp_path / name).write_text(text)
    return tmp_path / name


def test_a_proposal_stores_nothing_and_publishing_stores_all(day, tmp_path):
    command("rules", "rounds=3")
    command("import_movement", write(tmp_path, "vier.asc", FOUR_PAIRS))
    present = write(tmp_path, "present.csv", "player1,player2\nNoord05,Zuid05\nNoord01,Zuid03\nZuid02,Noord02\n")
    proposed = lineup(day, "--present", present)
    assert [(row["number"], row["player1"], row["ranking"], row["opponents"]) for row in proposed] == [
        (1, "Noord01", 199, [2, 3, None]),
        (2, "Noord02", 199, [1, None, 3]),
        (3, "Noord05", 196, [None, 1, 2]),
    ]
    assert (Attendance.objects.count(), export("lineup")) == (0, [])
    assert lineup(day, "--present", present, "--publish") == proposed
    assert export("lineup") == export("lineup", "--date", day) == lineup(day) == proposed


def test_the_evening_is_made_if_needed(day):
    Evening.objects.all().delete()
    assert len(lineup(day, "--sitting", 2)) == 8
    assert list(Evening.objects.values_list("sitting", "status")) == [(2, "planned")]


@pytest.mark.parametrize(
    ("rows", "message"),
    [
        ("Noord01,Zuid01\nNoord02,Zuid01", "Row 3: Zuid01 plays twice"),
        ("Noord01,Zuid01\nNoord02,Niemand", "Row 3: Niemand is not a known player"),
        ("Noord01,Zuid01", "at least two pairs"),
    ],
)
def test_a_bad_list_of_pairs_is_refused(day, tmp_path, rows, message):
    with pytest.raises(CommandError, match=message):
        lineup(day, "--publish", "--present", write(tmp_path, "present.csv", f"player1,player2\n{rows}\n"))
    assert Attendance.objects.count() == 0


def test_one_bad_movement_stops_them_all(db, tmp_path):
    files = write(tmp_path, "goed.asc", FOUR_PAIRS), write(tmp_path, "fout.asc", FOUR_PAIRS.replace("1-3", "1-2"))
    with pytest.raises(CommandError, match=r"fout\.asc: Row 3"):
        command("import_movement", *files)
    assert not ImportedMovement.objects.exists()
