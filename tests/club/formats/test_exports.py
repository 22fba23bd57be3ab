"""The exports of scoring programs: NBB XML, USEBIO and PBN."""

import datetime
from decimal import Decimal
from pathlib import Path

import pytest

from club.formats.records import Person, ResultRow
from club.formats.results import read_results
from tests.club.formats.writers import refusal, summary

DATE = datetime.date(2026, 3, 5)


def nbb_result(section: str, result: str, spanning: str = "false", surname: str = "Wulp") -> str:
    return f"""<ReportableSessionResult><IsSpanningResult>{spanning}</IsSpanningResult>
    <SectionLetters>{section}</SectionLetters><Result>{result}</Result><AbsoluteResult>191.0</AbsoluteResult>
    <PlayerOne><LeagueId>0099001</LeagueId><Voornaam>Jan</Voornaam><Tussenvoegsel>de</Tussenvoegsel>
    <Achternaam>{surname}</Achternaam></PlayerOne>
    <PlayerTwo><LeagueId>0</LeagueId><Voornaam>Zoë</Voornaam><Tussenvoegsel/><Achternaam>Kluut</Achternaam></PlayerTwo>
    </ReportableSessionResult>"""


def nbb(results: str) -> str:
    return f'<Session xmlns="urn:example"><SessionDate>2026-03-05T00:00:00</SessionDate><A>{results}</A></Session>'


def usebio_pairs(*scores: tuple[str, str]) -> str:
    pairs = "".join(
        f"<PAIR><PAIR_NUMBER>1NS</PAIR_NUMBER><PERCENTAGE>{score}</PERCENTAGE>"
        f"<PLAYER><PLAYER_NAME>Jan {surname}</PLAYER_NAME><NATIONAL_ID_NUMBER>0099001</NATIONAL_ID_NUMBER></PLAYER>"
        f"<PLAYER><PLAYER_NAME>Zoë {surname}</PLAYER_NAME></PLAYER></PAIR>"
        for surname, score in scores
    )
    return f"<PARTICIPANTS>{pairs}</PARTICIPANTS>"


def usebio(content: str, event_type: str = "MP_PAIRS") -> str:
    return (
        '<?xml version="1.0" encoding="UTF-8"?><!DOCTYPE USEBIO SYSTEM "usebio_v1_2.dtd">'
        f'<USEBIO Version="1.2"><EVENT EVENT_TYPE="{event_type}"><DATE>05/03/2026</DATE>{content}</EVENT></USEBIO>'
    )


def test_nbb_gives_names_numbers_line_and_date() -> None:
    players = (Person("Jan de Wulp", 99001), Person("Zoë Kluut"))
    assert read_results(nbb(nbb_result("B", "66.32")).encode()) == [ResultRow(1, players, Decimal("66.32"), "B", DATE)]


def test_nbb_takes_a_pairs_own_line_and_not_the_ranking_across_lines() -> None:
    results = nbb_result("AB", "61", "true") + nbb_result("B", "66") + nbb_result("A", "40", "true", "Grutto")
    assert summary(nbb(results)) == [
        "2026-03-05 B Jan de Wulp & Zoë Kluut 66.00",
        "2026-03-05 A Jan de Grutto & Zoë Kluut 40.00",
    ]


@pytest.mark.parametrize("encoding", ["iso-8859-1", "utf-8", "utf-16"])
def test_usebio_gives_names_numbers_and_date(encoding: str) -> None:
    players = (Person("Jan Wulp", 99001), Person("Zoë Wulp"))
    assert read_results(usebio(usebio_pairs(("Wulp", "62.01923"))).replace("UTF-8", encoding).encode(encoding)) == [
        ResultRow(1, players, Decimal("62.01923"), date=DATE, unit="percentage")
    ]


def test_usebio_sections_become_lines_in_file_order_without_the_overall_ranking() -> None:
    content = (
        usebio_pairs(("Wulp", "54"), ("Kluut", "46"))
        + f'<SESSION><SECTION SECTION_ID="Rood">{usebio_pairs(("Wulp", "55"))}</SECTION>'
        + f'<SECTION SECTION_ID="Blauw">{usebio_pairs(("Kluut", "45"))}</SECTION></SESSION>'
    )
    assert summary(usebio(content)) == [
        "2026-03-05 A Jan Wulp & Zoë Wulp 55.00",
        "2026-03-05 B Jan Kluut & Zoë Kluut 45.00",
    ]


