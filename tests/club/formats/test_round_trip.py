"""Random evenings, written in every layout, read back equal."""

import datetime
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from decimal import Decimal
from functools import partial
from itertools import groupby
from random import Random
from xml.sax.saxutils import escape

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from club.formats.downloads import Cell, write_csv, write_xlsx
from club.formats.names import Name, name_key
from club.formats.results import read_results
from tests.club.formats.writers import WORKBOOKS, Grid, as_csv

MONTHS = "januari februari maart april mei juni juli augustus september oktober november december"

names = st.builds(
    Name,
    st.sampled_from(["Jan", "Zoë", "Hélène", "Anne-Marie", "Jan Kees", "J.", "IJsbrand", "Mei"]),
    st.sampled_from(["", "de", "van der", "in 't", "d'", "v.d."]),
    st.sampled_from(["Wulp", "Özgrutto", "Kluut-de Wit", "IJsvogel", "Ronde", "Lijn", "Groep"]),
)


@dataclass(frozen=True)
class Result:
    line: str
    players: tuple[Name, Name]
    score: Decimal


@dataclass(frozen=True)
class Evening:
    date: datetime.date
    results: list[Result]

    def lines(self) -> list[tuple[str, list[Result]]]:
        return [(line, list(results)) for line, results in groupby(self.results, lambda result: result.line)]


@st.composite
def evenings(draw: st.DrawFn) -> Evening:
    sizes = draw(st.lists(st.integers(1, 4), min_size=1, max_size=3))
    players = iter(draw(st.lists(names, min_size=2 * sum(sizes), max_size=2 * sum(sizes), unique=True)))
    results = [
        Result(line, (next(players), next(players)), draw(st.decimals(2, 100, places=2)))
        for line, size in zip("ABC", sizes, strict=False)
        for _ in range(size)
    ]
    return Evening(draw(st.dates(datetime.date(1990, 1, 1), datetime.date(2060, 1, 1))), results)


def spell_name(name: Name, chance: Random) -> str:
    surname_first = f"{Name('', name.infix, name.surname)}, {name.first_name}"
    infix_last = f"{name.surname}, {name.first_name} {name.infix}".strip()
    return chance.choice([str(name), str(name).upper(), surname_first, infix_last])


def spell_pair(result: Result, chance: Random) -> str:
    return chance.choice([" & ", " en ", "/", " / ", " - "]).join(spell_name(name, chance) for name in result.players)


def spell_score(score: Decimal, chance: Random) -> str:
    return str(score).replace(".", chance.choice(".,")) + chance.choice(["", "%", " %"])


def spell_date(date: datetime.date, chance: Random) -> str:
    worded = f"{date.day} {MONTHS.split()[date.month - 1]} {date.year}"
    return chance.choice([str(date), f"{date.day}-{date.month}-{date.year}", f"{date:%d/%m/%y}", worded])


def spell_line(line: str, chance: Random) -> str:
    return chance.choice(["{}-lijn", "{}- lijn:", "Lijn {}:", "Groep {}"]).format(line)


def club_table(evening: Evening, chance: Random) -> bytes:
    header = [chance.choice(labels) for labels in (["Lijn", "GROEP"], ["Paar", "Naam"], ["%", "Score"], ["MP", "Rang"])]
    rows = [
        [result.line.lower(), spell_pair(result, chance), spell_score(result.score, chance), "12"]
        for result in evening.results
    ]
    order = chance.sample(range(4), 4)
    title = [[f"Uitslag {spell_date(evening.date, chance)}"], []]
    grid = title + [[row[index] for index in order] for row in [header, *rows]]
    return as_csv(grid, chance.choice(";,\t"), chance.choice(["utf-8", "utf-8-sig", "utf-16", "cp1252"]))


def pasted_text(evening: Evening, chance: Random) -> bytes:
    lines = ["BC Voorbeeld", f"Uitslag {spell_date(evening.date, chance)}"]
    for line, results in evening.lines():
        lines += ["", spell_line(line, chance)]
        for place, result in enumerate(results, 1):
            shown_place = chance.choice(["{}.", "{}=", "({})", "{}", ""]).format(place)
            gap = chance.choice([" ", "   ", "\t"])
            lines.append(gap.join([shown_place, spell_pair(result, chance), spell_score(result.score, chance)]))
    return chance.choice(["\n", "\r\n"]).join(lines).encode()


