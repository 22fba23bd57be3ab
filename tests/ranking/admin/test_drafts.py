"""From a Bridgemate file to a draft, and from there to a result and back."""

import re
from dataclasses import replace

import pytest
from django.core.management import CommandError

from club.formats.records import Person
from club.models import Correction, Deal, Evening, KeptFile, NumberedPair, Player, ResultImport, Score, Scoresheet
from club.scoring.evening import BoardMethod
from club.scoring.results import PairId
from club.services.refusal import Refusal
from club.services.scoresheets import confirmed_boards
from club.services.transactions import current_revision
from ranking.queries.lineups.lineup import published_lineup
from ranking.services.calendar.evenings import delete_evening, remove_result, save_evening
from ranking.services.calendar.planning import evening_on
from ranking.services.calendar.seasons import close_season
from ranking.services.lineups.publishing import publish
from ranking.services.players.merging import merge_players
from ranking.services.players.privacy import erase_player
from ranking.services.results.drafts import confirm_draft, discard_draft
from ranking.services.results.recording import AlreadyStored
from tests.board_files import (
    TUESDAY,
    boards,
    correct_a_result,
    hand_in,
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
from tests.bridgemate_files import bridgemate_tables, bws
from tests.club.formats.access_writer import access_database
from tests.forms import FormReader, submit
from tests.helpers import command, facts, player, text_of
from tests.lineup_club import WEEK, evening_in, make_pairs

ONE_LINE, TWO_LINES = boards(), boards("AB")


@pytest.fixture
def imported(competition, tmp_path):
    def run(record, *options):
        content = record if isinstance(record, bytes) else bws(record)
        return command("import_results", saved(tmp_path, content, "avond.bws"), "--add-players", *options)

    return run


@pytest.fixture
def lineup(competition):
    """Of 20 pairs, in two lines of 10."""
    make_pairs(competition, 20)
    return publish(evening_in(competition))


def tonight(lineup, lines="AB", pairs=10):
    return nameless(boards(lines, pairs, boards_per_round=1, date=lineup.evening.date))


def store(client, preview):
    token = re.search(r'name="confirm" value="(\w+)"', preview.content.decode())[1]
    return submit(client, preview, confirm=token)


def drafted_names():
    return {str(pair): (pair.player1, pair.player2) for pair in NumberedPair.objects.all()}


def seated_names(lineup):
    return {pair.label: pair.players for pair in published_lineup(lineup.evening).seated}


def test_an_upload_is_named_by_the_line_up_and_becomes_a_draft_that_stales_no_page(committee, lineup):
    revision = current_revision()
    preview = upload(committee, bws(tonight(lineup)))
    assert "The pairs and lines are those of the line-up." in text_of(preview)
    for _twice in range(2):
        assert store(committee, preview).redirect_chain[-1][0].startswith(f"/en/admin/avond/{lineup.evening.id}/spel")
    assert (sheets(), drafted_names()) == ([("A", "draft"), ("B", "draft")], seated_names(lineup))
    assert (Score.objects.count(), current_revision(), KeptFile.objects.count()) == (0, revision, 1)
    discard_draft(lineup.evening)
    assert (sheets(), current_revision(), KeptFile.objects.count(), Deal.objects.count()) == ([], revision, 0, 0)


def test_the_uploader_chooses_the_method_and_across(committee, lineup):
    record = tonight(lineup)
    store(committee, submit(committee, upload(committee, bws(record)), scoring="butler", across="on"))
    evening = confirm_draft(lineup.evening, "token").evenings[0]
    assert (evening.scoring, confirmed_boards(evening).across, evening.across) == ("butler", True, False)
    expected = totals_of(record.scored(BoardMethod.BUTLER, across=True))
    assert sorted(Score.objects.values_list("value", flat=True)) == sorted(expected.values())


def test_another_line_for_a_section_shows_its_names_before_storing(committee, lineup):
    preview = upload(committee, bws(tonight(lineup, "A")))
    shown = submit(committee, preview, confirm="token", **{"line-0": "b"})
    assert (sheets(), FormReader(shown).data["seat-0"]) == ([], ["B1"])
    store(committee, shown)
    assert drafted_names()["B1"] == seated_names(lineup)["B1"]


@pytest.mark.parametrize("letter", ["A", "", "?"])
def test_a_letter_that_cannot_be_used_is_refused_and_loses_nothing(committee, competition, letter):
    typed = {"line-1": [letter], "player1-0": ["Ander"]}
    refused = submit(committee, upload(committee, bws(TWO_LINES)), **typed)
    assert "Give each section a line of its own" in text_of(refused)
    assert typed.items() <= FormReader(refused).data.items()


def test_a_file_for_each_line_may_call_its_section_a(committee, lineup):
    preview = upload(committee, *[bws(tonight(lineup, "A"))] * 2)
    assert "Section A of file2 is taken as line B." in text_of(preview)
    store(committee, preview)
    assert drafted_names() == seated_names(lineup)


def test_a_pair_that_the_line_up_lacks_is_chosen_or_typed(committee, lineup):
    asked = upload(committee, bws(tonight(lineup, "A", 12)))
    assert "The file has pairs that are not in the line-up: A11, A12." in text_of(asked)
    answers = {"seat-10": "B1", "player1-11": "Laat", "player2-11": "Komer", "add_players": "on"}
    revision = current_revision()
    store(committee, submit(committee, asked, **answers))
    assert (drafted_names()["A11"], drafted_names()["A12"][0].name) == (seated_names(lineup)["B1"], "Laat")
    assert current_revision() != revision


def test_a_pair_cannot_be_chosen_twice(committee, lineup):
    refused = submit(committee, upload(committee, bws(tonight(lineup))), confirm="token", **{"seat-1": "A1"})
    assert ("plays twice on this evening; see also A1" in text_of(refused), sheets()) == (True, [])


def test_two_winners_are_named_by_their_first_seats_which_the_command_will_not_confirm(committee, lineup, imported):
    def result(round_number, table):
        pairs = PairId("A", table, "NS"), PairId("A", (table - round_number) % 5 + 1, "EW")
        play = replace(ONE_LINE.results[table], board=round_number, round=round_number, table=table)
        return replace(play, north_south=pairs[0], east_west=pairs[1])

    results = [result(round_number, table) for round_number in (1, 2) for table in range(1, 6)]
    pairs = [
        replace(ONE_LINE.pairs[0], id=pair, players=())
        for each in results[:5]
        for pair in (each.north_south, each.east_west)
    ]
    record = replace(tonight(lineup), pairs=pairs, results=results, deals=[])
    with pytest.raises(CommandError, match="not certain which pairs"):
        imported(record)
    preview = upload(committee, bws(record))
    assert "Line A has two winners in the file" in text_of(preview)
    store(committee, preview)
    at_table_two = lineup.lines[0].movement.movement.rounds[0][1]
    assert drafted_names()["A2EW"] == seated_names(lineup)[f"A{at_table_two.east_west}"]


def test_the_line_up_goes_before_the_file_which_only_tells_the_seats(lineup, imported):
    record, seated = tonight(lineup, "A"), seated_names(lineup)
    first, second, *others = record.pairs
    written = [seated["A1"][::-1], seated["B1"]]
    named = [
        replace(pair, players=tuple(Person(each.name) for each in two))
        for pair, two in zip((first, second), written, strict=True)
    ]
    said = imported(replace(record, pairs=[*named, *others]))
    assert (drafted_names()["A1"], drafted_names()["A2"]) == (seated["A1"][::-1], seated["A2"])
    assert ("Pair A2 is" in said, "Pair A1 is" in said) == (True, False)


def test_without_a_line_up_or_names_the_preview_asks_and_the_command_advises(committee, imported):
    with pytest.raises(CommandError, match=r"does not name A1, A2, A3, A4\. Publish the evening's line-up first"):
        imported(nameless(ONE_LINE))
    asked = upload(committee, bws(nameless(ONE_LINE)))
    assert ("Type who played" in text_of(asked), "Nothing has been stored" in text_of(asked)) == (True, False)
    names = {f"player{seat}-{at}": ONE_LINE.pairs[at].players[seat - 1].name for at in range(4) for seat in (1, 2)}
    questions = submit(committee, asked, **names)
    assert "A1: Noorda1 is not a known player" in text_of(questions)
    store(committee, submit(committee, questions, add_players="on"))
    confirm_draft(the_evening(), "token")
    assert scores_by_pair() == totals_of(ONE_LINE.scored())


def test_the_command_tells_what_needs_a_look_and_confirms(imported):
    tables = bridgemate_tables(ONE_LINE)
    del tables["ReceivedData"][1]
    file = access_database(tables)
    first, _missing, *others = ONE_LINE.results
    record = replace(ONE_LINE, results=[first, *others])
    assert "Board 1, A2–A3: There is no result." in imported(file, "--dry-run")
    assert Evening.objects.count() == 0
    assert "1 table result is missing" in imported(file)
    assert scores_by_pair() == totals_of(record.scored())
    with pytest.raises(CommandError, match=r"already has a result\. --replace"):
        imported(file)


def test_a_date_that_is_given_holds_over_the_files(imported):
    assert "The file bears the date 10 September 2024" in imported(boards(date=TUESDAY + WEEK), "--date", TUESDAY)
    assert the_evening().is_played


def test_the_command_confirms_only_its_own_lines(imported):
    assert "Stored as a draft" in imported(line_of(TWO_LINES, "A"), "--draft")
    imported(line_of(TWO_LINES, "B"))
    assert sheets() == [("A", "draft"), ("B", "confirmed")]


def test_confirming_is_done_once_and_undoing_gives_the_draft_back_with_later_corrections(imported):
    imported(TWO_LINES, "--draft", "--across")
    before = facts()
    confirm_draft(the_evening(), "token")
    with pytest.raises(AlreadyStored):
        confirm_draft(the_evening(), "token")
    with pytest.raises(Refusal, match="has no draft"):
        confirm_draft(the_evening(), "another")
    assert scores_by_pair() == totals_of(TWO_LINES.scored(across=True))
    correct_a_result()
    corrected = scores_by_pair()
    undo_last()
    assert (sheets(), facts()["club_evening"]) == ([("A", "draft"), ("B", "draft")], before["club_evening"])
    confirm_draft(the_evening(), "again")
    assert (scores_by_pair(), KeptFile.objects.count()) == (corrected, 1)


def test_a_second_upload_says_that_corrections_are_lost(committee, imported):
    imported(ONE_LINE, "--draft")
    with pytest.raises(CommandError, match=r"already has a draft\. --replace"):
        imported(ONE_LINE, "--draft")
    preview = upload(committee, bws(other := boards(seed=2)))
    assert "in which nothing has been corrected" in text_of(preview)
    Correction.objects.create(sheet=Scoresheet.objects.get(), kind="checked")
    asked_again = store(committee, preview)
    assert "The 1 correction that was made in it is lost." in text_of(asked_again)
    submit(committee, asked_again)
    assert (Correction.objects.count(), Deal.objects.first().hands) == (0, str(other.deals[0].hands))
    discard_draft(the_evening())
    assert [model.objects.count() for model in (Player, ResultImport, Deal)] == [0, 0, 0]


def test_a_draft_beside_a_result_changes_nothing_until_it_is_confirmed(competition, imported):
    hand_in(competition, TWO_LINES)
    before = scores_by_pair(), facts()["club_deal"], current_revision()
    imported(other := boards("AB", seed=2), "--draft", "--across")
    assert (scores_by_pair(), facts()["club_deal"], current_revision()) == before
    assert confirm_draft(the_evening(), "token").replaced_lines == 2
    assert scores_by_pair() == totals_of(other.scored(across=True))
    assert Deal.objects.first().hands == str(other.deals[0].hands)
    undo_last()
    assert (scores_by_pair(), facts()["club_deal"], the_evening().across) == (*before[:2], False)


def test_the_result_step_offers_the_file_that_a_confirmed_draft_came_from(committee, imported):
    imported(ONE_LINE)
    text = text_of(committee.get(f"/en/admin/avond/{the_evening().id}/uitslag/"))
    assert ("avond.bws" in text, "typed" in text) == (True, False)


def test_a_confirmation_is_not_undone_over_a_newer_draft(imported):
    imported(ONE_LINE)
    imported(ONE_LINE, "--draft")
    with pytest.raises(Refusal, match="has a newer draft"):
        undo_last()
    remove_result(the_evening())
    assert (sheets(), KeptFile.objects.count()) == ([("A", "draft")], 1)
    confirm_draft(the_evening(), "token")
    assert (scores_fit_boards(), Deal.objects.count()) == (True, 6)


def test_undoing_the_result_that_made_the_evening_leaves_it_for_its_draft(competition, imported):
    hand_in(competition, ONE_LINE)
    imported(line_of(TWO_LINES, "B"), "--draft")
    undo_last()
    assert (the_evening().status, sheets()) == ("planned", [("B", "draft")])


def test_a_draft_moves_with_its_evening_and_keeps_it_from_being_deleted(competition, imported):
    imported(boards(date=TUESDAY + WEEK), "--draft")
    evening = Evening.objects.get()
    with pytest.raises(Refusal, match="discard that first"):
        delete_evening(evening)
    evening.date, evening.status = TUESDAY, Evening.Status.CANCELLED
    save_evening(evening)
    assert "was cancelled" in confirm_draft(evening, "token").warnings[0]
    assert scores_fit_boards()


def test_a_closed_season_takes_no_draft_and_confirms_none(competition, imported):
    hand_in(competition, ONE_LINE)
    imported(ONE_LINE, "--draft")
    close_season(evening_on(competition, TUESDAY).season)
    with pytest.raises(CommandError, match="closed season"):
        imported(ONE_LINE, "--draft", "--replace")
    with pytest.raises(Refusal, match="closed season"):
        confirm_draft(the_evening(), "token")


def test_two_players_of_one_draft_are_not_merged(imported):
    imported(ONE_LINE, "--draft")
    with pytest.raises(Refusal, match="both in the draft"):
        merge_players(player("Noorda1"), player("Noorda2"))


def test_erasing_takes_the_bridgemate_file_and_the_reasons_about_the_pair_and_leaves_the_boards(imported):
    imported(ONE_LINE)
    for pair in NumberedPair.objects.filter(number__lte=2):
        Correction.objects.create(sheet=pair.sheet, kind="penalty", pair=pair, reason="te laat", token=pair.id)
    erase_player(player("Noorda1"))
    assert dict(Correction.objects.values_list("pair__number", "reason")) == {1: "", 2: "te laat"}
    assert (KeptFile.objects.count(), scores_fit_boards()) == (0, True)
