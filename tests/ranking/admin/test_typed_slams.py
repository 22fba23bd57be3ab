"""Typing slams, and what becomes of them when the result changes."""

import pytest

from club.formats.usebio.writer import write_usebio
from club.models import Evening, ResultImport
from club.models.typed_slam import TypedSlam
from club.services.refusal import Refusal
from ranking.models import Series
from ranking.queries.personal_data import personal_data
from ranking.queries.slams import slams_of
from ranking.services.calendar.evenings import remove_result
from ranking.services.calendar.seasons import close_season
from ranking.services.calendar.series import save_series
from ranking.services.players.merging import merge_players
from ranking.services.players.privacy import hide_name
from ranking.services.results.typed_slams import remove_slam
from ranking.services.results.undoing import undo_import
from ranking.services.write_frame.guard import previewing
from tests.board_club import played
from tests.factories import PlayerFactory
from tests.forms import go_ahead, submit
from tests.helpers import command, day, export, play, player, text_of
from tests.slam_club import play_slams, told, type_slam, with_slams

DATE = "2025-09-02"
SCORES = ("A Ans Bep 60", "A Cor Dik 40", "B Eva Fien 50")


@pytest.fixture
def evening(competition):
    return play(competition, DATE, *SCORES).evenings[0]


def counted():
    return told(slams_of(Evening.objects.all()))


def page(client, evening):
    return client.get(f"/en/admin/avond/{evening.id}/uitslag/slems/")


def pair(one, other):
    return f"{player(one).id} {player(other).id}"


def warnings_of(action):
    with previewing() as preview:
        action()
    return " ".join(preview.consequences.warnings)


def test_a_slam_is_typed_logged_and_removed(committee, evening):
    answer = submit(committee, page(committee, evening), pair=pair("Eva", "Fien"), contract="7NT", outcome="down")
    assert "7NT Eva & Fien went down · line B" in text_of(answer)
    assert counted() == ["B - Eva 7NT down"]
    assert "Typed slam · Eva & Fien" in text_of(committee.get("/en/admin/logboek/"))
    assert personal_data(player("Fien"))["typed_slams"][0]["contract"] == "7NT"
    slam_id = TypedSlam.objects.get().id
    for _press in range(2):
        assert "No slams have been noted" in text_of(
            committee.post(answer.request["PATH_INFO"], {"remove": slam_id}, follow=True)
        )


def test_a_slam_that_is_sent_twice_is_asked_about(committee, evening):
    opened, slam = page(committee, evening), {"pair": pair("Ans", "Bep"), "contract": "6S"}
    submit(committee, opened, **slam)
    question = submit(committee, opened, **slam)
    assert ("already have this slam" in text_of(question), len(counted())) == (True, 1)
    go_ahead(committee, question)
    assert "already have this slam 2 times" in text_of(go_ahead(committee, question))
    assert counted() == ["A - Ans 6S made"] * 2


@pytest.mark.parametrize(
    ("changes", "complaint"),
    [
        ({"contract": "5S"}, "valid choice"),
        ({"board": "0"}, "greater than or equal to 1"),
        ({"board": "7"}, "already have a slam on board 7"),
        ({"pair": "nobody"}, "no longer exists"),
    ],
)
def test_a_slam_that_cannot_be_is_refused(committee, evening, changes, complaint):
    type_slam(evening, "Bep", "Ans", "6H", board=7)
    answer = submit(committee, page(committee, evening), **{"pair": pair("Ans", "Bep"), "contract": "6S", **changes})
    assert (complaint in text_of(answer), counted()) == (True, ["A 7 Bep 6H made"])


def test_only_a_pair_of_the_result_can_have_one(evening):
    with pytest.raises(Refusal, match="Ans & Cor are not a pair"):
        type_slam(evening, "Ans", "Cor", "6S")


def test_a_slam_follows_its_pair_through_a_correction(competition, evening):
    type_slam(evening, "Ans", "Bep", "6S")
    corrected = ("A Eva Fien 55", "A Cor Dik 45", "B Bep Ans 50")
    assert "slam" not in warnings_of(lambda: play(competition, DATE, *corrected, replace=True))
    play(competition, DATE, *corrected, replace=True)
    assert counted() == ["B - Ans 6S made"]


def test_a_slam_waits_while_its_pair_is_out_of_the_result(competition, committee, evening):
    def correct():
        play(competition, DATE, "A Ans Gijs 60", "A Cor Dik 40", replace=True)

    type_slam(evening, "Ans", "Bep", "6S")
    assert "The typed slam of Ans & Bep does not count" in warnings_of(correct)
    correct()
    assert (counted(), "Typed, but not counted" in text_of(page(committee, evening))) == ([], True)
    undo_import(ResultImport.objects.latest("id"))
    assert counted() == ["A - Ans 6S made"]


def test_a_slam_outlives_a_result_that_is_removed_and_entered_again(competition, evening):
    type_slam(evening, "Ans", "Bep", "6S")
    remove_result(evening)
    assert counted() == []
    play(competition, DATE, *SCORES)
    assert counted() == ["A - Ans 6S made"]


def test_slams_go_with_their_evening_after_a_warning(evening):
    type_slam(evening, "Ans", "Bep", "6S")
    assert "typed for this evening goes too" in warnings_of(lambda: undo_import(ResultImport.objects.get()))
    undo_import(ResultImport.objects.get())
    assert not TypedSlam.objects.exists()


