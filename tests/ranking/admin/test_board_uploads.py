"""Result files with boards, and the question whether the lines were scored together."""

from dataclasses import replace

import pytest
from django.core.management import CommandError

from club.formats.pbn.writer import write_pbn
from club.formats.usebio.writer import write_usebio
from club.models import Deal, Evening, NumberedPair, Score, TableResult
from club.scoring.evening import BoardMethod
from tests.board_club import played
from tests.board_files import (
    TUESDAY,
    boards,
    line_of,
    nameless,
    saved,
    scores_by_pair,
    scores_fit_boards,
    sheets,
    the_evening,
    totals_of,
    undo_last,
    upload,
)
from tests.factories import PlayerFactory
from tests.forms import FormReader, submit
from tests.helpers import command, export, text_of
from tests.lineup_club import WEEK

TWO_LINES = boards("AB")
HEADER = "date,line,player1,player2,score\n"
LINE_A = "2024-09-03,A,Noorda1,Zuida1,62\n2024-09-03,A,Noorda2,Zuida2,50\n"
LINE_B = "2024-09-03,B,Noordb1,Zuidb1,48\n2024-09-03,B,Noordb2,Zuidb2,40\n"
QUESTION, PER_LINE = "Were the lines scored together", "not 50. Is a pair missing or mistyped?"


@pytest.fixture(autouse=True)
def members(competition):
    for pair in TWO_LINES.pairs:
        for person in pair.players:
            PlayerFactory(first_name="", surname=person.name)


def table(*lines):
    return (HEADER + "".join(lines)).encode()


def confirm(client, preview):
    assert 'name="confirm"' in preview.content.decode()
    assert "The result is stored" in text_of(submit(client, preview, confirm=""))


@pytest.mark.parametrize("write", [write_usebio, write_pbn])
def test_an_upload_says_that_boards_and_deals_come_along_and_stores_them(committee, write):
    preview = upload(committee, write(TWO_LINES))
    assert "The boards come along: 24 table results. So do 6 deals." in text_of(preview)
    assert TableResult.objects.count() == 0
    confirm(committee, preview)
    assert (scores_by_pair(), Deal.objects.count()) == (totals_of(TWO_LINES.scored()), 6)


def test_boards_stay_with_their_rows_when_names_scores_lines_and_date_are_changed_in_the_form(committee):
    form = submit(committee, upload(committee, boards(date=TUESDAY + WEEK)), edit="")
    typed = FormReader(form).data
    typed["player1"][0], typed["score"][1] = "Noordb4", "12,5"
    preview = submit(committee, form, **typed | {"line": ["B", "", "", ""], "date": TUESDAY})
    assert "have 12.50, while their boards give" in text_of(preview)
    confirm(committee, preview)
    assert (sheets(), len(scores_by_pair())) == ([("B", "confirmed")], 4)
    assert NumberedPair.objects.filter(player1__surname="Noordb4").exists()


def test_boards_are_left_out_when_the_form_splits_their_line(committee):
    form = submit(committee, upload(committee, boards()), edit="")
    preview = submit(committee, form, line=["A", "A", "B", "B"], across="False")
    assert "are left out: its pairs no longer form a line of their own" in text_of(preview)
    confirm(committee, preview)
    assert (sheets(), Score.objects.count()) == ([], 4)


def test_several_files_of_different_evenings_and_methods_each_keep_their_boards(committee):
    butler = boards(date=TUESDAY + WEEK, method=BoardMethod.BUTLER)
    confirm(committee, upload(committee, line_of(TWO_LINES, "A"), line_of(TWO_LINES, "B"), butler))
    assert list(Evening.objects.values_list("scoring", "divisor")) == [("pairs", 1), ("butler", 6)]
    assert (TableResult.objects.count(), scores_fit_boards()) == (36, True)


def test_a_cross_imp_file_sets_the_scoring_itself(committee):
    confirm(committee, upload(committee, boards(method=BoardMethod.CROSS_IMPS)))
    assert (the_evening().scoring, set(Score.objects.values_list("boards", flat=True))) == ("cross_imps", {6})
    assert scores_fit_boards()


def test_the_form_asks_for_the_names_that_a_file_with_boards_lacks(committee):
    form = upload(committee, nameless(boards()))
    assert "has no published line-up" in text_of(form)
    names = {f"player{at}": [f"{seat}a{number}" for number in (1, 2, 3, 4)] for at, seat in ((1, "Noord"), (2, "Zuid"))}
    confirm(committee, submit(committee, form, **names))
    assert scores_fit_boards()


