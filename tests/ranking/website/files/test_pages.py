import re

import pytest
from django.core.cache import caches

from club.models import Competition
from ranking.queries.schedule import next_evening
from ranking.services.lineups.publishing import publish
from ranking.services.players.privacy import hide_name
from ranking.web.file_names import file_for
from tests.board_club import made_up_boards
from tests.factories import CompetitionFactory
from tests.helpers import play, player, text_of
from tests.lineup_club import evening_in, make_pairs
from tests.plain_files import NOW, OLD, all_text, dead_links, exported, links_on, play_evening, set_today, two_seasons
from tests.stored_boards import draft_boards, play_boards
from tests.trio_club import make_trio


@pytest.fixture(autouse=True)
def today(monkeypatch):
    set_today(monkeypatch, "2025-09-25")


def test_the_files_hold_the_viewer_with_working_links_and_nothing_private(competition, client, tmp_path, settings):
    two_seasons(competition)
    hide_name(player("Zuida1"), True)
    client.get("/uitslagen/")
    kept = dict(caches["pages"]._cache)
    settings.ALLOWED_HOSTS, settings.SECURE_SSL_REDIRECT, settings.SITE_URL = [], True, "https://server.example.org"
    files, one, other = exported(tmp_path), player("Noorda1").id, player("Zuida1").id

    assert dead_links(files) == []
    assert all(re.fullmatch(r"[-/a-z0-9]{1,120}\.[a-z]+", name) for name in files)
    assert re.findall("Zuida1|/admin/|/mijn/|server.example.org|Afmelden", all_text(files)) == []
    assert f"Anoniem {other}" in files["spelerrankings/index.html"].decode()
    assert "Player rankings" in files["en/spelerrankings/index.html"].decode()
    assert dict(caches["pages"]._cache) == kept

    evening, own_page = f"{NOW}/uitslagen/2025-09-23", f"competitie/dinsdag/speler/{one}.html"
    pair_page = f"competitie/dinsdag/paar/{min(one, other)}-{max(one, other)}.html"
    assert {f"{evening}/paar-a1.html", pair_page, "uitslagen/spellen-2025-09-23.pbn"} <= links_on(
        files, "uitslagen/index.html"
    )
    assert {f"{evening}/lijn-a-spel-2.html#paar-A1", f"{pair_page}#avond-2025-09-23"} <= links_on(
        files, f"{evening}/paar-a1.html"
    )
    assert '<figure class="deal' in files[f"{evening}/lijn-a-spel-2.html"].decode()
    assert f"{NOW}/spelerrankings/2025-09-02.html" in links_on(files, "spelerrankings/index.html")
    assert f"{OLD}/competities/reeks-{competition.series.get().id}.html" in links_on(files, "archief/index.html")

    old_result = f"{OLD}/uitslagen/2023-09-05/index.html"
    assert "Noorda2 & IJzermän 40,00" in text_of(files[old_result].decode())
    assert not [link for link in links_on(files, old_result) if "/paar/" in link]
    assert own_page in links_on(files, f"{OLD}/spelerrankings/index.html")
    assert "Andere avond" not in files[f"{OLD}/spelerrankings/index.html"].decode()


def test_a_line_up_a_trio_and_a_second_competition_have_their_pages(competition, tmp_path):
    make_pairs(competition, 8)
    trio = "-".join(str(each.id) for each in make_trio(competition))
    publish(evening_in(competition, weeks=1))
    play(CompetitionFactory(name="Middag", slug="Middag", shows_purse=False), "2025-09-03", "A An Bo 55", "A Co Do 45")
    files = exported(tmp_path)

    assert dead_links(files) == []
    assert f"competitie/dinsdag/trio/{trio}.html" in files
    lineup = f"{NOW}/indeling/{next_evening(competition).date}"
    assert {f"{lineup}-op-naam.html", f"{lineup}-gidsbriefjes.html"} <= links_on(files, "indeling/index.html")
    assert "Beamer" not in files["indeling/index.html"].decode()
    assert file_for("/competitie/Middag/uitslagen/") in links_on(files, "uitslagen/index.html")
    assert "DTSTART;VALUE=DATE:20251002" in files["competitie/dinsdag/speeldata.ics"].decode()
    assert "webcal" not in all_text(files)


def test_drafts_and_boards_that_a_line_has_yet_to_play_stay_out(competition, tmp_path, monkeypatch):
    draft_boards(play_evening(competition, "2025-09-18").evenings[0], made_up_boards(pairs=4, boards_per_round=1))
    competition.evenings.get().deals.all().delete()
    play_boards(competition, "2025-09-25", made_up_boards("AC", pairs=4, boards_per_round=1))
    assert not [name for name in exported(tmp_path) if re.search("paar-|lijn-|spellen", name)]

    set_today(monkeypatch, "2025-09-26")
    with_boards = {name.split("/")[-2] for name in exported(tmp_path) if re.search("paar-|lijn-", name)}
    assert with_boards == {"2025-09-25"}


def test_an_empty_club_has_a_site_too(db, tmp_path):
    files = exported(tmp_path)
    assert "nog niets te zien" in files["index.html"].decode()
    assert dead_links(files) == []
    assert not Competition.objects.exists()


@pytest.mark.parametrize(
    ("path", "file"),
    [
        ("/", "index.html"),
        ("/en/spelerrankings/", "en/spelerrankings/index.html"),
        ("/competitie/dinsdag/speler/12/", "competitie/dinsdag/speler/12.html"),
        (f"/{NOW}/indeling/2025-09-02-2/", f"{NOW}/indeling/2025-09-02-2.html"),
        (f"/{NOW}/uitslagen/2025-09-02/", f"{NOW}/uitslagen/2025-09-02/index.html"),
        (f"/{NOW}/uitslagen/2025-09-02/paar/A3NS/", f"{NOW}/uitslagen/2025-09-02/paar-a3ns.html"),
    ],
)
def test_a_page_keeps_its_file_name(path, file):
    assert file_for(path) == file


def test_competitions_get_folders_that_every_disk_can_have_and_tell_apart():
    slugs = ["avond", "Avond", "AVOND", "con", "x" * 60, "x" * 59]
    folders = {file_for(f"/competitie/{slug}/").split("/")[1] for slug in slugs}
    assert len(folders) == len(slugs)
    assert all(re.fullmatch("[-a-z0-9]{4,40}", folder) for folder in folders)
