"""Which line, sitting and date each pair in a USEBIO or PBN file gets, and what the reader says about it."""

import pytest

from club.formats.remarks import collecting_remarks
from club.formats.results import read_results
from tests.club.formats.test_exports import nbb, nbb_result, usebio, usebio_pairs
from tests.club.formats.writers import refusal

WULP, KLUUT, SNIP = (usebio_pairs(pair) for pair in [("Wulp", "55"), ("Kluut", "45"), ("Snip", "50")])
OVERALL = usebio_pairs(("Wulp", "54"), ("Kluut", "46"))


def read(text: str) -> tuple[list[str], str]:
    """Each result as `day sitting line surname score`, without what is not given; and the remarks."""
    with collecting_remarks() as remarks:
        rows = read_results(text.encode())
    parts = [(row.date and row.date.day, row.sitting, row.line, row.players[0].name[4:], row.score) for row in rows]
    return [" ".join(map(str, filter(None, each))) for each in parts], " ".join(dict.fromkeys(map(str, remarks)))


def section(name: str, content: str) -> str:
    return f'<SECTION SECTION_ID="{name}">{content}</SECTION>'


def session(name: str, content: str) -> str:
    return f'<SESSION SESSION_ID="{name}">{content}</SESSION>'


@pytest.mark.parametrize(
    "content",
    [
        section("B", WULP),
        session("1", section(" b ", WULP)),
        section("Lijn B", WULP),
        section("B", session("1", WULP)),
        section("A", "<PARTICIPANTS/>") + section("B", WULP),
        f"<SECTION><SECTION_ID>B</SECTION_ID>{WULP}</SECTION>",
        WULP.replace("<PERCENTAGE>", "<LABEL><NAME>Section</NAME><VALUE>B</VALUE></LABEL><PERCENTAGE>"),
        WULP + session("1", section("B", usebio_pairs(("Wulp", "")))),
    ],
)
def test_a_lone_usebio_section_keeps_its_letter(content: str) -> None:
    assert read(usebio(content)) == (["5 B Wulp 55"], "")


@pytest.mark.parametrize(
    ("names", "lines", "said"),
    [
        (["C", "A", "B"], "CAB", ""),
        (["A", "A", "C"], "AAC", ""),
        (["1", "2", "3"], "ABC", "Section “3” is read as line C."),
        (["", "", ""], "ABC", "Section “3” is read as line C."),
        (["Rood", "A", "Wit"], "BAC", "Section “Wit” is read as line C."),
    ],
)
def test_sections_without_a_letter_get_the_ones_that_are_left(names: list[str], lines: str, said: str) -> None:
    rows, remarks = read(usebio("".join(map(section, names, [WULP, KLUUT, SNIP]))))
    assert "".join(row.split()[1] for row in rows) == lines
    assert remarks.endswith(said) if said else not remarks


@pytest.mark.parametrize(
    ("content", "rows", "said"),
    [
        (OVERALL + section("B", WULP) + section("A", KLUUT), ["5 B Wulp 55", "5 A Kluut 45"], "overall ranking"),
        (session("1", OVERALL + section("B", WULP + KLUUT)), ["5 B Wulp 55", "5 B Kluut 45"], "overall ranking"),
        (session("2", WULP) + session("1", KLUUT), ["5 1 Kluut 45", "5 2 Wulp 55"], "“2” is read as sitting 2"),
        (session("2", WULP), ["5 Wulp 55"], "This is session 2 of an event"),
        (section("A", WULP) + section("B", usebio_pairs(("Snip", ""))), ["5 A Wulp 55"], "Jan Snip & Zoë Snip are in"),
        (f"{WULP}</EVENT><EVENT><DATE>05/03/2026</DATE>{KLUUT}", ["5 Wulp 55", "5 Kluut 45"], "several results"),
    ],
)
def test_what_a_usebio_file_leaves_open_is_said(content: str, rows: list[str], said: str) -> None:
    found, remarks = read(usebio(content))
    assert found == rows
    assert said in remarks


def test_one_session_written_once_for_each_section_is_one_sitting() -> None:
    content = session("1", section("A", WULP)) + session("1", section("B", KLUUT))
    assert read(usebio(content)) == (["5 A Wulp 55", "5 B Kluut 45"], "")


