import pytest

from club.models import Attendance, Evening, Holiday, Player, RegularPair, ResultImport
from club.services.refusal import Refusal
from ranking.models import StartValue
from ranking.queries.lineups.lineup import published_lineup
from ranking.queries.lineups.proposal import Proposal
from ranking.services.calendar.seasons import close_season
from ranking.services.lineups import attendance_desk, publishing
from ranking.services.players.merging import merge_players
from ranking.services.players.start_values import save_start_value
from ranking.services.results.undoing import undo_import
from tests.factories import CompetitionFactory, PlayerFactory, RegularPairFactory
from tests.helpers import day, export, play, player, rankings
from tests.lineup_club import evening_in, make_pairs
from tests.told import warnings_of


def history(competition, second_name):
    play(competition, "2024-09-03", "A Ans Bep 60", "A Cor Dik 40")
    play(competition, "2024-09-10", f"A {second_name} Bep 45", "A Cor Dik 55")
    play(competition, "2025-09-09", "A Ans Cor 52", "A Bep Dik 48")


@pytest.mark.parametrize("keep_first", [True, False])
def test_a_merge_gives_the_figures_of_one_name_throughout(competition, keep_first):
    clean = CompetitionFactory(name="Donderdag")
    history(clean, "Ans")
    history(competition, "Anz")
    expected = sorted(rankings(clean).values())
    merge_players(*[player("Ans"), player("Anz")][:: 1 if keep_first else -1])
    assert sorted(rankings(competition).values()) == sorted(rankings(clean).values()) == expected
    play(competition, "2025-09-16", "A Anz Bep 50", add_players=False)
    play(competition, "2025-09-23", "A Ans Bep 50", add_players=False)
    assert Player.objects.count() == 4


def test_the_start_value_of_a_member_who_was_taken_for_a_guest_goes(competition):
    clean = CompetitionFactory(name="Donderdag")
    history(clean, "Ans")
    guest = PlayerFactory(first_name="", surname="Anz", is_guest=True)
    save_start_value(StartValue(competition=competition, player=guest, date=day("2024-09-10"), value=50))
    history(competition, "Anz")
    merge_players(player("Ans"), guest)
    assert rankings(competition) == rankings(clean)


def test_pairs_preparations_and_the_number_come_along(competition):
    pairs, evening = make_pairs(competition, 4), evening_in(competition)
    duplicate, kept = pairs[1][0], PlayerFactory()
    attendance_desk.mark(evening, [kept, pairs[1][1], pairs[2][1]], is_coming=False)
    attendance_desk.pair_up(evening, duplicate, pairs[2][0])
    Holiday.objects.create(player=duplicate, starts_on=day("2020-01-01"), ends_on=day("2020-01-02"))
    publishing.pin(evening, (duplicate, pairs[2][0]), "A")
    publishing.publish(evening)
    merge_players(kept, duplicate)
    (seated,) = (pair for pair in published_lineup(evening).seated if kept in pair.players)
    assert Proposal(evening).pins == {seated.entrant.key: 0}
    assert Attendance.objects.get(player=pairs[2][0]).partner == kept
    assert (RegularPair.objects.filter(player1=kept).count(), kept.holidays.count()) == (1, 1)
    assert (Player.objects.get(id=kept.id).federation_number, Proposal(evening).ranking(kept)) == (1001, 100)


def test_a_replaced_result_can_still_be_brought_back(competition):
    history(competition, "Anz")
    play(competition, "2024-09-10", "A Anz Bep 30", replace=True)
    merge_players(player("Ans"), player("Anz"))
    undo_import(ResultImport.objects.latest("id"))
    restored = export("results", "--date", "2024-09-10")[1]
    assert (restored["player1"], restored["score"]) == ("Ans", 45)


@pytest.mark.parametrize(
    ("obstacle", "other", "message"),
    [
        (lambda: None, "Cor", "both have a score on Tuesday 3 September 2024"),
        (lambda: close_season(Evening.objects.first().season), "Anz", r"closed season \(2024-2025\)"),
        (
            lambda: [Player.objects.filter(id=p.id).update(federation_number=p.id) for p in Player.objects.all()],
            "Anz",
            "numbers",
        ),
        (
            lambda: [
                RegularPairFactory(competition=Evening.objects.first().competition, player1=player(n))
                for n in ("Ans", "Anz")
            ],
            "Anz",
            "are a regular pair in that period",
        ),
    ],
)
def test_a_merge_that_cannot_be_says_why_and_changes_nothing(competition, obstacle, other, message):
    history(competition, "Anz")
    obstacle()
    before = export("results"), RegularPair.objects.count()
    with pytest.raises(Refusal, match=message):
        merge_players(player("Ans"), player(other))
    assert (export("results"), RegularPair.objects.count()) == before


