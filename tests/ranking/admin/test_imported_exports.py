"""What the pages and commands do with sections, doubtful dates and a reader's remarks."""

import datetime

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.core.management import CommandError
from django.urls import reverse
from django.utils import timezone, translation

from tests.club.formats.test_export_sections import section, table
from tests.club.formats.test_exports import usebio, usebio_pairs
from tests.factories import CompetitionFactory, PlayerFactory
from tests.forms import submit
from tests.helpers import command, export, play, text_of

UPLOAD = "/en/admin/uitslag/inlezen/"
TOURNAMENTS = "/en/admin/club/tournament/"
EVENING = ("A Ans Bep 55", "A Cor Dik 45")
SECTION_B = [
    usebio(section("B", usebio_pairs(("Wulp", "50")))).encode(),
    f'[Date "2026.03.05"]\n[Section "B"]\n{table("Wulp", 50)}'.encode(),
]


def lines():
    return [(row["line"], row["player1"]) for row in export("results")]


def written(tmp_path, content):
    (path := tmp_path / "file").write_bytes(content if isinstance(content, bytes) else content.encode())
    return path


@pytest.fixture
def line_a(competition):
    play(competition, "2026-03-05", *EVENING)
    for first_name in ("Jan", "Zoë"):
        PlayerFactory(first_name=first_name, surname="Wulp")
    return competition.evenings.get()


@pytest.mark.parametrize("data", SECTION_B)
@pytest.mark.parametrize("from_its_evening", [False, True])
def test_an_uploaded_section_b_joins_line_a(committee, line_a, data, from_its_evening):
    with translation.override("en"):
        address = reverse("upload_result", args=[line_a.id] if from_its_evening else [])
    preview = submit(committee, committee.get(address), uploads=SimpleUploadedFile("b", data))
    assert "This replaces" not in text_of(preview)
    submit(committee, preview, confirm="")
    assert lines() == [("A", "Ans"), ("A", "Cor"), ("B", "Jan Wulp")]


@pytest.mark.parametrize("data", SECTION_B)
@pytest.mark.parametrize("flags", [[], ["--replace"]])
def test_an_imported_section_b_joins_line_a(line_a, tmp_path, data, flags):
    command("import_results", written(tmp_path, data), *flags)
    assert lines() == [("A", "Ans"), ("A", "Cor"), ("B", "Jan Wulp")]


def test_a_section_without_a_letter_is_explained_before_it_can_replace_line_a(committee, line_a):
    file = SimpleUploadedFile("b.xml", SECTION_B[0].replace(b'"B"', b'"Rood"'))
    page = text_of(submit(committee, committee.get(UPLOAD), uploads=file))
    assert "already has a result" in page
    assert "Section “Rood” is read as line A." in page


@pytest.fixture
def in_june(monkeypatch):
    monkeypatch.setattr(timezone, "localdate", lambda *_moment: datetime.date(2026, 6, 15))


@pytest.mark.parametrize(
    ("date", "doubt", "other"),
    [
        ("2026-10-03", "is in the future.", "Tuesday 10 March 2026"),
        ("2026-11-03", "is in the future.", "Wednesday 11 March 2026"),
        ("2026-03-02", "is not on the playing day of this competition.", "Tuesday 3 February 2026"),
        ("2026-03-04", "is not on the playing day of this competition.", None),
        ("2026-05-11", "is not on the playing day of this competition.", None),
        ("2026-10-10", "is in the future.", None),
        ("2026-10-13", "is in the future.", None),
    ],
)
def test_a_doubtful_date_comes_with_its_other_reading_if_that_is_likelier(competition, in_june, date, doubt, other):
    [warning] = play(competition, date, *EVENING).warnings
    hint = f" If the month was written before the day, it is {other}: correct the date." if other else ""
    assert warning.endswith(doubt + hint)


def test_without_a_playing_day_the_earlier_evenings_tell(db, in_june):
    competition = CompetitionFactory(weekday=None)
    for date in ("2026-01-06", "2026-01-13", "2026-01-20", "2026-01-27"):
        assert play(competition, date, *EVENING).warnings == []
    assert "it is Tuesday 3 February 2026" in play(competition, "2026-03-02", *EVENING).warnings[0]


def test_a_month_first_date_is_corrected_from_the_preview(committee, competition, in_june):
    play(competition, "2026-03-03", "A Ans Bep 50", "A Cor Dik 50")
    preview = submit(committee, committee.get(UPLOAD), pasted="Date;Pair;%\n3/10/2026;Ans & Bep;50")
    assert "it is Tuesday 10 March 2026" in text_of(preview)
    preview = submit(committee, submit(committee, preview, edit=""), date="2026-03-10")
    submit(committee, preview, confirm="")
    assert export("results")[-1]["date"] == "2026-03-10"


def test_a_file_that_gives_the_asked_date_month_first_is_told_so(competition, tmp_path):
    with pytest.raises(CommandError, match="If the month was written before the day, it is Tuesday 10 March 2026"):
        command("import_results", written(tmp_path, "Date;Pair;%\n3/10/2026;Ans & Bep;50"), "--date", "2026-03-10")


MEMBERS = "Naam;Startwaarde\nJan Wulp;0,55\n0;0\n"
SWISS = "date;name;rounds;weight;player;points\n3/10/2026;Open;3;3;Jan Wulp;9\n0;0;0;0;0;0\n"
SPARE = "Row 3: Passed over: there are only zeros"


def test_the_preview_and_the_command_tell_how_a_member_list_was_read(committee, competition, tmp_path):
    preview = text_of(submit(committee, committee.get("/en/admin/leden/inlezen/"), pasted=MEMBERS))
    assert "Jan Wulp new 55.00" in preview
    for told in (preview, command("import_members", written(tmp_path, MEMBERS))):
        assert SPARE in told
        assert "0,55 is a start value of 55" in told


def test_the_preview_and_the_command_tell_how_tournaments_were_read(committee, competition, in_june, tmp_path):
    file = SimpleUploadedFile("swiss.csv", SWISS.encode())
    questions = submit(committee, committee.get(f"{TOURNAMENTS}inlezen/"), upload=file)
    assert text_of(questions).count("Show the preview") == 1
    preview = text_of(submit(committee, questions, add_players="on"))
    for told in (preview, command("import_tournaments", written(tmp_path, SWISS), "--add-players")):
        assert SPARE in told
        assert "is in the future. If the month was written before the day, it is Tuesday 10 March 2026" in told


def test_a_typed_tournament_with_questions_has_one_button_too(committee, competition):
    typed = {"date": "2024-01-04", "name": "Open", "rounds": 3, "entrants": "Jan Wulp 9"}
    page = text_of(submit(committee, committee.get(f"{TOURNAMENTS}add/"), **typed))
    assert (page.count("Who is meant?"), page.count("Show the preview")) == (1, 1)
