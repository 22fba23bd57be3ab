"""Every address that can write checks, warns and logs. A new one fails here until it is in `WRITES`."""

import re
from urllib.parse import urlsplit

import pytest
from django.contrib.auth.models import User
from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import resolve, reverse
from django.utils import translation

from club.models import ChangeRecord, Correction, Evening, Holiday, Participation, RegularPair, ResultImport, Tournament
from club.services.change_log import log_change
from ranking.models import ImportedMovement, Series, SeriesEntry, Standing, StartValue
from ranking.services.boards.deal_import import add_deals
from ranking.services.calendar.seasons import close_season, start_season
from ranking.services.hall.starting import start
from ranking.services.lineups.attendance_desk import pair_up
from ranking.services.lineups.publishing import publish
from ranking.services.players.membership import delete_pair
from ranking.services.sign_off.guests import ask_to_bring
from tests.board_club import made_up_boards
from tests.club.site.test_access import NOT_PAGES, addresses  # noqa: F401
from tests.deal_files import made_up_deals, pbn_of
from tests.factories import CompetitionFactory, PlayerFactory, UserFactory
from tests.forms import FormReader
from tests.helpers import facts, play, player, text_of
from tests.lineup_club import WEEK, evening_in
from tests.ranking.admin.director.directing import FOUR_SPADES, Director, level_boards, missing
from tests.ranking.members.acting import link_of
from tests.stored_boards import draft_boards, play_boards

# They take a form, and store nothing that a club would call its data.
STORE_NO_FACTS = {
    "login",
    "logout",
    "backup",
    "mail",
    "mail_setup",
    "site_address",
    "bridgemate",
    "website",
    "website_settings",
    "club_player_changelist",
    "table_cards",
}
# Nobody can have changed anything before the first account exists.
TRIED_ELSEWHERE = {"setup", "setup_restore"}
# A restore has a check of its own. The other two change a private file, and figures that follow from the facts.
TRIED_ELSEWHERE |= {"restore_backup", "second_place", "rebuild_figures"}
# What a table sends is checked against that table's own entries, not against the change log.
OWN_CHECKS = ("/admin/login/", "/tafel/")


class Club:
    """The club of `addresses`, which has played today, and short ways to its pages."""

    def __init__(self, competition, client):
        self.competition, self.client = competition, client
        self.played, self.next = competition.evenings.get(), evening_in(competition, 1)
        self.one, self.other = player("Noord01"), player("Zuid01")

    def page(self, name, *args):
        with translation.override("en"):
            return self.client.get(reverse(name, args=args))

    def add(self, model):
        return self.page(f"admin:{model}_add")

    def change(self, row):
        return self.page(f"admin:{row._meta.app_label}_{row._meta.model_name}_change", row.pk)

    def delete(self, row):
        return self.page(f"admin:{row._meta.app_label}_{row._meta.model_name}_delete", row.pk)


def file(text, name="lijst.csv"):
    return SimpleUploadedFile(name, text.encode())


def closed(club):
    close_season(club.played.season)
    return club.played.season_id


def without_pairs(club):
    for pair in RegularPair.objects.all():
        delete_pair(pair)
    for weeks in (1, 2):
        play(club.competition, str(club.played.date + weeks * WEEK), "A Noord01 Zuid01 50")
    return club.page("admin:adopt_pairs")


def with_line_b(club, **options):
    return play(club.competition, str(club.played.date), "B Ans Bep 45", "B Cor Dik 40", **options).evenings[0].id


def with_draft(club):
    draft_boards(club.next, level_boards(missing(1, "A1", "A6")))
    return club.next.id


def ready_to_start(club):
    """Six rounds take eight pairs."""
    for _pair in range(2):
        pair_up(club.next, PlayerFactory(), PlayerFactory())
    return publish(club.next).evening


def started(club):
    return start(ready_to_start(club)).evening_id


def with_boards(club):
    return Director(club.client, play_boards(club.competition, str(club.next.date), level_boards()))


def with_compared_lines(club):
    evening = play_boards(club.competition, str(club.next.date), made_up_boards("AB", 4, across=True))
    Evening.objects.filter(id=evening.id).update(across=False)
    return evening.id


def with_a_correction(club):
    director = with_boards(club)
    director.correct("play", overtricks=1)
    return director.open("undo_correction", Correction.objects.get(sheet__evening=club.next).id)


def without_a_table(club):
    director = with_boards(club)
    director.row().delete()
    return director.open("add_table_result", "A")


def approving_a_guest(club):
    ask_to_bring(club.one, club.next, "Ria Gastel", partner_stays_away=True)
    return club.page("guest_requests", club.next.id), {f"guest{club.one.guest_requests.get().id}": "approve"}


