"""Undoing or removing a result also takes back what came in with it, or says what it cannot."""

import datetime
from decimal import Decimal

import pytest
from django.apps import apps
from django.db import transaction
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st

from club.formats.members import read_members
from club.formats.records import Person, ResultRow
from club.models import Evening, Holiday, Participation, Player, ResultImport, Score, Season, Spelling
from club.services.name_questions import NEW_GUEST, OpenQuestions
from ranking.models import Series, StartValue
from ranking.services.calendar.evenings import delete_evening, remove_result, save_evening, save_excuse
from ranking.services.calendar.planning import evening_on
from ranking.services.calendar.series import save_entry, save_series
from ranking.services.players.member_import import import_members
from ranking.services.players.membership import save_player
from ranking.services.players.merging import merge_players
from ranking.services.players.start_values import save_start_value
from ranking.services.results.recording import preview_results, record_results
from ranking.services.results.submission import ResultFile, Submission
from ranking.services.results.undoing import undo_import
from tests.helpers import command, day, play, player, rankings
from tests.told import warnings_of

MEMBERS = "Naam;Partner;Startwaarde\nAns;Bep;90\nBep;Ans;80\nCor;Dik;70\n"
VIEWER = "1  Ans  90,00  90 90 90 90 90 90\n2  Els  70,00  70 70 70 70 70 70\n"
NUMBERS = {"Ans": 11, "Bep": 12, "Cor": 13, "Dik": 14, "Els": 15, "Guus": 16}
DATES = ["2022-09-06", "2024-09-03", "2024-09-10", "2024-09-17", "2025-09-02"]

ENTRIES = st.fixed_dictionaries(
    {
        "dates": st.lists(st.sampled_from(DATES), min_size=1, max_size=3, unique=True),
        "names": st.permutations(list(NUMBERS)).map(lambda names: names[:4]),
        "numbered": st.sets(st.sampled_from(list(NUMBERS))),
        "misspelt": st.sets(st.sampled_from(list(NUMBERS)), max_size=2),
        "line": st.sampled_from("AB"),
        "score": st.sampled_from([40, 50, 65]),
        "counts": st.booleans(),
    }
)
PREPARATIONS = st.sampled_from(["members", "viewer", "planned evening", "series", "excuse"])


def move_in(competition, text):
    import_members(competition, read_members(text.encode()), "")


def enter(competition, dates, names, numbered=(), misspelt=(), line="A", score=50, counts=True):
    """Upload a file, and answer its questions: a misspelt name is the player meant, any other a new guest."""
    known = {each.name: each.id for each in Player.objects.all()}
    people = [
        Person(f"Mevrouw {name}") if name in known and name in misspelt
        else Person(name, NUMBERS[name] if name in numbered else None)
        for name in names
    ]  # fmt: skip
    pairs = [(tuple(people[:2]), score), (tuple(people[2:]), 100 - score)]
    rows = [
        ResultRow(2 * index + position + 1, pair, Decimal(value), line, day(date))
        for index, date in enumerate(dates)
        for position, (pair, value) in enumerate(pairs)
    ]
    options = {"whole_evening": True, "counts": counts, "originals": [("uitslag.csv", b"")], "answers": {}}
    try:
        preview_results(competition, Submission([ResultFile("", rows)], **options))
    except OpenQuestions as asked:
        options["answers"] = {
            each.key: str(known.get(each.name.removeprefix("Mevrouw "), NEW_GUEST)) for each in asked.questions
        }
    record_results(competition, Submission([ResultFile("", rows)], **options))
    return ResultImport.objects.latest("id")


def prepare(competition, step):
    if step in ("members", "viewer"):
        move_in(competition, MEMBERS if step == "members" else VIEWER)
    elif step == "excuse" and (participation := Participation.objects.first()):
        participation.excuse = "ziek"
        save_excuse(participation)
    elif step == "planned evening":
        evening_on(competition, day("2024-09-10"))
    elif step == "series":
        evening_on(competition, day("2024-09-17"))
        save_series(Series(competition=competition, name="Herfst", starts_on=day("2024-09-10")))


