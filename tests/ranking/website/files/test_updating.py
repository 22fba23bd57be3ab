"""A folder that is brought up to date holds exactly what a new one would."""

import re
from io import BytesIO

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from PIL import Image

from club.models import Club, Player, Season, TableResult
from club.services.logo import prepared_logo, set_logo
from club.services.transactions import write_transaction
from ranking.models import Standing
from ranking.services.calendar.seasons import close_season, reopen_season, save_ruleset
from ranking.services.players.merging import merge_players
from ranking.services.players.privacy import erase_player, hide_name
from ranking.services.recalculation.rebuild import rebuild
from ranking.website.files import inputs, pages, parts
from ranking.website.files.rendering import Rendering, Site
from ranking.website.files.writing import write_site
from tests.board_club import made_up_boards
from tests.helpers import command, play, player
from tests.plain_files import NOW, all_text, dead_links, exported, files_in, play_evening, set_today, two_seasons
from tests.stored_boards import play_boards


@pytest.fixture
def folder(competition, tmp_path, monkeypatch):
    set_today(monkeypatch, "2025-09-25")
    # These take most of the time, and are made again after every write whatever it was.
    monkeypatch.setattr(pages, "entrances", lambda *_, **__: [])
    monkeypatch.setattr(
        parts.CompetitionPlan, "present", lambda self: pages.of_recent_seasons(self.competition, self.recent)
    )
    two_seasons(competition)
    write_site(tmp_path / "site")
    return tmp_path / "site"


@pytest.fixture
def updated(folder, tmp_path_factory):
    """Brings the folder up to date, checks it against a new one, and returns the names of the files that changed."""

    def updated():
        before, after = files_in(folder), exported(folder)
        fresh = exported(tmp_path_factory.mktemp("fresh"))
        assert [name for name in {*after, *fresh} if after.get(name) != fresh.get(name)] == []
        assert dead_links(after) == []
        return {name for name in {*before, *after} if before.get(name) != after.get(name)}

    return updated


@write_transaction()
def change(rows, **values):
    rows.update(**values)


def pages_made(folder):
    totals = [0]
    write_site(folder, lambda _done, total: totals.append(total))
    return totals[-1]


def test_players_who_are_hidden_renamed_merged_or_erased(folder, updated):
    hide_name(player("Zuida3"), True)
    change(Player.objects.filter(surname="IJzermän"), surname="Staal")
    assert updated()
    merge_players(player("Noorda4"), player("Staal"))
    erase_player(player("Zuida4"))
    assert updated()
    assert re.findall("Zuida3|IJzermän|Staal|Zuida4", all_text(files_in(folder))) == []


def test_corrections_of_an_old_season_and_of_a_board(competition, updated):
    close_season(Season.objects.get(year=2023))
    change(TableResult.objects.filter(board=1, table=1), lead="")
    assert f"{NOW}/uitslagen/2025-09-23/lijn-a-spel-1.html" in updated()
    reopen_season(Season.objects.get(year=2023))
    play_evening(competition, "2023-09-12", first=30, replace=True)
    assert f"{NOW}/spelerrankings/2025-09-02.html" in updated()


def test_a_new_look_and_a_new_version(folder, updated, monkeypatch):
    Image.new("RGB", (80, 80), "navy").save(picture := BytesIO(), "PNG")
    set_logo(prepared_logo("logo.png", picture.getvalue()))
    change(Club.objects, name="De Slem", colour="#7a1030")
    changed = updated()
    assert {name for name in files_in(folder) if name.endswith(".html")} <= changed
    assert {name.rpartition(".")[2] for name in changed if name.startswith("opmaak/")} > {"css"}

    for module in (inputs, parts):
        monkeypatch.setattr(module, "program_version", lambda: "the next")
    assert pages_made(folder) == len(Site(parts.site_parts()).pages)


@pytest.mark.django_db(transaction=True)
def test_a_rebuild_a_setting_and_a_restore(folder, updated, tmp_path, settings):
    settings.DATA_DIR, at_first = tmp_path, files_in(folder)
    command("backup", tmp_path / "club.zip")
    change(Standing.objects.filter(date="2025-09-02"), ranking=12)
    assert exported(folder) != at_first
    rebuild()
    assert exported(folder) == at_first

    ruleset = Season.objects.get(year=2023).ruleset
    ruleset.window = 3
    save_ruleset(ruleset)
    assert updated()
    command("restore", tmp_path / "club.zip")
    assert exported(folder) == at_first


def test_a_week_later_the_earlier_evenings_are_not_made_again(competition, folder, updated, monkeypatch):
    with CaptureQueriesContext(connection) as queries:
        assert pages_made(folder) == 0
    assert len(queries) <= 2

    set_today(monkeypatch, "2025-10-01")
    play(competition, "2025-09-30", "A Noorda1 Zuida1 45", "A Noorda2 Zuida2 50", "A Nieuw Gast 55")
    made, make = [], Rendering.files
    monkeypatch.setattr(Rendering, "files", lambda self: made.append(self.part.name.partition(" ")[2]) or make(self))
    write_site(folder)
    assert set(made) == {"2025-09-23", "2025-09-23 pairs", "2025-09-30", "2025-09-30 pairs", ""}
    assert not updated()


def test_a_season_makes_way_once_the_next_has_settled(competition, folder, updated, monkeypatch):
    monkeypatch.setattr(parts, "EVENINGS_TO_SETTLE", 2)
    scorecard, ranking = f"{NOW}/uitslagen/2025-09-23/paar-a1.html", f"{NOW}/spelerrankings/2025-09-02.html"
    set_today(monkeypatch, "2026-09-10")
    play_boards(competition, "2026-09-01", made_up_boards(pairs=4, boards_per_round=1))
    assert updated()
    assert {scorecard, ranking} <= files_in(folder).keys()
    play_evening(competition, "2026-09-08")
    assert {scorecard, ranking} <= updated() - files_in(folder).keys()


def test_old_boards_make_way_for_new_ones(competition, folder, updated, monkeypatch):
    monkeypatch.setattr(parts, "EVENINGS_TO_SETTLE", 1)
    monkeypatch.setattr(parts, "MOST_TABLE_RESULTS", 10)
    play_boards(competition, "2025-09-24", made_up_boards(pairs=4, boards_per_round=1))
    assert updated()
    assert {name.split("/")[-2] for name in files_in(folder) if "paar-" in name} == {"2025-09-24"}


def test_pages_of_the_past_read_no_table_whose_changes_would_go_unnoticed(competition, monkeypatch):
    def tables_read_by(action):
        with CaptureQueriesContext(connection) as queries:
            action()
        return {table for query in queries for table in re.findall(r'(?:FROM|JOIN) "(\w+)"', query["sql"])}

    set_today(monkeypatch, "2025-09-25")
    two_seasons(competition)
    site = Site(every_part := parts.site_parts())
    shown = tables_read_by(lambda: [list(Rendering(site, part).files()) for part in every_part[:-1]])
    assert shown - tables_read_by(parts.site_parts) == set()