def two_people(club):
    return [PlayerFactory(surname=name).id for name in ("Aalbers", "Zwaan")]


def movement(club):
    return file(club.page("admin:download_movement", 8, 6).content.decode(), "acht.asc")


def with_a_deal(evening):
    add_deals(evening, made_up_deals(1))
    return evening


ADDED = {"board": 1, "north_south": "A1", "east_west": "A6", **FOUR_SPADES}
PASSWORDS = dict.fromkeys(["password1", "password2", "new_password1", "new_password2"], "ruiten-acht-negen")
RESULT = "line,player1,player2,score\nA,Noord01,Zuid01,70\nA,Noord02,Zuid02,30\n"
TOURNAMENT = "date,name,rounds,weight,player,points\n{0},Kerst,1,10,Noord01,3\n{0},Kerst,1,10,Noord02,0\n"

# For each address by name: the page that leads to it, and what the user fills in or presses there.
WRITES = {
    "act_for": lambda c: (c.page("act_for", c.one.id), {"evening": c.next.id, "kind": "off"}),
    "add_table_result": lambda c: (without_a_table(c), {f"add-{name}": value for name, value in ADDED.items()}),
    "adopt_pairs": lambda c: (without_pairs(c), {}),
    "auth_user_add": lambda c: (c.add("auth_user"), {"username": "bep", **PASSWORDS}),
    "auth_user_change": lambda c: (c.change(UserFactory()), {"first_name": "Bep"}),
    "auth_user_delete": lambda c: (c.delete(UserFactory()), {}),
    "auth_user_password_change": lambda c: (c.page("admin:auth_user_password_change", UserFactory().id), PASSWORDS),
    "close_season": lambda c: (c.page("admin:close_season", c.played.season_id), {}),
    "club_club_change": lambda c: (c.page("admin:club_club_change", 1), {"name": "De Slag"}),
    "club_competition_add": lambda c: (c.add("club_competition"), {"name": "Vrijdag", "slug": "vrijdag"}),
    "club_competition_change": lambda c: (c.change(c.competition), {"weekday": 3}),
    "club_competition_delete": lambda c: (c.delete(CompetitionFactory(name="Vrijdag")), {}),
    "club_evening_add": lambda c: (c.add("club_evening"), {"date": c.next.date + WEEK}),
    "club_evening_change": lambda c: (c.change(c.played), {"counts": None}),
    "club_evening_delete": lambda c: (c.delete(c.next), {}),
    "club_holiday_add": lambda c: (
        c.add("club_holiday"),
        {"player": c.other.id, "starts_on": c.next.date, "ends_on": c.next.date},
    ),
    "club_holiday_change": lambda c: (c.change(Holiday.objects.get()), {"ends_on": c.next.date}),
    "club_holiday_delete": lambda c: (c.delete(Holiday.objects.get()), {}),
    "club_participation_change": lambda c: (c.change(Participation.objects.first()), {"excuse": "griep"}),
    "club_player_add": lambda c: (c.add("club_player"), {"surname": "Nieuw"}),
    "club_player_change": lambda c: (c.change(c.one), {"left_on": c.next.date}),
    "club_player_delete": lambda c: (c.delete(PlayerFactory()), {}),
    "club_regularpair_add": lambda c: (
        c.add("club_regularpair"),
        dict(zip(["player1", "player2"], two_people(c), strict=True)),
    ),
    "club_regularpair_change": lambda c: (c.change(RegularPair.objects.first()), {"ends_on": c.next.date}),
    "club_regularpair_delete": lambda c: (c.delete(RegularPair.objects.first()), {}),
    "club_season_add": lambda c: (c.add("club_season"), {}),
    "club_season_change": lambda c: (c.change(c.played.season), {"ruleset-0-window": 2}),
    "club_season_delete": lambda c: (c.delete(start_season(c.competition, c.next.season.year + 2)), {}),
    "club_tournament_add": lambda c: (
        c.add("club_tournament"),
        {"date": c.played.date, "name": "Kerst", "rounds": 1, "entrants": "Noord01 3\nNoord02 0"},
    ),
    "club_tournament_change": lambda c: (c.change(Tournament.objects.get()), {"entrants": "Noord01 0\nZuid01 3"}),
    "club_tournament_delete": lambda c: (c.delete(Tournament.objects.get()), {}),
    "compare_within_lines": lambda c: (c.page("compare_within_lines", with_compared_lines(c)), {}),
    "confirm_draft": lambda c: (page := c.page("confirm_draft", with_draft(c)), {"confirm": pressed(page, "confirm")}),
    "correct_pair": lambda c: (
        with_boards(c).open_pair(1),
        {"form": "penalty", "penalty-penalty": 2, "penalty-reason": "te laat"},
    ),
    "correct_table_result": lambda c: (with_boards(c).open_result(), {"form": "play", "play-overtricks": 1}),
    "director_meeting": lambda c: (
        c.page("director_meeting", started(c), "A", 1, 1),
        {"form": "skipped", "reset": None},
    ),
    "discard_draft": lambda c: (c.page("discard_draft", with_draft(c)), {}),
    "enter_result": lambda c: (c.page("enter_result", c.played.id), {"score": [70, 30, 50, 50, 50, 50]}),
    "erase_person": lambda c: (c.page("erase_person", c.one.id), {}),
    "evening_attendance": lambda c: (c.page("evening_attendance", c.next.id), {"absent": c.one.id}),
    "evening_boards": lambda c: (c.page("evening_boards", with_draft(c)), {}),
    "evening_lineup": lambda c: (c.page("evening_lineup", c.next.id), {"split": "4/2"}),
    "evening_play": lambda c: (c.page("evening_play", ready_to_start(c).id), {}),
    "evening_publish": lambda c: (page := c.page("evening_publish", c.next.id), {"publish": pressed(page, "publish")}),
    "evening_result": lambda c: (
        c.page("evening_result", c.played.id),
        {"excuse": "", "excuse-who": f"{c.one.id} {c.other.id}", "excuse-reason": "griep"},
    ),
    "guest_requests": approving_a_guest,
    "evening_slams": lambda c: (
        c.page("evening_slams", with_line_b(c)),
        {"pair": f"{player('Ans').id} {player('Bep').id}", "contract": "6S"},
    ),
    "import_members": lambda c: (c.page("import_members"), {"upload": file("naam;startwaarde\nNoord01;55\n")}),
    "import_tournaments": lambda c: (
        c.page("admin:import_tournaments"),
        {"upload": file(TOURNAMENT.format(c.played.date))},
    ),
    "mark_across": lambda c: (c.page("mark_across", with_line_b(c)), {}),
    "member": lambda c: (c.client.get(link_of(c.one)), {"hide": "yes"}),
    "member_guest": lambda c: (c.client.get(f"{link_of(c.one)}{c.next.id}/gast/"), {"name": "Ria Gastel"}),
    "merge_players": lambda c: (c.page("merge_players", c.one.id, PlayerFactory().id), {"keep": c.one.id}),
    "pair_absence": lambda c: (
        c.page("pair_absence", started(c)),
        {"absence-pair": "A1", "absence-first": 1, "absence-last": 2},
    ),
    "password_change": lambda c: (c.page("admin:password_change"), {"old_password": "password", **PASSWORDS}),
    "personal_links": lambda c: (c.page("personal_links"), {"print": ""}),
    "plan_season": lambda c: (c.page("plan_season", c.competition.id), {"day": c.next.date + WEEK}),
    "ranking_importedmovement_change": lambda c: (c.change(ImportedMovement.objects.get()), {"name": "Eigen"}),
    "ranking_importedmovement_changelist": lambda c: (
        c.page("admin:ranking_importedmovement_changelist"),
        {"uploads": movement(c)},
    ),
    "ranking_importedmovement_delete": lambda c: (c.delete(ImportedMovement.objects.get()), {}),
    "ranking_series_add": lambda c: (c.add("ranking_series"), {"name": "Lente", "starts_on": c.played.date}),
    "ranking_series_change": lambda c: (c.change(Series.objects.get()), {"groups": 2}),
    "ranking_series_delete": lambda c: (c.delete(Series.objects.get()), {}),
    "ranking_seriesentry_add": lambda c: (
        c.add("ranking_seriesentry"),
        {"series": Series.objects.get().id, "player1": c.one.id, "player2": PlayerFactory().id, "group": 1},
    ),
    "ranking_seriesentry_change": lambda c: (c.change(SeriesEntry.objects.first()), {"group": 2}),
    "ranking_seriesentry_delete": lambda c: (c.delete(SeriesEntry.objects.first()), {}),
    "ranking_startvalue_add": lambda c: (c.add("ranking_startvalue"), {"player": c.one.id, "value": 55}),
    "ranking_startvalue_change": lambda c: (c.change(StartValue.objects.first()), {"value": 55}),
    "ranking_startvalue_delete": lambda c: (c.delete(StartValue.objects.first()), {}),
    "remove_deals": lambda c: (c.page("remove_deals", with_a_deal(c.next).id), {}),
    "remove_result": lambda c: (c.page("remove_result", c.played.id), {}),
    "reopen_season": lambda c: (c.page("admin:reopen_season", closed(c)), {}),
    "season_example": lambda c: (c.page("admin:season_example", c.played.season_id, "percentage"), {}),
    "start_evening": lambda c: (c.page("plan_season", c.competition.id), {"date": c.next.date + WEEK}),
    "stop_result_mail": lambda c: (c.page("stop_result_mail", c.one.result_mail_wishes.get().stop_key), {}),
    "undo_correction": lambda c: (with_a_correction(c), {}),
    "undo_import": lambda c: (c.page("undo_import", ResultImport.objects.get().id), {}),
    "unmark_across": lambda c: (c.page("unmark_across", with_line_b(c, across=True)), {}),
    "upload_deals": lambda c: (c.page("upload_deals", c.next.id), {"upload": file(pbn_of(made_up_deals(1)))}),
    "upload_result": lambda c: (c.page("upload_result", c.next.id), {"uploads": file(RESULT)}),
    "withdraw_lineup": lambda c: (c.page("withdraw_lineup", publish(c.next).evening.id), {}),
}