def test_a_new_table_about_players_is_not_forgotten_in_a_merge_an_export_or_an_erasure():
    related = {
        field.related_model.__name__ for field in Player._meta.get_fields(include_hidden=True) if field.is_relation
    }
    moved = {"Attendance", "Holiday", "Participation", "Pin", "Placement", "RegularPair", "Spelling", "StartValue"}
    moved |= {"NumberedPair", "GuestRequest", "NoShow", "TypedSlam", "ResultMailWish"}
    of_members = {"Notice", "Notice_concerns", "PersonalLink", "SeriesEntry", "WaitingMail"}
    of_imports = {"ResultImport", "ImportedStartValue"}
    # Standings are recalculated, and a title means a closed season, which stops the merge.
    assert related == moved | {"TournamentEntry", "Standing", "PurseMove", "Title"} | of_imports | of_members


def test_a_start_value_from_moving_in_goes_before_that_of_a_supposed_guest(competition):
    ans, guest = (PlayerFactory(first_name="", surname=name, is_guest=name == "Anz") for name in ("Ans", "Anz"))
    for who, date, value in ((ans, "2024-09-01", 90), (guest, "2024-09-10", 50)):
        save_start_value(StartValue(competition=competition, player=who, date=day(date), value=value))
    play(competition, "2024-09-10", "A Anz Bep 50")
    merge_players(ans, guest)
    assert export("results")[0]["line_average"] == 85


def give(competition, who, date, value, brought=()):
    save_start_value(StartValue(competition=competition, player=who, date=day(date), value=value, brought=[*brought]))


@pytest.mark.parametrize("keep_first", [True, False])
@pytest.mark.parametrize("date", ["2024-09-01", "2024-09-02", "2024-09-10", "2025-10-01"])
@pytest.mark.parametrize("brought", [(), ("92", "92")])
def test_earned_points_win_from_the_start_value_of_a_duplicate_who_never_played(competition, keep_first, date, brought):
    ans, duplicate = (PlayerFactory(first_name="", surname=name) for name in ("Ans", "Anz"))
    give(competition, ans, "2024-09-01", 92, brought)
    history(competition, "Ans")
    before = sorted(rankings(competition).values())
    give(competition, duplicate, date, 60)
    both = [ans, duplicate][:: 1 if keep_first else -1]
    assert "The start value 60.00 that Anz got" in warnings_of(merge_players, *Player.objects.filter(surname__lt="B"))
    merge_players(*both)
    assert sorted(rankings(competition).values()) == before


def test_a_duplicate_who_has_played_since_its_start_value_wipes_no_points_either(competition):
    clean = CompetitionFactory(name="Donderdag")
    history(clean, "Ans")
    give(competition, PlayerFactory(first_name="", surname="Anz"), "2024-09-10", 60)
    history(competition, "Anz")
    merge_players(player("Ans"), player("Anz"))
    assert rankings(competition) == rankings(clean)


@pytest.mark.parametrize(("name", "brought"), [("Ans", ()), ("Anz", ("66", "66"))])
def test_a_deliberate_restart_or_a_ranking_from_the_former_program_survives_a_merge(competition, name, brought):
    history(competition, "Anz")
    give(competition, player(name), "2025-10-01", 66, brought)
    merge_players(player("Ans"), player("Anz"))
    assert export("players", "--date", "2025-10-01")[-1]["ranking"] == 66


def test_a_merge_says_when_a_correction_can_no_longer_be_undone(competition):
    play(competition, "2024-09-03", "A Ans Bep 60", "A Anz Dik 40")
    play(competition, "2024-09-03", "A Ans Bep 60", "A Cor Dik 40", replace=True)
    assert "its correction can no longer be undone" in warnings_of(merge_players, player("Ans"), player("Anz"))


def test_a_merge_says_when_it_hides_a_name_that_was_public(db):
    public, hidden = PlayerFactory(), PlayerFactory(hides_name=True)
    assert "name is hidden on the public pages" in warnings_of(merge_players, public, hidden)