def test_faulty_boards_do_not_cost_the_totals(competition, tmp_path):
    faulty = write_usebio(boards()).replace(b"<BOARD_NUMBER>2<", b"<BOARD_NUMBER>1<")
    said = command("import_results", saved(tmp_path, faulty))
    assert "The totals are taken without the boards" in said
    assert (Score.objects.count(), sheets()) == (4, [])


def test_the_preview_asks_about_percentages_that_seem_scored_across_in_place_of_warning(committee):
    asked = upload(committee, table(LINE_A, LINE_B))
    assert (QUESTION in text_of(asked), PER_LINE in text_of(asked)) == (True, False)
    assert 'name="confirm"' not in asked.content.decode()
    assert PER_LINE in text_of(submit(committee, asked, across="False"))
    confirm(committee, submit(committee, asked, across="True"))
    assert (the_evening().across, export("results")[0]["points"]) == (True, 92.8)


def test_a_slip_in_one_line_is_no_reason_to_ask(committee):
    text = text_of(upload(committee, table(LINE_A.replace("62", "52"), LINE_B.replace("40", "52"))))
    assert (QUESTION in text, PER_LINE in text) == (False, True)


def test_lines_that_arrive_one_by_one_raise_the_question_with_the_last_and_undoing_unmarks(committee):
    confirm(committee, upload(committee, table(LINE_A)))
    before = export("results")
    confirm(committee, submit(committee, upload(committee, table(LINE_B)), across="True"))
    assert the_evening().across
    undo_last()
    assert (the_evening().across, export("results")) == (False, before)


def test_the_answer_marks_only_the_evenings_of_an_archive_that_were_asked_about(committee):
    ordinary = (LINE_A.replace("62", "50") + LINE_B.replace("40", "52")).replace("09-03", "09-10")
    confirm(committee, submit(committee, upload(committee, table(LINE_A, LINE_B, ordinary)), across="True"))
    assert list(Evening.objects.values_list("across", flat=True)) == [True, False]


def test_a_file_that_shows_it_is_marked_unless_the_committee_says_otherwise(committee):
    preview = upload(committee, replace(TWO_LINES, across=True, is_marked_across=True))
    assert "The file shows that the lines were compared with each other" in text_of(preview)
    confirm(committee, submit(committee, preview, across="False"))
    assert not the_evening().across


def test_the_command_marks_only_on_request_or_by_the_file(competition, tmp_path):
    path = saved(tmp_path, table(LINE_A, LINE_B), "avond.csv")
    said = command("import_results", path)
    assert ("import with --across" in said, PER_LINE in said, the_evening().across) == (True, False, False)
    command("import_results", path, "--across", "--replace")
    command("import_results", path, "--replace")
    assert the_evening().across
    marked = replace(TWO_LINES, across=True, is_marked_across=True)
    said = command("import_results", saved(tmp_path, replace(marked, date=TUESDAY + WEEK)))
    assert ("it is marked so" in said, "Table results: 24, deals: 6." in said) == (True, True)
    assert Evening.objects.last().across


def test_lines_that_never_meet_are_compared_together_but_keep_their_own_points(competition, tmp_path):
    record = replace(TWO_LINES, across=True)
    path = saved(tmp_path, record)
    command("import_results", path)
    assert (scores_by_pair(), scores_fit_boards()) == (totals_of(record.scored()), True)
    assert {(row["line"], row["line_average"], row["field_base"]) for row in export("results")} == {
        ("A", 80, None),
        ("B", 70, None),
    }
    said = command("import_results", path, "--across", "--replace")
    assert "the stronger lines lose points to the weaker ones" in said
    assert {row["field_base"] for row in export("results")} == {75}


def test_lines_that_meet_and_do_not_average_fifty_are_marked_by_their_boards(competition, tmp_path):
    results = [played(1, "A1", "B1", 420), played(1, "B2", "A2", 170)]
    pairs = [pair for pair in TWO_LINES.pairs if pair.id.number <= 2]
    command("import_results", saved(tmp_path, replace(TWO_LINES, pairs=pairs, results=results, deals=[], across=True)))
    assert the_evening().across


def test_only_a_bridgemate_file_can_be_a_draft(competition, tmp_path):
    with pytest.raises(CommandError, match="--draft is for Bridgemate files"):
        command("import_results", saved(tmp_path, TWO_LINES), "--draft")