def pressed(page, button):
    found = re.search(f'<button[^>]* name="{button}"(?: value="([^"]*)")?', page.content.decode())
    return found and (found[1] or "")


def carry_out(client, name, page, filled_in):
    """Send the form, and say yes to every preview and question. Returns the last page before anything was stored."""
    before, form = facts(), FormReader(page)
    # The home page offers to start an evening only when none is planned, so that form is borrowed from another page.
    action = page.request["PATH_INFO"].replace("plannen", "avond" if name == "start_evening" else "plannen")
    assert resolve_name(action) == name
    data = {field: value for field, value in (form.data | filled_in).items() if value is not None}
    for _question in range(3):
        answer = client.post(action, data, follow=True)
        confirm = pressed(answer, "confirm")
        is_asked = confirm is not None or "This is what will happen" in answer.content.decode()
        if facts() != before or not is_asked:
            return page, answer
        page, form = answer, FormReader(answer)
        action, data = form.action, form.data | ({} if confirm is None else {"confirm": confirm})
    pytest.fail("The questions do not end.")


def resolve_name(address):
    with translation.override("en" if address.startswith("/en/") else "nl"):
        return resolve(urlsplit(address).path).url_name


def last_rankings():
    return dict(Standing.objects.order_by("season__year", "id").values_list("player", "ranking"))


