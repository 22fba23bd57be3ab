import io
import json
import zipfile

import pytest
from django.apps import apps

from club.formats.downloads import write_xlsx
from club.models import Club, KeptFile, Participation, Player, Scoresheet
from club.services.scoresheets import store_draft
from ranking.models import Series
from ranking.services.calendar.evenings import save_excuse
from ranking.services.calendar.series import save_series
from ranking.services.lineups.publishing import publish
from ranking.services.results.undoing import undo_import
from ranking.viewer.urls import urlpatterns
from tests.board_club import made_up_boards
from tests.helpers import command, crawl, export, play, table_rows, text_of
from tests.lineup_club import evening_in, play_as_published
from tests.ranking.members.acting import away, link_of, press, say

SECRETS = ["Quirijn", "Aalscholver", "quirijn", "aalscholver", "geheim@", "7654321"]


@pytest.fixture
def hidden(competition, pairs, tmp_path):
    """Quirijn Aalscholver wins everything, so that every page has cause to name him."""
    details = {"first_name": "Quirijn", "surname": "Aalscholver", "email": "geheim@example.org"}
    player = pairs[1][0]
    vars(player).update(details, federation_number=7654321)
    player.save()
    for weeks, score in ((-2, 60), (-1, 70)):
        evening = evening_in(competition, weeks)
        rows = [f"{evening.date},A,{one},{other},{score if n == 1 else 50 - n}" for n, (one, other) in pairs.items()]
        (file := tmp_path / "uitslag.csv").write_text("\n".join(["date,line,player1,player2,score", *rows]))
        command("import_results", file)
    save_series(Series(competition=competition, name="Herfst", starts_on=evening.date))
    entrants = [f"{evening.date},Open,3,3,{each},{points}" for each, points in ((player, 9), ("Noord02", 0))]
    file.write_text("\n".join(["date,name,rounds,weight,player,points", *entrants]))
    command("import_tournaments", file)
    record = made_up_boards(pairs=2, boards_per_round=1)
    store_draft(evening, record, {each.id: [one.id for one in pairs[each.id.number]] for each in record.pairs})
    evening.scoresheets.update(state=Scoresheet.State.CONFIRMED)
    publish(evening_in(competition, 1))
    return player


def readable(response):
    if not response.content.startswith(b"PK"):
        return response.content.decode()
    with zipfile.ZipFile(io.BytesIO(response.content)) as workbook:
        return " ".join(workbook.read(part).decode() for part in workbook.namelist())


def test_a_hidden_name_is_on_no_public_page_or_download(hidden, client):
    assert "Aalscholver" in text_of(client.get("/spelerrankings/"))
    assert f"Anonymous {hidden.id}" in press(hidden, hide="yes")
    views, with_alias = set(), 0
    for url, response in crawl(client):
        content = readable(response)
        assert (response.status_code, [word for word in SECRETS if word in content]) == (200, []), url
        views.add(response.resolver_match.url_name)
        with_alias += f"Anoniem {hidden.id}" in content
    assert views >= {pattern.name for pattern in urlpatterns}
    assert with_alias > 50


def test_neither_searching_nor_sorting_gives_a_hidden_name_away(hidden, client):
    press(hidden, hide="yes")
    assert table_rows(client.get("/spelerrankings/?zoek=aal")) == []
    assert "Niemand gevonden" in text_of(client.get("/?zoek=aal"))
    assert table_rows(client.get("/spelerrankings/?sort=name"))[-1][1] == f"Anoniem {hidden.id}"


def test_the_committee_still_sees_a_hidden_name(hidden, committee):
    press(hidden, hide="yes")
    assert "Aalscholver" in text_of(committee.get("/admin/club/player/"))
    assert export("players")[0]["player"] == "Quirijn Aalscholver"


def test_no_public_page_changes_with_an_absence_or_shows_contact_details(competition, pairs, evening, client):
    play_as_published(publish(evening_in(competition, -1)).evening)
    Player.objects.update(email="geheim@example.org")

    def everything():
        pages = crawl(client, skip="^/en/")
        return {url: response.content for url, response in pages if "xlsx" not in url}

    before = everything()
    say(pairs[1][0], evening, "both_off")
    say(pairs[2][0], evening, "seeking_instead")
    away(pairs[3][0], evening.date, 14)
    assert everything() == before
    assert not any(b"geheim@" in page or b"Truus" in page for page in before.values())