def test_boards_that_arrive_later_take_over_their_line_until_they_are_undone(competition, tmp_path):
    scores = [f"A Noorda{number} Zuida{number} 50" for number in range(1, 5)]
    evening = play(competition, DATE, *scores, "B Eva Fien 50").evenings[0]
    for slam in [("Noorda1", "Zuida1", "6S"), ("Noorda2", "Zuida2", "6H"), ("Eva", "Fien", "6C")]:
        type_slam(evening, *slam)
    (tmp_path / "a.xml").write_bytes(write_usebio(with_slams(played(1, "A1", "A2", "6S N 12"), date=day(DATE))))
    command("import_results", tmp_path / "a.xml", "--replace")
    assert counted() == ["A 1 Noorda1 6S made", "B - Eva 6C made"]
    with pytest.raises(Refusal, match="come from the boards"):
        type_slam(evening, "Noorda3", "Zuida3", "6S")
    undo_import(ResultImport.objects.latest("id"))
    assert counted() == ["A - Noorda1 6S made", "A - Noorda2 6H made", "B - Eva 6C made"]


def test_boards_with_bare_scores_leave_the_slams_to_be_typed(competition):
    evening = play_slams(competition, played(1, "A1", "A2", "6S N 12"), bare_scores=True)
    type_slam(evening, "Noorda1", "Zuida1", "6S")
    type_slam(evening, "Noorda2", "Zuida2", "6H")
    assert counted() == ["A - Noorda2 6H made", "A 1 Noorda1 6S made"]


def test_a_merge_takes_the_slams_along(evening):
    type_slam(evening, "Ans", "Bep", "6S")
    merge_players(PlayerFactory(first_name="", surname="Anna"), player("Ans"))
    assert counted() == ["A - Anna 6S made"]


def test_a_closed_season_keeps_its_slams(committee, evening):
    type_slam(evening, "Ans", "Bep", "6S")
    opened = page(committee, evening)
    close_season(evening.season)
    for change in ({"pair": pair("Cor", "Dik"), "contract": "6H"}, {"remove": TypedSlam.objects.get().id}):
        assert "reopen it first" in text_of(submit(committee, opened, **change))
    assert (counted(), "Remove" in text_of(page(committee, evening))) == (["A - Ans 6S made"], False)


def test_the_result_step_leads_to_the_slams_only_in_a_club_that_uses_them(competition, committee, evening):
    def is_offered(evening):
        return "Type the slams" in text_of(committee.get(f"/en/admin/avond/{evening.id}/uitslag/"))

    later, with_boards = (
        play(competition, "2025-09-09", *SCORES).evenings[0],
        play_slams(competition, date="2025-09-16"),
    )
    assert not is_offered(later)
    type_slam(evening, "Ans", "Bep", "6S")
    assert [is_offered(each) for each in (evening, later, with_boards)] == [True, True, False]


def test_a_slam_cup_asks_for_the_slams_and_its_stored_winners_follow_them(competition, committee, evening):
    period = {"period": "dates", "starts_on": evening.date, "ends_on": evening.date, "min_evenings": 1, "groups": 1}
    save_series(Series(competition=competition, name="Slems", measure="slam_points", entrants="players", **period))
    play(competition, "2025-09-09", *SCORES)
    assert "Type the slams" in text_of(committee.get(f"/en/admin/avond/{evening.id}/uitslag/"))
    type_slam(evening, "Cor", "Dik", "6S")
    type_slam(evening, "Eva", "Fien", "7S")
    assert "Eva" in text_of(committee.get("/en/archief/")).partition("Slems")[2]
    remove_slam(evening, TypedSlam.objects.get(contract="7S").id)
    winners = text_of(committee.get("/en/archief/")).partition("Slems")[2]
    assert ("Cor" in winners, "Eva" in winners) == (True, False)


def test_the_export_has_every_slam_with_the_link_to_its_board(competition, evening, settings):
    settings.SITE_URL, settings.SITE_URL_IS_VALID = "https://bridge.example", True
    type_slam(evening, "Ans", "Bep", "6NT", made=False)
    play_slams(competition, played(3, "A1", "A2", "7HX E 13"), date="2026-09-01")
    keys = ["date", "line", "board", "player1", "player2", "contract", "made", "link"]
    link = "https://bridge.example/competitie/dinsdag/2026-2027/uitslagen/2026-09-01/paar/A2/spel/3/"
    assert [[row[key] for key in keys] for row in export("slams")] == [
        [DATE, "A", None, "Ans", "Bep", "6NT", False, None],
        ["2026-09-01", "A", 3, "Noorda2", "Zuida2", "7HX", True, link],
    ]
    assert [row["date"] for row in export("slams", "--season", "2025-2026")] == [DATE]


def test_the_public_result_lists_the_slams_and_keeps_a_name_hidden(competition, client):
    play_slams(competition, played(3, "A1", "A2", "6NT E 12"))
    hide_name(hidden := player("Zuida2"), True)
    result = client.get("/en/uitslagen/")
    assert f"1 slam was bid 6NT made · line A Noorda2 & Anonymous {hidden.id} board 3" in text_of(result)
    assert "/paar/A2/spel/3/" in result.text
