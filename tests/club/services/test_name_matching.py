import pytest

from club.formats.records import Person
from club.models import Player, Spelling
from club.services.name_matching import Roster, Written
from club.services.name_questions import NameResolver
from tests.factories import PlayerFactory
from tests.helpers import command, export


@pytest.fixture
def jan(db):
    return PlayerFactory(first_name="Jan", infix="de", surname="Wulp", federation_number=11)


def ask(*names, lineup=()):
    resolver = NameResolver({}, add_players=False)
    resolver.pair([Person(name) for name in names], 1)
    return [resolver.suggestions(question, lineup) for question in resolver.questions.values()]


def test_the_number_goes_before_the_name_and_the_name_before_a_spelling(jan):
    wil = PlayerFactory(first_name="Wil", surname="Kluut")
    Spelling.objects.bulk_create(Spelling(player=jan, name=name) for name in ("Wil Kluut", "Janneman"))
    written = [Written("Wil Kluut", 11), Written("KLUUT, Wil"), Written("janneman"), Written("Jan de Wulp", 12)]
    assert list(map(Roster.load().candidates, written)) == [[jan], [wil], [jan], []]


@pytest.mark.parametrize("name", ["J. de Wulp", "Jan Wulp", "Jan de Wlup", "Jan de Wulp-Grutto"])
def test_a_near_match_is_only_suggested(jan, name):
    other = PlayerFactory(first_name="Mies", surname="Kievit")
    assert ask(name, other.name) == [[jan]]


def test_the_partner_in_the_line_up_is_the_first_suggestion(jan):
    mies, johannes = PlayerFactory(), PlayerFactory(first_name="Johannes", surname="Tureluur")
    assert ask("Jan Wulp", mies.name, lineup=[(johannes, mies)]) == [[johannes, jan]]


def test_an_answer_is_remembered_unless_it_chose_between_namesakes(jan):
    namesake = PlayerFactory(first_name="Jan", infix="de", surname="Wulp")
    people = [Person("Jan de Wulp"), Person("J. de Wulp")]
    asking = NameResolver({}, add_players=False)
    asking.pair(people, 1)
    answers = dict(zip(asking.questions, (str(namesake.id), str(jan.id)), strict=True))
    assert NameResolver(answers, add_players=False).pair(people, 1) == [namesake, jan]
    assert NameResolver({}, add_players=False).pair(people, 1) == [jan]


def test_exported_namesakes_stay_two_people_here_and_in_another_club(competition, jan, tmp_path):
    PlayerFactory(first_name="Jan", infix="de", surname="Wulp", federation_number=12)
    file = tmp_path / "results.csv"
    rows = "2024-09-03,Jan de Wulp,12,Ans,55\n2024-09-10,Jan de Wulp,11,Ans,45\n"
    file.write_text(f"date,player1,NBB-nr 1,player2,score\n{rows}")
    command("import_results", file, "--add-players")
    before = export("results")
    file.write_text(command("export", "results"))
    command("import_results", file, "--replace")
    assert export("results") == before
    Player.objects.update(surname="Elders", federation_number=None)
    command("import_results", file, "--replace", "--add-players")
    assert len({row["player1_id"] for row in export("results")}) == 2


def test_a_number_is_learnt_so_that_a_second_one_is_another_person(competition, tmp_path):
    first = PlayerFactory(first_name="Jan", infix="de", surname="Wulp")
    file = tmp_path / "results.csv"
    rows = "2024-09-03,Jan de Wulp,111,Ans,55\n2024-09-10,Jan de Wulp,222,Ans,45\n2024-09-17,J. Wulp,111,Ans,50\n"
    file.write_text(f"date,player1,NBB-nr 1,player2,score\n{rows}")
    command("import_results", file, "--add-players")
    assert [row["player1_id"] == first.id for row in export("results")] == [True, False, True]
    assert Player.objects.get(id=first.id).federation_number == 111