def test_search_engines_are_asked_to_stay_away_unless_the_club_says_otherwise(hidden, client, admin_client):
    def asked_to_stay_away():
        return [
            "noindex" in client.get("/").content.decode(),
            "X-Robots-Tag" in client.get("/spelerrankings/?download=csv"),
            "Disallow: /\n" in client.get("/robots.txt").content.decode(),
            "noindex" in client.get(link_of(hidden)).content.decode(),
        ]

    assert asked_to_stay_away() == [True] * 4
    admin_client.post("/admin/club/club/1/change/", {"name": "Club", "allows_search_engines": "on"})
    assert (Club.get().allows_search_engines, asked_to_stay_away()) == (True, [False, False, False, True])


def test_the_export_has_what_is_stored_about_one_person(hidden, competition, committee):
    away(hidden, evening_in(competition, 1).date, 3)
    response = committee.get(f"/en/admin/leden/{hidden.id}/gegevens/")
    data = json.loads(response.content)
    assert (data["player"]["email"], [row["score"] for row in data["scores"]]) == (hidden.email, ["60.00", "70.00"])
    kinds = ["kept_files", "holidays", "notices", "tournaments", "series", "line_ups", "personal_link"]
    assert [len(data[kind]) for kind in kinds] == [2, 1, 1, 1, 1, 1, 1]
    assert hidden.link.token not in response.content.decode()


def figures():
    names = ("player", "player1", "player2", "name")
    return {
        what: sorted(
            str({key: sorted(row[key]) if key == "player_ids" else row[key] for key in row if key not in names})
            for row in export(what)
        )
        for what in ("results", "players", "pairs", "champions", "purse", "forecasts", "lineup")
    }


def everything_stored():
    rows = [row for model in apps.get_models() for row in model.objects.values_list()]
    return " ".join(str(bytes(value) if isinstance(value, memoryview) else value) for row in rows for value in row)


def test_erasing_a_person_leaves_no_trace_and_changes_no_figure(hidden, competition, pairs, committee):
    ill = hidden.participations.order_by("evening__date").first()
    ill.excuse = "hartklachten"
    save_excuse(ill)
    play(competition, str(ill.evening.date), "A Zuid01 Zuid02 55", "A Noord02 Noord03 45", replace=True)
    correction = competition.imports.last()
    say(hidden, evening_in(competition, 1), "off")
    form = {"first_name": "Quirijn", "surname": "Aalscholver", "email": hidden.email, "federation_number": 7654321}
    assert committee.post(f"/admin/club/player/{hidden.id}/change/", form).status_code == 302
    hidden.spellings.create(name="Q. Aalscholver")
    url, before = link_of(hidden), figures()
    assert all(word in everything_stored() for word in [*SECRETS, "hartklachten"])

    committee.post(f"/admin/leden/{hidden.id}/wissen/")
    assert [word for word in [*SECRETS, "hartklachten"] if word in everything_stored()] == []
    assert (figures(), committee.get(url).status_code) == (before, 404)
    undo_import(correction)
    assert Participation.objects.get(evening=ill.evening, player=hidden).excuse == "–"


@pytest.mark.parametrize(
    ("content", "goes"),
    [
        (b"Paar;Score\nNoord02 & Zuid02;50", False),
        (b"Paar;Score\nQuirijn Snip & Wim Aalscholver;50", False),
        (b"Paar;Score\nNoord02 & Zuid02 & AALSCHOLVER, QUIRIJN;50", True),
        (b"Paar;Score\nQuirijn & Wim Aalscholver;50", True),
        ("Wedstrijdleider: Quirijn Aalscholver\nPaar;Score\nNoord02 & Zuid02;50".encode("utf-16"), True),
        (write_xlsx(["Paar", "Score"], [["Kwirien Aal & Zuid02", 50]], "x"), True),
    ],
    ids=["others", "others with parts of the name", "third", "shared surname", "title", "other spelling"],
)
def test_erasure_takes_the_kept_files_that_name_the_person(hidden, competition, committee, content, goes):
    hidden.spellings.create(name="Kwirien Aal")
    play(competition, str(evening_in(competition, 0).date), "A Noord02 Zuid02 50")
    competition.imports.last().files.create(content=content)
    committee.post(f"/admin/leden/{hidden.id}/wissen/")
    assert KeptFile.objects.count() == (not goes)