def test_usebio_sessions_become_sittings() -> None:
    content = "".join(f"<SESSION>{usebio_pairs(('Wulp', score))}</SESSION>" for score in ("55", "45"))
    assert [(row.sitting, int(row.score)) for row in read_results(usebio(content).encode())] == [(1, 55), (2, 45)]


@pytest.mark.parametrize(
    ("event_type", "method", "named"),
    [
        ("SWISS_TEAMS", "IMPS", "a teams event"),
        ("INDIVIDUAL", "MATCH_POINTS", "an individual event"),
        ("BUTLER_PAIRS", "", "a Butler event"),
        ("PAIRS", "CROSS_IMPS", "a cross-IMP event"),
        ("PAIRS", "AGGREGATE", "no percentages"),
    ],
)
def test_usebio_without_pair_percentages_names_the_kind_of_event(event_type: str, method: str, named: str) -> None:
    content = f"<BOARD_SCORING_METHOD>{method}</BOARD_SCORING_METHOD>{usebio_pairs(('Wulp', ''))}"
    assert named in refusal(usebio(content, event_type))


def test_a_usebio_pair_without_a_percentage_is_named_by_its_position() -> None:
    assert refusal(usebio(usebio_pairs(("Wulp", "55"), ("Kluut", "")))).startswith("Row 2: The score is missing")


def test_xml_entities_are_not_expanded(tmp_path: Path) -> None:
    secret = tmp_path / "secret.txt"
    secret.write_text("Grutto")
    for definition in ('"Grutto"', f'SYSTEM "{secret.as_uri()}"'):
        document = f"<!DOCTYPE Session [<!ENTITY name {definition}>]>" + nbb(nbb_result("A", "55", surname="&name;"))
        assert "defines entities" in refusal(document)


def test_other_xml_and_broken_xml_are_told_apart() -> None:
    assert "not an NBB or USEBIO result" in refusal("<agenda/>")
    assert "damaged or incomplete" in refusal(nbb(nbb_result("A", "55"))[:-20])


PBN_TABLE = r"""[Date "2026.03.05"]
[TotalScoreTable "+Rank\2R;PairId\2R;Section;TotalPercentage\5R;Names\39L;SessionPercentage\5R;MemberID1;MemberID2"]
1 7 "B" 58.39 "Jan Wulp - Mies Grutto-de Wit" 60.71 "0099001" - ; a comment
{ a comment
  of two lines }
2 3 "A" 41.61 "Kees Kluut;Zoë Kluut" 39.29 0 99002
"""


def test_pbn_takes_the_sessions_percentage_and_not_the_running_total() -> None:
    first = (Person("Jan Wulp", 99001), Person("Mies Grutto-de Wit"))
    second = (Person("Kees Kluut"), Person("Zoë Kluut", 99002))
    assert read_results(f"% PBN 2.1\n{PBN_TABLE}".encode("latin-1")) == [
        ResultRow(4, first, Decimal("60.71"), "B", DATE, pair_number=7, unit="percentage"),
        ResultRow(7, second, Decimal("39.29"), "A", DATE, pair_number=3, unit="percentage"),
    ]


def test_a_pbn_table_that_every_deal_repeats_is_read_once() -> None:
    assert summary(f"{PBN_TABLE}\n{PBN_TABLE}") == summary(PBN_TABLE)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('[Event "Club"]\n[Board "1"]\n[Dealer "N"]', "holds only deals"),
        ('[TotalScoreTable "Names;TotalScoreIMP"]\n"Jan Wulp - Mies Grutto" 12', "no percentages"),
        ('[TotalScoreTable "Rank;Names;Percentage"]\n"Jan Wulp - Mies Grutto" 55', "Row 2: This row does not match"),
    ],
)
def test_pbn_without_a_usable_result_says_why(text: str, message: str) -> None:
    assert message in refusal(text)