def every_table():
    """All but the log and the revisions. Rows that are written anew are known by what they say, not by their id."""
    scores = {each.id: sorted(each.participations.values_list("player", "evening")) for each in Score.objects.all()}
    rewritten = {"Score", "Participation", "Standing", "LineSummary", "PurseMove"}
    tables = {}
    for model in apps.get_models(include_auto_created=True):
        if model._meta.app_label in ("club", "ranking") and model.__name__ not in ("ChangeRecord", "Club"):
            rows = list(model.objects.values())
            for row in rows:
                row.pop("revision", None)
                row.pop("id" if model.__name__ in rewritten else "", None)
                if "score_id" in row:
                    row["score_id"] = scores[row["score_id"]]
                if "content" in row:
                    row["content"] = bytes(row["content"])
            tables[model.__name__] = sorted(map(repr, rows))
    return tables


@settings(max_examples=20, phases=[Phase.generate], suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(history=st.lists(PREPARATIONS | ENTRIES, max_size=4), entries=st.lists(ENTRIES, min_size=1, max_size=2))
def test_any_entry_and_then_its_undo_leaves_every_table_as_it_was(competition, history, entries):
    with transaction.atomic():
        for step in history:
            prepare(competition, step) if isinstance(step, str) else enter(competition, **step)
        steps = [(every_table(), enter(competition, **entry)) for entry in entries]
        for before, source in reversed(steps):
            assert warnings_of(undo_import, source) == ""
            undo_import(source)
            assert every_table() == before
        transaction.set_rollback(True)


def test_undoing_a_first_upload_gives_moved_in_members_their_date_and_their_place_back(competition):
    move_in(competition, MEMBERS)
    move_in(competition, VIEWER)
    before = every_table()
    undo_import(enter(competition, ["2019-09-03"], ["Ans", "Bep", "Cor", "Guus"]))
    assert (every_table(), rankings(competition)) == (before, {"Ans": "90.00", "Els": "70.00"})


def test_the_wrong_file_can_be_undone_after_the_right_one_is_in(competition):
    move_in(competition, VIEWER)
    before = every_table()
    wrong = enter(competition, ["2019-09-03"], ["Ans", "Bep", "Cor", "Guus"])
    right = enter(competition, ["2024-09-03"], ["Ans", "Bep", "Cor", "Dik"])
    assert "Bep, Cor came with this result but stay" in warnings_of(undo_import, wrong)
    undo_import(wrong)
    assert {each.date for each in StartValue.objects.all()} == {day("2024-09-03")}
    assert (rankings(competition)["Els"], Season.objects.filter(year=2019).exists()) == ("70.00", False)
    undo_import(right)
    assert every_table() == before


def test_numbers_from_the_wrong_file_do_not_swap_two_players_in_the_right_one(competition):
    def upload(first_number, second_number):
        pairs = [(Person("Ans", first_number), Person("Bep")), (Person("Cor", second_number), Person("Dik"))]
        rows = [ResultRow(n, pair, Decimal(80 - 20 * n), "A", day("2024-09-03")) for n, pair in enumerate(pairs, 1)]
        record_results(competition, Submission([ResultFile("", rows)]))

    move_in(competition, MEMBERS)
    upload(13, 11)
    undo_import(ResultImport.objects.get())
    upload(11, 13)
    assert (player("Ans").federation_number, player("Ans").participations.get().score.value) == (11, 60)


def test_a_number_that_was_corrected_or_confirmed_since_stays(competition):
    move_in(competition, MEMBERS)
    source = enter(competition, ["2024-09-03"], ["Ans", "Bep", "Cor", "Dik"], numbered=NUMBERS)
    ans, cor = player("Ans"), player("Cor")
    ans.federation_number, cor.email = 99, "cor@example.org"
    save_player(ans)
    save_player(cor)
    move_in(competition, "Naam;NBB-nummer\nBep;12\nDik;\n")
    undo_import(source)
    assert [each.federation_number for each in Player.objects.all()] == [99, 12, None, None]


def test_a_name_and_number_that_a_merge_handed_on_go_with_their_file(competition):
    move_in(competition, MEMBERS)
    source = enter(competition, ["2024-09-03"], ["Guus", "Bep", "Cor", "Dik"], numbered=["Guus"])
    merge_players(player("Ans"), player("Guus"))
    undo_import(source)
    assert (player("Ans").federation_number, Spelling.objects.count()) == (None, 0)


def plan_a_holiday(competition):
    Holiday.objects.create(player=player("Guus"), starts_on=day("2024-10-01"), ends_on=day("2024-10-08"))


def give_a_later_start_value(competition):
    save_start_value(StartValue(competition=competition, player=player("Ans"), date=day("2025-09-01"), value=75))


@pytest.mark.parametrize(
    ("meanwhile", "warning"),
    [
        (plan_a_holiday, "Guus came with this result but stays"),
        (give_a_later_start_value, "of Ans keep the date 3 September 2024"),
        (lambda competition: evening_on(competition, day("2024-09-10")), "Season 2024-2025 came with this result, but"),
        (lambda competition: command("rules", "--season", "2024-2025", "window=4"), "with the settings that it was"),
    ],
)
def test_an_undo_says_beforehand_what_it_cannot_put_back(competition, meanwhile, warning):
    move_in(competition, MEMBERS)
    source = enter(competition, ["2024-09-03"], ["Ans", "Bep", "Cor", "Guus"])
    meanwhile(competition)
    assert warning in warnings_of(undo_import, source)


def test_an_undo_says_so_when_it_drops_groups_that_the_committee_has_changed(competition):
    move_in(competition, MEMBERS)
    prepare(competition, "series")
    enter(competition, ["2024-09-03"], ["Ans", "Bep", "Cor", "Dik"])
    source = enter(competition, ["2024-09-17"], ["Ans", "Bep", "Cor", "Dik"])
    entry = Series.objects.get().entries.first()
    entry.group = 3
    save_entry(entry)
    assert "The groups of Herfst are made anew" in warnings_of(undo_import, source)


def test_an_import_of_the_released_version_is_undone_with_a_word_about_its_numbers(competition):
    move_in(competition, MEMBERS)
    before = list(StartValue.objects.values()), list(Season.objects.all())
    source = enter(competition, ["2019-09-03"], ["Ans", "Bep", "Cor", "Guus"], numbered=["Ans"])
    ResultImport.objects.update(numbered_players=None, moved_in=None)
    assert "did not note which federation numbers" in warnings_of(undo_import, source)
    undo_import(source)
    assert (list(StartValue.objects.values()), list(Season.objects.all())) == before
    assert (player("Ans").federation_number, Player.objects.count(), Score.objects.count()) == (11, 4, 0)


def test_removing_a_result_takes_its_players_spellings_and_numbers_along(competition):
    move_in(competition, MEMBERS)
    before = every_table()
    enter(competition, ["2024-09-03"], ["Ans", "Bep", "Cor", "Guus"], numbered=["Ans"], misspelt=["Bep"])
    enter(competition, ["2024-09-03"], ["Ans", "Bep", "Cor", "Els"])
    assert "are in no other, go too: Els, Guus." in warnings_of(remove_result, Evening.objects.get())
    remove_result(Evening.objects.get())
    delete_evening(Evening.objects.get())
    after = every_table()
    for table in ("Player", "Spelling", "StartValue", "RegularPair", "Competition", "ResultImport", "KeptFile"):
        assert after[table] == before[table]


def test_removing_a_first_result_says_that_the_members_keep_the_evenings_date(competition):
    move_in(competition, MEMBERS)
    enter(competition, ["2019-09-03"], ["Ans", "Bep", "Cor", "Guus"])
    assert "start values and pairs keep its date" in warnings_of(remove_result, Evening.objects.get())
    enter(competition, ["2019-09-10"], ["Ans", "Bep", "Cor", "Guus"])
    assert "keep its date" not in warnings_of(remove_result, Evening.objects.last())


def test_removing_one_evening_of_an_archive_takes_only_the_players_of_that_evening(competition):
    enter(competition, ["2024-09-03", "2024-09-10"], ["Ans", "Bep", "Cor", "Dik"])
    play(competition, "2024-09-10", "B Els Guus 50")
    remove_result(Evening.objects.last())
    assert [each.name for each in Player.objects.all()] == ["Ans", "Bep", "Cor", "Dik"]
    remove_result(Evening.objects.first())
    assert not Player.objects.exists()


def test_members_follow_a_first_evening_whose_date_is_corrected(competition):
    move_in(competition, VIEWER)
    evening = evening_on(competition, day("2019-09-03"))
    evening.date = datetime.date(2024, 9, 3)
    save_evening(evening)
    assert {each.date for each in StartValue.objects.all()} == {evening.date}
