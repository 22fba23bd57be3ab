"""Boards stay right through everything that changes a result."""

from dataclasses import replace
from decimal import Decimal
from unittest.mock import Mock

import pytest

from club.models import Deal, Evening, NumberedPair, Player, Score, TableResult
from club.scoring.evening import BoardMethod, score_evening
from club.services.deals import deals_of
from club.services.refusal import Refusal
from ranking.queries.personal_data import personal_data
from ranking.services.boards.deal_import import add_deals
from ranking.services.boards.marking_across import mark_across
from ranking.services.calendar.evenings import remove_result
from ranking.services.players.merging import merge_players
from ranking.services.write_frame.guard import Guard, guarding
from tests.board_files import (
    boards,
    correct_a_result,
    hand_in,
    line_of,
    scores_by_pair,
    scores_fit_boards,
    sheets,
    the_evening,
    totals_of,
    undo_last,
    with_totals,
)
from tests.factories import PlayerFactory
from tests.helpers import crawl, facts, play, player

ONE_LINE, TWO_LINES = boards(), boards("AB")


def hands(line):
    return [deal.hands for deal in deals_of(the_evening(), line).values()]


def boards_and_scores():
    """Undoing makes the rows of scores anew."""
    kept = {table: rows for table, rows in facts().items() if table not in ("club_score", "club_participation")}
    return kept, scores_by_pair()


def retype(competition, change):
    """Correct the stored result by hand. `change` gets and gives its rows, as lists of line, names and score."""
    typed = [
        [score.line, *(half.player.name for half in score.participations.order_by("position")), str(score.value)]
        for score in Score.objects.order_by("line", "id")
    ]
    change(typed)
    evening = the_evening()
    options = {"whole_evening": True, "scoring": evening.scoring, "divisor": evening.divisor}
    return play(competition, "2024-09-03", *map(" ".join, typed), **options)


def test_a_file_without_totals_is_scored_here_and_keeps_its_boards_and_deals(competition):
    recorded = hand_in(competition, ONE_LINE)
    assert (recorded.table_results, recorded.deals, recorded.off_their_boards) == (12, 6, [])
    assert scores_by_pair() == totals_of(ONE_LINE.scored())
    assert (sheets(), hands("A")) == ([("A", "confirmed")], [deal.hands for deal in ONE_LINE.deals])


def test_a_programs_own_total_stands_and_is_named_if_it_is_more_than_a_little_off(competition):
    first, second, *others = with_totals(ONE_LINE).pairs
    off = [replace(first, total=first.total + Decimal("0.06")), replace(second, total=second.total - Decimal("0.05"))]
    recorded = hand_in(competition, replace(ONE_LINE, pairs=[*off, *others]))
    assert [sentence.split(" have ")[0] for _evening, sentence in recorded.off_their_boards] == ["Noorda1 & Zuida1"]
    assert scores_by_pair()["A1"] == off[0].total


@pytest.mark.parametrize("method", [BoardMethod.BUTLER, BoardMethod.CROSS_IMPS])
def test_imp_lines_of_unequal_length_set_the_scoring_and_can_be_undone(competition, method):
    hand_in(competition, boards("A", 5, method=method))
    hand_in(competition, boards("B", 4, method=method))
    assert (the_evening().scoring, the_evening().divisor) == (method, 8)
    assert set(Score.objects.values_list("line", "boards")) == {("A", 8), ("B", 6)}
    retype(competition, lambda typed: typed[-1].__setitem__(1, "Ander"))
    assert set(Score.objects.values_list("line", "boards")) == {("A", 8), ("B", 6)}
    undo_last()
    undo_last()
    assert set(Score.objects.values_list("line", "boards")) == {("A", 8)}


