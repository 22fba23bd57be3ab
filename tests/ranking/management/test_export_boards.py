import csv
import io
import json
from dataclasses import replace
from decimal import Decimal
from fractions import Fraction

import pytest
from django.core.management import CommandError, call_command
from django.db import transaction

from club.formats.boards import read_boards
from club.models import Evening, Player, Score
from club.scoring.evening import BoardMethod
from club.scoring.results import AVERAGE_MINUS, AVERAGE_PLUS, Assigned, Result, Ruling, Share
from club.services.deals import store_deals
from ranking.management import output
from ranking.queries.exports import Export
from tests.board_club import made_up_boards, pair, played
from tests.helpers import command, export, play, player
from tests.stored_boards import draft_boards, play_boards

DAY = "2026-03-05"
WEIGHTED = Assigned((Share(420, Fraction(2, 3)), Share(-50, Fraction(1, 3))))


def eventful(lines="AB", **fields):
    """With a sit-out, an average, a weighted score, a board that was not played, a fouled one and a penalty."""
    record = made_up_boards(lines, pairs=7, **fields)
    results = list(record.results)
    results[0] = replace(results[0], ruling=Ruling(AVERAGE_PLUS, AVERAGE_MINUS))
    results[7] = replace(results[7], ruling=Ruling(WEIGHTED, WEIGHTED))
    results[14] = Result(results[14].board, results[14].north_south, results[14].east_west)
    results[21] = replace(results[21], is_fouled=True)
    return replace(record, results=results, pairs=[replace(record.pairs[0], penalty=Decimal(2)), *record.pairs[1:]])


def exported(kind, *options):
    """The bytes on standard output, and what is said beside them."""
    out, said = io.TextIOWrapper(io.BytesIO(), "ascii"), io.StringIO()
    call_command("export", kind, "--date", DAY, *options, stdout=out, stderr=said)
    return out.buffer.getvalue(), said.getvalue()


def test_each_table_result_is_a_row(competition):
    results = [
        played(1, "A1", "A2", "4SX S 10 HT", round=1, table=1),
        played(1, "A3", "A4", -50),
        Result(2, pair("A1"), pair("A2"), ruling=Ruling(AVERAGE_PLUS, AVERAGE_MINUS)),
        Result(2, pair("A3"), pair("A4")),
    ]
    play_boards(competition, DAY, replace(made_up_boards(pairs=4), results=results))
    rows = export("boards")
    keys = "board north_south east_west contract declarer tricks lead score north_south_result east_west_result status"
    assert [[row[key] for key in keys.split()] for row in rows] == [
        [1, 1, 2, "4SX", "S", 10, "HT", 590, 100, 0, "played"],
        [1, 3, 4, None, None, None, None, -50, 0, 100, "played"],
        [2, 1, 2, None, None, None, None, None, 100, 0, "ruling"],
        [2, 3, 4, None, None, None, None, None, None, None, "not_played"],
    ]
    assert (rows[0]["date"], rows[0]["line"], rows[2]["north_south_ruling"]) == (DAY, "A", "60%")
    assert (rows[0]["north"], rows[0]["west_id"]) == ("Noorda1", player("Zuida2").id)
    in_csv = list(csv.DictReader(io.StringIO(command("export", "boards"))))
    assert [(row["score"], row["north_south_result"]) for row in in_csv[:2]] == [("590", "100.00"), ("-50", "0.00")]


def test_the_boards_are_of_all_seasons_unless_narrowed_and_never_of_a_draft(competition):
    play_boards(competition, "2025-03-06", made_up_boards("AB", pairs=4))
    draft_boards(play_boards(competition, DAY, made_up_boards(pairs=4)), made_up_boards("AB"))
    play(competition, "2026-03-12", "A Ans Bep 55", "A Cor Dirk 45")
    counts = [len(export("boards", *options)) for options in ([], ["--season", "2024-2025"], ["--date", DAY])]
    assert counts == [36, 24, 12]


def test_a_club_without_boards_exports_none(competition):
    play(competition, DAY, "A Ans Bep 55", "A Cor Dirk 45")
    assert (export("boards"), len(command("export", "boards").splitlines())) == ([], 1)


