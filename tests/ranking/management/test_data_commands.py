import pytest
from django.core.management import CommandError

from club.models import Competition, Player, Score
from tests.factories import CompetitionFactory
from tests.helpers import command, export, play

pytestmark = pytest.mark.django_db
HEADER = "date,line,player1,player2,score\n"
PLAIN = HEADER + "2024-09-03,A,Jan de Vries,Éva Zwart,55\n2024-09-03,A,Wil Bos,Wim Bos,45\n"


@pytest.fixture
def write(tmp_path):
    def write(text, name="uitslag.csv"):
        (tmp_path / name).write_text(text, encoding="utf-8")
        return tmp_path / name

    return write


def test_an_import_into_an_empty_database_makes_what_it_needs(write):
    assert "scores: 2, new players: 4" in command("import_results", write(PLAIN), "--add-players")
    jan = Player.objects.get(first_name="Jan", infix="de", surname="Vries")
    assert export("results")[0] == {
        **{
            "date": "2024-09-03",
            "sitting": 1,
            "line": "A",
            "place": 1,
            "score": 55,
            "counts": True,
            "line_average": 80,
            "points": 87.4,
        },
        **{"across": False, "field_base": None, "boards": None},
        **{"player1": "Jan de Vries", "player1_id": jan.id, "player2": "Éva Zwart", "player2_id": jan.id + 1},
    }
    assert export("players")[0] == {
        **{"place": 1, "player": "Jan de Vries", "player_id": jan.id},
        **{"ranking": 81.23, "change": 1.23, "points": [87.4, 80, 80, 80, 80, 80], "evenings_short": 0},
    }


def test_unknown_names_are_refused_in_one_line_with_the_way_out(write):
    with pytest.raises(CommandError) as error:
        command("import_results", write(PLAIN))
    assert str(error.value).startswith("uitslag.csv: Row 2: Jan de Vries is not a known player. --add-players")
    assert "\n" not in str(error.value)


def test_a_dry_run_stores_nothing(write):
    assert "not stored" in command("import_results", write(PLAIN), "--add-players", "--dry-run")
    assert (Player.objects.count(), Competition.objects.count()) == (0, 0)


def test_one_bad_file_stops_them_all(write):
    with pytest.raises(CommandError, match=r"b\.csv: Row 2: 500 is not a percentage"):
        command("import_results", write(PLAIN), write(HEADER + "2024-09-10,A,X,Y,500\n", "b.csv"), "--add-players")
    with pytest.raises(CommandError, match=r"is also in uitslag\.csv"):
        command("import_results", write(PLAIN), write(HEADER + "2024-09-03,A,X,Y,50\n", "b.csv"), "--add-players")
    assert Score.objects.count() == 0


def test_importing_again_needs_replace(write):
    command("import_results", write(PLAIN), "--add-players")
    with pytest.raises(CommandError, match="--replace"):
        command("import_results", write(PLAIN))
    command("import_results", write(PLAIN.replace(",55", ",54").replace("Jan de Vries", "JAN DE VRIES")), "--replace")
    assert [row["score"] for row in export("results")] == [54, 45]


def test_a_date_is_asked_for_where_the_file_has_none_and_may_not_contradict_it(write):
    undated = write("player1,player2,score\nAns,Bep,55\nCor,Dik,45\n", "los.csv")
    with pytest.raises(CommandError, match="date of the evening is missing"):
        command("import_results", undated, "--add-players")
    with pytest.raises(CommandError, match="about 3 September 2024, not about 10 September 2024"):
        command("import_results", write(PLAIN), "--add-players", "--date", "2024-09-10")
    command("import_results", undated, "--add-players", "--date", "2024-09-10", "--sitting", "2")
    assert {(row["date"], row["sitting"]) for row in export("results")} == {("2024-09-10", 2)}


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["import_results", "missing.csv"], "missing.csv cannot be opened"),
        (["rules", "windo=5"], "is not NAME=VALUE"),
        (["rules", "window=31"], "less than or equal to 30"),
        (["rules", "max_score=50"], "greater than or equal to 51"),
        (["rules", "width=NaN"], "must be a decimal number"),
        (["rules", "method=elo"], "Choose from dynamic, static, place, spread"),
        (["rules", "cap=maybe"], "Choose from yes, no"),
        (["rules", "--season", "2024"], "write it like 2025-2026"),
        (["export", "players", "--season", "2001-2002"], "There is no season 2001-2002"),
        (["export", "results", "--date", "2024-09-10"], "There is no result for Tuesday 10 September 2024"),
        (["export", "players", "--competition", "Zondag"], "--competition: Dinsdag"),
    ],
)
def test_a_mistake_on_the_command_line_is_named(competition, arguments, message):
    play(competition, "2024-09-03", "A Ans Bep 50")
    with pytest.raises(CommandError, match=message):
        command(*arguments)


def test_rules_shows_what_it_sets():
    assert {"method=place", "max_score=65.5", "cap=yes", "width=40"} < set(
        command("rules", "method=place", "max_score=65,5", "cap=yes").split()
    )


def test_several_competitions_need_a_name(competition):
    play(CompetitionFactory(name="Donderdag"), "2024-09-05", "A Ans Bep 50")
    with pytest.raises(CommandError, match="Dinsdag, Donderdag"):
        export("results")
    assert len(export("results", "--competition", "donderdag")) == 1


@pytest.mark.parametrize("what", ["results", "players", "pairs", "champions"])
def test_an_empty_club_exports_an_empty_list(what):
    assert export(what) == []


def test_a_name_that_looks_like_a_formula_stays_text(competition):
    play(competition, "2024-09-03", "A Ans Bep 50")
    Player.objects.filter(surname="Ans").update(surname="=1+1")
    assert ",'=1+1," in command("export", "results")