def test_replacing_a_line_replaces_its_boards_and_deals_until_it_is_undone(competition):
    hand_in(competition, ONE_LINE)
    before = boards_and_scores()
    hand_in(competition, other := boards(seed=2), replace=True)
    assert (sheets(), hands("A")[0]) == ([("A", "confirmed"), ("A", "replaced")], other.deals[0].hands)
    assert scores_by_pair() == totals_of(other.scored())
    undo_last()
    assert boards_and_scores() == before
    undo_last()
    assert [model.objects.count() for model in (Evening, Player, TableResult, Deal)] == [0, 0, 0, 0]


def test_percentages_in_place_of_a_line_take_its_boards_away_with_a_warning(competition):
    hand_in(competition, TWO_LINES)
    recorded = play(competition, "2024-09-03", "B Noordb1 Zuidb1 50", replace=True)
    assert "The boards of line B of Tuesday 3 September 2024 go" in recorded.warnings[-1]
    assert sheets() == [("A", "confirmed"), ("B", "replaced")]


def test_a_line_with_other_deals_leaves_those_of_the_first_line(competition):
    hand_in(competition, ONE_LINE)
    hand_in(competition, other := boards("B", seed=2))
    assert (hands("A")[0], hands("B")[0]) == (ONE_LINE.deals[0].hands, other.deals[0].hands)


def test_undoing_leaves_deals_that_were_uploaded_since(competition):
    play(competition, "2024-09-03", "B Ans Bep 50")
    hand_in(competition, ONE_LINE)
    add_deals(the_evening(), later := boards(seed=2).deals[:1])
    undo_last()
    assert hands("A") == [later[0].hands]


def test_across_the_lines_a_second_line_moves_the_first_and_undoing_moves_it_back(competition):
    hand_in(competition, line_of(TWO_LINES, "A"))
    before = boards_and_scores()
    recorded = hand_in(competition, line_of(TWO_LINES, "B"), across=True)
    assert scores_by_pair() == totals_of(TWO_LINES.scored(across=True)) != totals_of(TWO_LINES.scored())
    assert (the_evening().across, recorded.off_their_boards) == (True, [])
    undo_last()
    assert boards_and_scores() == before


def test_undoing_one_line_keeps_a_later_correction_in_another(competition):
    hand_in(competition, line_of(TWO_LINES, "A"))
    hand_in(competition, line_of(TWO_LINES, "B"))
    correct_a_result("A")
    with guarding(guard := Guard()):
        undo_last()
    assert scores_fit_boards()
    assert "The scores that come back follow those changes" in guard.warnings[0]


@pytest.mark.parametrize("has_totals", [False, True])
def test_undoing_after_the_evening_was_marked_moves_only_scores_that_were_worked_out_here(competition, has_totals):
    hand_in(competition, with_totals(TWO_LINES) if has_totals else TWO_LINES)
    retype(competition, lambda typed: typed[0].__setitem__(1, "Ander"))
    mark_across(the_evening(), True)
    undo_last()
    assert (the_evening().across, scores_by_pair()) == (True, totals_of(TWO_LINES.scored(across=not has_totals)))


def other_player(typed):
    typed[0][1] = "Ander"


def other_pair(typed):
    typed[0][1:3] = "Ander", "Nieuw"


def names_exchanged(typed):
    typed[0][1:3], typed[1][1:3] = typed[1][1:3], typed[0][1:3]


def letters_exchanged(typed):
    for row in typed:
        row[0] = {"A": "B", "B": "A"}[row[0]]


@pytest.mark.parametrize(
    ("change", "pair", "north"),
    [
        (other_player, "A1", "Ander"),
        (other_pair, "A1", "Ander"),
        (names_exchanged, "A1", "Noorda2"),
        (letters_exchanged, "B1", "Noorda1"),
    ],
)
def test_boards_follow_their_score_through_a_correction_and_its_undoing(competition, change, pair, north):
    hand_in(competition, TWO_LINES)
    before = boards_and_scores()
    assert retype(competition, change).warnings == []
    assert NumberedPair.objects.get(sheet__line=pair[0], number=pair[1]).player1.name == north
    assert (scores_fit_boards(), len(scores_by_pair())) == (True, 8)
    undo_last()
    assert boards_and_scores() == before