@pytest.mark.parametrize("count", [0, 1, 2, 5])
def test_a_long_export_is_printed_in_pieces_that_make_one_whole(monkeypatch, count):
    monkeypatch.setattr(output, "_ROWS_A_PIECE", 2)
    rows = [(number, [1, 2]) for number in range(count)]
    records = [{"a": one, "b": other} for one, other in rows]
    assert output.formatted(Export(["a", "b"], iter(rows)), "json") == json.dumps(records, indent=1)
    assert output.formatted(Export(["a", "b"], iter(rows)), "csv") == "a,b\n" + "".join(f"{n},1 2\n" for n, _ in rows)


@pytest.mark.parametrize("kind", ["usebio", "pbn"])
@pytest.mark.parametrize(
    "fields",
    [{}, {"across": True}, {"method": BoardMethod.BUTLER}, {"method": BoardMethod.CROSS_IMPS}],
    ids=["matchpoints", "across", "butler", "cross-imps"],
)
def test_an_exported_evening_scores_and_imports_to_the_same_result(competition, tmp_path, kind, fields):
    record, file = eventful(**fields), tmp_path / "avond"
    with transaction.atomic():
        play_boards(competition, DAY, record)
        command("rebuild")
        Player.objects.filter(surname="Noorda1").update(first_name="Zoë", infix="van 't", federation_number=99001)
        file.write_bytes(exported(kind)[0])
        before = results_and_boards()
        transaction.set_rollback(True)

    [read] = read_boards(file.read_bytes())
    assert (read.deals, set(read.results), totals(read)) == (record.deals, set(record.results), totals(record))
    assert not Player.objects.exists()
    command("import_results", file, "--add-players")
    assert results_and_boards() == before
    assert player("Noorda1").federation_number == 99001


def totals(record):
    return {each: total.score for each, total in record.scored().totals.items()}


def results_and_boards():
    rows = export("results") + export("boards")
    return [{key: value for key, value in row.items() if not key.endswith("_id")} for row in rows]


@pytest.mark.parametrize("kind", ["usebio", "pbn"])
def test_the_stored_scores_are_the_totals_of_the_file(competition, kind):
    play_boards(competition, DAY, made_up_boards())
    Score.objects.filter(participations__player=player("Noorda1")).update(value=Decimal("61.23"))
    [read] = read_boards(exported(kind)[0])
    assert next(each.total for each in read.pairs if each.id == pair("A1")) == Decimal("61.23")


@pytest.mark.parametrize("kind", ["usebio", "pbn"])
def test_a_line_without_boards_is_left_out_with_its_deals_and_that_is_said(competition, kind):
    evening = play_boards(competition, DAY, record := made_up_boards())
    play(competition, DAY, "B Ans Bep 55", "B Cor Dirk 45")
    store_deals(evening, [replace(record.deals[0], board=11, line="B")])
    content, said = exported(kind)
    [read] = read_boards(content)
    assert ({each.id.line for each in read.pairs}, read.deals) == ({"A"}, record.deals)
    assert "lines without boards: B." in said


@pytest.mark.parametrize("kind", ["usebio", "pbn", "boards"])
def test_an_evening_with_only_percentages_is_refused(competition, kind):
    play(competition, DAY, "A Ans Bep 55", "A Cor Dirk 45")
    with pytest.raises(CommandError, match="has no boards"):
        exported(kind)


def test_pbn_gives_the_deals_of_an_evening_with_only_percentages(competition):
    play(competition, DAY, "A Ans Bep 55", "A Cor Dirk 45")
    store_deals(Evening.objects.get(), deals := made_up_boards().deals)
    assert all(str(deal.hands).encode() in exported("pbn")[0] for deal in deals)


@pytest.mark.parametrize("kind", ["usebio", "pbn"])
def test_neither_the_boards_nor_the_deals_of_a_draft_get_out(competition, kind):
    play(competition, "2026-02-26", "A Ans Bep 55", "A Cor Dirk 45")
    draft_boards(competition.evenings.create(date=DAY, season=competition.seasons.get()), made_up_boards())
    with pytest.raises(CommandError, match="still a draft"):
        exported(kind)


@pytest.mark.parametrize(
    ("options", "said"), [([], "Choose it with --date"), (["--date", DAY, "--sitting", "2"], "There is no result for")]
)
def test_a_file_needs_an_evening(competition, options, said):
    play_boards(competition, DAY, made_up_boards(pairs=4))
    with pytest.raises(CommandError, match=said):
        command("export", "pbn", *options)
