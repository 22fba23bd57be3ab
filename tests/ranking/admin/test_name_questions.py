import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.core.management import CommandError

from club.models import Player, Score, Spelling
from ranking.queries.lineups.proposal import Proposal
from tests.factories import PlayerFactory
from tests.forms import FormReader, submit
from tests.helpers import command, export, player, text_of
from tests.lineup_club import evening_in

HEADER = "date,player1,NBB-nr 1,player2,score\n"


@pytest.fixture(autouse=True)
def members(competition):
    PlayerFactory(first_name="Jan", infix="de", surname="Wulp", federation_number=11)
    PlayerFactory(first_name="Mies", surname="Grutto", federation_number=12)
    for name in ("Ans", "Bep", "Cor"):
        PlayerFactory(first_name="", surname=name)


def table(day, *rows):
    return HEADER + "".join(f"2024-09-{day:02},{row},50\n" for row in rows)


@pytest.fixture
def upload(committee):
    def upload(day, *rows):
        file = SimpleUploadedFile("uitslag.csv", table(day, *rows).encode())
        return submit(committee, committee.get("/en/admin/uitslag/inlezen/"), uploads=file)

    return upload


@pytest.fixture
def answer(committee):
    """Answers the page's questions in order, and confirms. Returns the preview."""

    def answer(page, *answers, just_once=False, **fields):
        given = dict(zip(questions(page), answers, strict=True))
        given |= {f"{name}-once": "on" for name in given if just_once}
        preview = submit(committee, page, **given, **fields)
        assert "The result is stored" in text_of(submit(committee, preview, confirm=""))
        return preview

    return answer


@pytest.fixture
def import_results(tmp_path):
    def import_results(day, *rows, flags=("--add-players",)):
        (tmp_path / "uitslag.csv").write_text(table(day, *rows))
        return command("import_results", tmp_path / "uitslag.csv", *flags)

    return import_results


def questions(page):
    return [name for name in FormReader(page).data if name.startswith("answer-") and not name.endswith("-once")]


def pairs():
    return [{row["player1"], row["player2"]} for row in export("results")]


def test_a_placeholder_is_asked_about_every_week_and_in_every_row(upload, answer):
    asked = upload(3, "Invaller,,Ans", "Invaller,,Bep")
    assert "Row 3: “Invaller” does not say who played. The partner is Bep." in text_of(asked)
    assert "do not remember" not in text_of(asked)
    answer(asked, "guest", player("Wulp").id)
    answer(upload(10, "Invaller,,Ans"), player("Grutto").id)
    assert sorted(map(sorted, pairs())) == [["Ans", "Invaller"], ["Ans", "Mies Grutto"], ["Bep", "Jan de Wulp"]]
    assert not Spelling.objects.exists()


def test_two_placeholders_in_one_pair_are_two_people(upload, answer):
    answer(upload(3, "Gast,,Gast"), player("Ans").id, player("Bep").id)
    assert pairs() == [{"Ans", "Bep"}]


@pytest.mark.parametrize("name", ["Gast 2", "Speler 2"])
def test_a_placeholder_teaches_neither_a_spelling_nor_a_number(upload, answer, name):
    answer(upload(3, f"{name},999,Ans"), player("Cor").id)
    assert (Spelling.objects.count(), player("Cor").federation_number) == (0, None)


def test_a_placeholder_that_is_stored_as_a_spelling_does_not_match(upload, import_results):
    player("Wulp").spellings.create(name="Invaller")
    assert len(questions(upload(3, "invaller,,Ans"))) == 1
    with pytest.raises(CommandError, match=r"Row 2: “Invaller” does not say who played. .* make a guest of it"):
        import_results(3, "Invaller,,Ans", flags=())


def test_a_command_makes_one_guest_of_a_placeholder_and_members_of_pseudonyms(import_results):
    import_results(3, "Invaller,,Speler 1")
    import_results(10, "Invaller,,Speler 1", flags=())
    assert (player("Invaller").is_guest, player("1").is_guest, Player.objects.count()) == (True, False, 7)


def test_correcting_a_result_does_not_ask_again_about_its_guest(committee, import_results):
    import_results(3, "Invaller,,Ans")
    form = committee.get(f"/en/admin/avond/{Score.objects.get().evening_id}/uitslag/invoeren/")
    assert "No score changes" in text_of(submit(committee, form))