def test_a_lines_own_deals_move_with_its_letter(competition):
    hand_in(competition, ONE_LINE)
    hand_in(competition, other := boards("B", seed=2))
    retype(competition, letters_exchanged)
    assert (hands("A")[0], hands("B")[0]) == (other.deals[0].hands, ONE_LINE.deals[0].hands)
    undo_last()
    assert (hands("B")[0], hands("A")[0]) == (other.deals[0].hands, ONE_LINE.deals[0].hands)


def test_a_retyped_score_keeps_its_boards_and_is_named(competition):
    hand_in(competition, ONE_LINE)
    recorded = retype(competition, lambda typed: typed[0].__setitem__(3, "12.34"))
    assert [sentence[:27] for _evening, sentence in recorded.off_their_boards] == ["Noorda1 & Zuida1 have 12.34"]
    assert scores_by_pair()["A1"] == Decimal("12.34")


@pytest.mark.parametrize(
    ("change", "warning", "state"),
    [
        (lambda typed: typed.pop(0), "Pair A1 of Tuesday 3 September 2024 has no score", "confirmed"),
        (lambda typed: typed[0].__setitem__(0, "B"), "The boards of line A of Tuesday 3 September 2024 go", "replaced"),
    ],
)
def test_a_correction_that_the_boards_cannot_follow_says_so_and_can_be_undone(competition, change, warning, state):
    hand_in(competition, ONE_LINE)
    before = boards_and_scores()
    assert warning in retype(competition, change).warnings[-1]
    assert sheets() == [("A", state)]
    undo_last()
    assert boards_and_scores() == before


def test_members_can_open_the_boards_of_a_line_with_a_pair_that_lost_its_score(competition, client):
    hand_in(competition, boards(boards_per_round=1))
    retype(competition, lambda typed: typed.pop(0))
    pages = dict(crawl(client, "/uitslagen/", skip=r"^/en/|\?|\.|speler|ranking|uitleg|archief|kampioen|indeling"))
    assert {page.status_code for page in pages.values()} <= {200, 302}
    assert any("/spel" in address for address in pages)


def test_removing_the_result_removes_its_boards_deals_and_newcomers(competition):
    hand_in(competition, TWO_LINES, across=True)
    hand_in(competition, boards(seed=2), replace=True)
    remove_result(the_evening())
    assert (sheets(), Deal.objects.count(), Player.objects.count(), the_evening().across) == ([], 0, 0, False)


def test_merging_takes_the_boards_along_also_those_that_undoing_brings_back(competition):
    hand_in(competition, ONE_LINE)
    hand_in(competition, boards(seed=2), replace=True)
    merge_players(kept := PlayerFactory(), player("Noorda1"))
    undo_last()
    assert (NumberedPair.objects.get(number=1).player1, scores_fit_boards()) == (kept, True)


def test_a_persons_data_have_their_boards(competition):
    hand_in(competition, ONE_LINE)
    [own] = personal_data(player("Zuida1"))["boards"]
    assert (own["pair"], own["sits_north_or_east"], len(own["north_south"] + own["east_west"])) == ("A1", False, 6)


def test_lines_cannot_be_scored_by_different_methods(competition):
    hand_in(competition, ONE_LINE)
    with pytest.raises(Refusal, match="scored in another way"):
        hand_in(competition, boards("B", method=BoardMethod.BUTLER))


def test_an_evening_is_scored_once_on_its_way_in(competition, monkeypatch):
    scoring = Mock(wraps=score_evening)
    for module in ("club.formats.board_records", "ranking.services.results.board_totals"):
        monkeypatch.setattr(f"{module}.score_evening", scoring)
    hand_in(competition, boards("AB"))
    assert (scoring.call_count, scores_fit_boards()) == (1, True)