@pytest.fixture
def club(addresses, competition, admin_client):  # noqa: F811
    return Club(competition, admin_client)


@pytest.mark.parametrize("name", WRITES)
def test_a_write_is_refused_from_an_old_page_and_otherwise_shown_first_and_logged(club, name):
    page, filled_in = WRITES[name](club)
    before, rankings = facts(), last_rankings()
    log_change(restore := ChangeRecord(kind="restore"), [], [{"value": "club.zip"}])

    _asked, answer = carry_out(club.client, name, page, filled_in)
    assert facts() == before
    assert "since you opened this page" in text_of(answer)

    restore.delete()
    logged = ChangeRecord.objects.count()
    for upload in filled_in.values():
        getattr(upload, "seek", int)(0)
    asked, _answer = carry_out(club.client, name, page, filled_in)
    assert facts() != before
    assert ChangeRecord.objects.count() > logged
    assert ChangeRecord.objects.first().who in (User.objects.get(is_superuser=True).username, f"#{club.one.id}")
    if any(last_rankings().get(each) != rankings[each] for each in rankings):
        assert re.search(r"\d+ rankings? changes?", asked.content.decode())
    assert club.page("change_log").status_code == 200


def test_every_address_that_takes_a_form_is_in_the_frame_and_tried_above(club, addresses):  # noqa: F811
    takes_a_form, outside_the_frame = set(), []
    for address in (each for each in addresses if each not in NOT_PAGES and not each.startswith(OWN_CHECKS)):
        page = club.client.get(address)
        for tag, content in re.findall(
            r'(<form[^>]* method="post"[^>]*>)(.*?)</form>', page.text if "html" in page["Content-Type"] else "", re.S
        ):
            action = re.search(r'action="([^"]+)"', tag)
            # Django puts every list in a form, also one without actions.
            if 'id="changelist-form"' not in tag or 'name="action"' in content:
                takes_a_form.add(resolve_name(action[1] if action else address))
            assert 'name="last_seen"' in content, address
        if not hasattr(page.wsgi_request, "guard") and club.client.post(address).status_code not in (302, 405):
            outside_the_frame.append(address)
    assert outside_the_frame == []
    assert takes_a_form - {*WRITES, *STORE_NO_FACTS, *TRIED_ELSEWHERE} == set()
    assert len(takes_a_form) > 45