def test_remembering_can_be_declined_and_that_survives_a_visit_to_the_preview(committee, upload, answer):
    asked = upload(3, "Kor,77,Ans")
    [question] = questions(asked)
    preview = submit(committee, asked, **{question: player("Cor").id, f"{question}-once": "on"})
    assert "Remembered" not in text_of(preview)
    submit(committee, submit(committee, submit(committee, preview, edit="")), confirm="")
    assert (pairs(), Spelling.objects.count(), player("Cor").federation_number) == ([{"Ans", "Cor"}], 0, None)
    assert "Remembered for next time: Kor = Cor" in text_of(answer(upload(10, "Kor,77,Ans"), player("Cor").id))


@pytest.mark.parametrize("name", ["Mies Grutto", "Ans", "Jen de Wulp", "Kees Kluut", "Invaller"])
def test_a_command_refuses_a_number_that_contradicts_the_name(import_results, name):
    message = f"Row 2: Federation number 11 belongs to Jan de Wulp, but the name beside it is {name}."
    with pytest.raises(CommandError, match=message):
        import_results(3, f"{name},11,Bep")
    assert (Score.objects.count(), Player.objects.count()) == (0, 5)


@pytest.mark.parametrize("name", ["J. de Wulp", "WULP, JAN DE", "Jan de Wlup", "Jan de Wulp-Kievit"])
def test_a_number_settles_a_name_that_is_merely_written_otherwise(import_results, name):
    import_results(3, f'"{name}",11,Bep')
    assert pairs() == [{"Jan de Wulp", "Bep"}]


@pytest.mark.parametrize("meant", ["Wulp", "Ans"])
def test_the_committee_chooses_between_the_name_and_the_number(committee, upload, answer, meant):
    asked = submit(committee, upload(3, "Ans,11,Bep"), add_players="on")
    assert "Choose… The same person as Ans The same person as Jan de Wulp" in text_of(asked)
    answer(asked, player(meant).id)
    assert pairs() == [{player(meant).name, "Bep"}]
    assert (player("Wulp").federation_number, player("Ans").federation_number) == (11, None)
    assert "Check and confirm" in text_of(upload(10, "Ans,11,Bep"))


def test_a_newcomer_does_not_get_a_number_that_is_taken(upload, answer):
    answer(upload(3, "Kees Kluut,11,Bep"), "member")
    assert player("Kluut").federation_number is None


def test_a_known_name_with_another_number_says_so(upload):
    assert "The federation number of Jan de Wulp is 11, not 111." in text_of(upload(3, "Jan de Wulp,111,Bep"))


def test_a_new_number_beside_two_names_is_a_question(upload, answer):
    asked = upload(3, "Kees Kluut,50,Bep", "Cor,50,Ans")
    assert "Federation number 50 stands beside both Kees Kluut and Cor." in text_of(asked)
    answer(asked, "", player("Cor").id, add_players="on", just_once=True)
    assert (player("Kluut").federation_number, player("Cor").federation_number) == (50, None)


def test_a_new_guest_in_a_result_who_is_very_like_a_member_is_a_question(committee, upload, answer):
    asked = submit(committee, upload(3, "Mies Gruto,,Bep"), add_players="on")
    assert "Do you mean Mies Grutto?" in text_of(asked)
    assert "Someone else: add as a guest" in text_of(asked)
    answer(asked, "guest")
    assert player("Gruto").is_guest


@pytest.fixture
def evening(competition):
    return evening_in(competition)


@pytest.fixture
def add_guest(committee, evening):
    def add_guest(name, **fields):
        typed = {"name": name, "start_value": "70", **fields}
        data = {"guest": ""} | {f"guest-{field}": value for field, value in typed.items()}
        return committee.post(f"/en/admin/avond/{evening.id}/aanwezig/", data, follow=True)

    return add_guest


def test_a_guest_at_the_desk_may_turn_out_to_be_a_member_who_keeps_their_ranking(add_guest, evening):
    assert "The name Mies Gruto is very like Mies Grutto." in text_of(add_guest("Mies Gruto"))
    add_guest("Mies Gruto", asked_about="Mies Gruto", meant=player("Grutto").id)
    assert (Proposal(evening).singles, Player.objects.count()) == ([player("Grutto")], 5)
    assert not player("Grutto").start_values.exists()


def test_a_guest_at_the_desk_is_added_once_the_committee_says_it_is_someone_else(add_guest, evening):
    assert "is very like Jan de Wulp" in text_of(add_guest("Jan de Welp", asked_about="Mies Gruto", meant="new"))
    add_guest("Jan de Welp", asked_about="Jan de Welp", meant="new")
    assert (Proposal(evening).singles, player("Welp").is_guest) == ([player("Welp")], True)


def test_numbered_guests_at_the_desk_are_not_each_others_misspellings(add_guest):
    add_guest("Invaller 1")
    add_guest("Invaller 2")
    assert Player.objects.filter(is_guest=True).count() == 2
