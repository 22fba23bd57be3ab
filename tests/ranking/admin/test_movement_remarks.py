import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from ranking.models import ImportedMovement
from ranking.queries.movement_remarks import remarks_on_published_lineups
from ranking.queries.movements import movement_for
from ranking.services.lineups.movement_import import import_movements
from ranking.services.lineups.publishing import publish, withdraw
from tests.helpers import command, text_of
from tests.lineup_club import evening_in, make_pairs, play_as_published

PAGE = "/en/admin/ranking/importedmovement/"


def everyone_moves():
    """The built-in movement for 8 pairs and 6 rounds, with the tables of its first round in reverse."""
    header, first, *others = movement_for(8, 6).asc.splitlines()
    words = first.split()
    tables = [" ".join(table) for table in zip(words[::2], words[1::2], strict=True)]
    return "\n".join([header, " ".join(reversed(tables)), *others]).encode()


@pytest.fixture
def evening(competition):
    make_pairs(competition, 8)
    return publish(evening_in(competition)).evening


def test_the_page_and_the_command_say_what_the_movement_lacks_and_who_keeps_the_old_one(committee, evening, tmp_path):
    file = tmp_path / "Eigen.asc"
    file.write_bytes(everyone_moves())
    page = committee.post(PAGE, {"uploads": SimpleUploadedFile(file.name, file.read_bytes())}, follow=True)
    for told in (text_of(page), command("import_movement", file)):
        assert "It has no stationary pair" in told
        assert f"{evening} is already published, and keeps the old movement (line A: Clubranking 8-6)." in told
        assert "withdraw the line-up and publish it again." in told


def test_following_the_advice_ends_the_remark_and_removing_the_movement_brings_one(evening):
    import_movements([("Eigen.asc", everyone_moves())])
    withdraw(evening)
    publish(evening)
    assert list(remarks_on_published_lineups()) == []
    ImportedMovement.objects.all().delete()
    assert "keeps the old movement (line A: Eigen)." in next(remarks_on_published_lineups())
    play_as_published(evening)
    assert list(remarks_on_published_lineups()) == []


def test_the_same_movement_under_another_name_needs_no_remark(evening):
    report = import_movements([("Eigen.asc", movement_for(8, 6).asc.encode())])
    assert report == ["Eigen is now the movement for 8 pairs and 6 rounds."]
    assert list(remarks_on_published_lineups()) == []


def test_a_line_that_was_published_without_a_movement_stays_so(competition):
    make_pairs(competition, 3)
    command("rules", "rounds=3")
    publish(evening_in(competition))
    [report] = import_movements([("vier.asc", b"4 2 3 3 0\n4-1 1 2-3 1\n4-2 2 1-3 2\n4-3 3 1-2 3\n")])
    assert "Its only stationary pair is number 4" in report
    assert "(line A: no movement)" in next(remarks_on_published_lineups())