def test_sessions_on_days_of_their_own_are_evenings() -> None:
    content = session("1", WULP) + session("2", f"<DATE>12/03/2026</DATE>{WULP}")
    assert read(usebio(content)) == (["5 Wulp 55", "12 Wulp 55"], "")


def test_the_nbb_ranking_across_lines_is_said_to_be_passed_over() -> None:
    results = nbb_result("AB", "61", "true") + nbb_result("B", "66")
    assert read(nbb(results))[1].startswith("The ranking across lines is passed over")


def table(surname: str, score: int = 55) -> str:
    return f'[TotalScoreTable "PairId;Names;TotalPercentage"]\n1 "Jan {surname} - Zoë {surname}" {score}\n'


DATE = '[Date "2026.03.05"]\n'


@pytest.mark.parametrize(
    "text",
    [
        f'{DATE}[Section "B"]\n{table("Wulp")}',
        f'[Event "Club"] [Date "##2026.03.05"] [Section "##B"]\n\n[Board "2"]\n{table("Wulp")}',
        f'{DATE}[Section "B"]\n\n[Date "#"]\n[Section "#"]\n{table("Wulp")}',
        f'{table("Wulp")}; made by hand\n{{ over two\n\nrows }}\n[Section "b"]\n{DATE}',
        f'  [ Date  "2026.03.05" ]\n\n\t[Section\t"B"] ; the second line\n{table("Wulp")}',
        f'[Event "The "Spring" [pairs]; 1"][Section "B"]{DATE}{table("Wulp")}',
        f'[Date "2026.03.05"][Section "B"]{table("Wulp")}'.replace("\n", " "),
        f'{DATE}[Section "B"]\n{table("Wulp")}'.replace("\n", "\n\n"),
        f'{DATE}[Section "B"]\n{table("Wulp")}[ScoreTable "Names;Percentage"]\n"Jan Snip - Ans Snip" 100',
    ],
)
def test_pbn_tags_hold_however_they_are_laid_out(text: str) -> None:
    assert read(text) == (["5 B Wulp 55"], "")


@pytest.mark.parametrize("between", ["", "\n"])
def test_each_pbn_game_has_its_own_section(between: str) -> None:
    games = [f'{DATE}{table(surname)}[Section "{line}"]\n' for surname, line in [("Wulp", "B"), ("Kluut", "A")]]
    assert read(between.join(games)) == (["5 B Wulp 55", "5 A Kluut 55"], "")


def test_an_unknown_pbn_date_is_not_the_one_before() -> None:
    assert "Row 7: This row has no date" in refusal(f'{DATE}{table("Wulp")}\n[Date "????.??.??"]\n{table("Kluut")}')


@pytest.mark.parametrize(
    ("text", "said"),
    [
        (f'[Section "Rood"]\n{table("Wulp")}', "Section “Rood” is read as line A."),
        (f"{table('Wulp')}\n{table('Kluut')}", "The file has several results for one evening"),
        ('[TotalScoreTable "Names;TotalPercentage;SessionPercentage"]\n"Jan Wulp;Ans Snip" 51 55', "running total"),
    ],
)
def test_what_a_pbn_file_leaves_open_is_said(text: str, said: str) -> None:
    assert said in read(text)[1]


@pytest.mark.parametrize(
    ("text", "kind"),
    [
        (f'[Competition "Individuals"]\n{table("Wulp")}', "an individual event"),
        ('[TotalScoreTable "Rank;PlayerId;Name;TotalPercentage"]\n1 7 "Jan Wulp" 55', "an individual event"),
        ('[TotalScoreTable "Rank;Names;TotalPercentage"]\n1 "Jan Wulp" 55\n2 "Ans Snip" 45', "an individual event"),
        ('[Competition "Teams"]\n[TotalScoreTable "Name;TotalScoreVP"]\n"De Wulpen" 55', "a teams event"),
        ('[TotalScoreTable "TeamId;Names;TotalPercentage"]\n1 "Wulp - Snip - Kluut - Mol" 55', "a teams event"),
    ],
)
def test_a_pbn_event_that_is_not_for_pairs_is_named(text: str, kind: str) -> None:
    assert f"This is {kind}" in refusal(text)