def workbook(write: Callable[[Mapping[str, Grid]], bytes], evening: Evening, chance: Random) -> bytes:
    scale = chance.choice([1, 100])
    header: list[object] = ["Datum", "Speler 1", "Speler 2", "Percentage"]
    sheets = {
        f"Lijn {line}": [header]
        + [[evening.date, *map(str, result.players), float(result.score) / scale] for result in results]
        for line, results in evening.lines()
    }
    return write(sheets)


def viewer_download(evening: Evening, chance: Random) -> bytes:
    header = ["Datum", "Zitting", "Lijn", "Plaats", "Paar", "Percentage", "Gem. Lijn", "Punten"]
    rows: list[list[Cell]] = [
        [evening.date, 1, result.line, 1, " & ".join(map(str, result.players)), result.score, Decimal("80.00"), None]
        for result in evening.results
    ]
    return chance.choice([write_csv(header, rows, True), write_csv(header, rows, False), write_xlsx(header, rows, "U")])


def tag(name: str, *content: object) -> str:
    return f"<{name}>{''.join(map(str, content))}</{name}>\n"


def nbb_xml(evening: Evening, chance: Random) -> bytes:
    def player(name: Name) -> str:
        return tag("Voornaam", name.first_name) + tag("Tussenvoegsel", name.infix) + tag("Achternaam", name.surname)

    results = [
        tag(
            "ReportableSessionResult",
            tag("SectionLetters", result.line),
            tag("Result", result.score),
            *map(tag, ["PlayerOne", "PlayerTwo"], map(player, result.players)),
        )
        for result in evening.results
    ]
    return tag("Session", tag("SessionDate", evening.date), *results).encode(chance.choice(["utf-8", "utf-16"]))


def usebio_xml(evening: Evening, chance: Random) -> bytes:
    def pair(result: Result) -> str:
        players = [tag("PLAYER", tag("PLAYER_NAME", escape(spell_name(name, chance)))) for name in result.players]
        return tag("PAIR", tag("PERCENTAGE", result.score), *players)

    sections = [tag("SECTION", tag("PARTICIPANTS", *map(pair, results))) for _, results in evening.lines()]
    event = tag("EVENT", tag("DATE", f"{evening.date:%d/%m/%Y}"), *sections)
    encoding = chance.choice(["utf-8", "iso-8859-1"])
    return f'<?xml version="1.0" encoding="{encoding}"?>{tag("USEBIO", event)}'.encode(encoding)


def pbn(evening: Evening, chance: Random) -> bytes:
    lines = [f'[Date "{evening.date:%Y.%m.%d}"]', r'[TotalScoreTable "Section;Names\39L;-TotalPercentage\5R"]']
    for result in evening.results:
        pair = chance.choice([" - ", ";"]).join(map(str, result.players))
        lines.append(f'{result.line} "{pair}" {result.score}')
    return "\r\n".join(lines).encode(chance.choice(["utf-8", "latin-1"]))


def assert_reads_back(evening: Evening, data: bytes) -> None:
    assert [(row.date, row.line, [name_key(p.name) for p in row.players], row.score) for row in read_results(data)] == [
        (evening.date, result.line, [name_key(str(name)) for name in result.players], result.score)
        for result in evening.results
    ]


Layout = Callable[[Evening, Random], bytes]
chances = st.integers(0, 2**32).map(Random)


@pytest.mark.parametrize("layout", [club_table, pasted_text, nbb_xml, usebio_xml, pbn])
@settings(derandomize=True, max_examples=40, deadline=None, database=None)
@given(evening=evenings(), chance=chances)
def test_an_evening_written_as_text_reads_back_equal(layout: Layout, evening: Evening, chance: Random) -> None:
    assert_reads_back(evening, layout(evening, chance))


@pytest.mark.parametrize("layout", [*(partial(workbook, write) for write in WORKBOOKS), viewer_download])
@settings(derandomize=True, max_examples=8, deadline=None, database=None)
@given(evening=evenings(), chance=chances)
def test_an_evening_written_as_a_spreadsheet_reads_back_equal(layout: Layout, evening: Evening, chance: Random) -> None:
    assert_reads_back(evening, layout(evening, chance))
