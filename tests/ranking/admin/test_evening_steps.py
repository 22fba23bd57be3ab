import datetime
import re

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.utils import timezone

from club.formats.asc import read_movement
from club.models import Evening, Holiday, Player
from ranking.queries.lineups.lineup import published_lineup
from ranking.queries.schedule import weekly_days
from ranking.rules.movements import built_in_movement
from ranking.services.calendar.seasons import close_season
from ranking.services.lineups import attendance_desk, publishing
from ranking.web.addresses import evening_url
from tests.forms import FormReader, submit
from tests.helpers import export, play, table_rows, text_of
from tests.lineup_club import evening_in, make_pairs


@pytest.fixture
def pairs(competition):
    return make_pairs(competition, 20)


@pytest.fixture
def evening(competition, pairs):
    return evening_in(competition)


def step(evening, name):
    return f"/en/admin/avond/{evening.id}/{name}/"


def test_the_public_line_up_hides_absences_until_it_is_published(client, evening, pairs):
    before = client.get("/indeling/").content
    attendance_desk.mark(evening, pairs[1], is_coming=False)
    assert client.get("/indeling/").content == before
    assert len(table_rows(client.get("/indeling/"))) == 20
    assert "Noord" not in text_of(client.get(evening_url("lineup", evening) + "scherm/"))
    publishing.pin(evening, pairs[2], "B")
    publishing.publish(evening)
    rows = table_rows(client.get("/en/indeling/"))
    assert (len(rows), rows[10][1], rows[10][3]) == (19, "Noord02 & Zuid02 placed by the committee", "199.00 #1")


def test_the_printed_lists_agree_with_the_line_up(client, evening):
    pair = publishing.publish(evening).lines[1].seated[2]
    url, seat = evening_url("lineup", evening), pair.rounds[0]
    start = f"{seat.table} {'NS' if seat.north_south else 'EW'}"
    assert f"Zuid13 B3 table {start}" in text_of(client.get(f"{url}op-naam/"))
    assert f"3 Noord13 Zuid13 table {start}" in text_of(client.get(f"{url}scherm/"))
    card = f"B3 Noord13 Zuid13 Round Table Against Boards 1 {start} pair {seat.opponent} 5–8"
    assert card in text_of(client.get(f"{url}gidsbriefjes/"))


def test_the_start_list_has_federation_numbers_and_is_not_public(committee, evening):
    publishing.publish(evening)
    url = f"/admin/avond/{evening.id}/startlijst.csv"
    assert committee.get(url).content.decode().splitlines()[1] == "A;1;Noord01;1001;Zuid01;2001"
    committee.logout()
    assert committee.get(url).status_code == 302


def test_attendance_works_without_javascript(committee, evening, pairs):
    page = committee.post(step(evening, "aanwezig"), {"absent": f"{pairs[1][0].id}"}, follow=True)
    assert "19 pairs · 10 tables · sit-out 1 without a partner" in text_of(page)
    guest = {"guest": "", "guest-name": "Gerda Gast", "guest-partner": pairs[1][1].id, "guest-start_value": "7o"}
    refused = committee.post(step(evening, "aanwezig"), guest)
    assert (FormReader(refused).data["guest-name"], Player.objects.count()) == (["Gerda Gast"], 40)
    page = committee.post(step(evening, "aanwezig"), guest | {"guest-start_value": "70,5"}, follow=True)
    assert "20 pairs · 10 tables · no sit-out" in text_of(page)


def test_a_tap_that_splits_a_one_off_pair_says_that_a_second_tap_does_not_mend_it(committee, evening, pairs):
    attendance_desk.mark(evening, [pairs[1][1], pairs[2][1]], is_coming=False)
    attendance_desk.pair_up(evening, pairs[1][0], pairs[2][0])
    page = committee.post(step(evening, "aanwezig"), {"absent": pairs[2][0].id}, follow=True)
    assert "Noord01 & Noord02 are no longer a pair. To undo that, pair them up again." in text_of(page)


def test_a_pairs_holiday_is_noted_for_both(committee, evening, pairs):
    who = " ".join(str(player.id) for player in pairs[4])
    holiday = {"holiday": "", "holiday-who": who, "holiday-starts_on": evening.date, "holiday-ends_on": "2020-01-01"}
    assert "within a year after the first" in text_of(committee.post(step(evening, "aanwezig"), holiday))
    page = committee.post(step(evening, "aanwezig"), holiday | {"holiday-ends_on": evening.date}, follow=True)
    assert (Holiday.objects.count(), text_of(page).count("away until")) == (2, 2)


def test_a_split_chosen_from_a_stale_page_is_refused(committee, evening):
    mine, theirs = committee.get(step(evening, "indeling")), FormReader(committee.get(step(evening, "indeling"))).data
    assert "A 12 · B 8" in text_of(committee.post(mine.request["PATH_INFO"], theirs | {"split": "12/8"}, follow=True))
    refused = text_of(committee.post(mine.request["PATH_INFO"], theirs | {"typed_split": "8 12"}))
    assert re.search(r"you would have overwritten it.*\(line-up\): 12/8", refused)
    assert "A 12 · B 8" in refused


def test_the_result_form_has_the_line_up_and_a_line_can_wait(committee, evening):
    publishing.publish(evening)
    form = committee.get(step(evening, "uitslag/invoeren"))
    assert "Row 2: The score is missing" in text_of(submit(committee, form, score=["50"] + [""] * 19))
    submit(committee, submit(committee, form, score=["50"] * 10 + [""] * 10), confirm="")
    form = committee.get(step(evening, "uitslag/invoeren"))
    assert FormReader(form).data["score"] == ["50.00"] * 10 + [""] * 10
    submit(committee, submit(committee, form, score=["50"] * 20), confirm="")
    assert [row["line"] for row in export("results")] == ["A"] * 10 + ["B"] * 10


def test_a_cancelled_evening_is_hidden_and_gets_its_line_up_back(committee, evening):
    publishing.publish(evening)
    url = f"/en/admin/club/evening/{evening.id}/change/"
    assert "has been cancelled" in text_of(submit(committee, committee.get(url), cancelled="on"))
    assert "Provisional" in text_of(committee.get("/en/indeling/"))
    submit(committee, committee.get(url), cancelled=[])
    assert (Evening.objects.get().status, len(published_lineup(evening).seated)) == ("published", 20)


def test_a_season_is_planned_without_its_holidays(committee, competition):
    url = f"/en/admin/competitie/{competition.id}/plannen/?weekday=3&first_day=2025-12-10&last_day=2026-01-08"
    ticked = FormReader(committee.get(url)).data["day"]
    assert ticked == ["2025-12-11", "2025-12-18", "2026-01-08"]
    for _twice in range(2):
        committee.post(url, {"day": ticked[1:]})
    assert [str(evening.date) for evening in Evening.objects.all()] == ticked[1:]
    january = url.replace("2025-12-10", "2026-01-02").replace("2026-01-08", "2026-02-05")
    committee.post(january, {"day": ["2026-01-29"]})
    assert FormReader(committee.get(january)).data["day"] == ["2026-02-05"]


def test_after_closing_a_season_early_the_next_one_is_planned(committee, competition):
    play(competition, str(timezone.localdate()), "A Ans Bep 50")
    close_season(season := competition.seasons.get())
    for page in ("", f"competitie/{competition.id}/plannen/"):
        assert "closed season" not in text_of(submit(committee, committee.get(f"/en/admin/{page}")))
    assert competition.evenings.filter(season__year=season.year + 1).count() > 40


def test_holidays_that_move_with_easter_are_known():
    ascension = datetime.date(2026, 5, 14)
    assert weekly_days(3, ascension, ascension) == {ascension: "Ascension Day"}


def test_a_club_without_plans_starts_its_evening_from_the_home_page(committee, competition):
    page = submit(committee, committee.get("/en/admin/"))
    assert "There are no regular pairs yet" in text_of(page)
    assert Evening.objects.get().date.weekday() == competition.weekday
    for name in ("indeling", "publiceren", "uitslag"):
        assert "Attendance 2 Line-up 3 Publish 4 Result" in text_of(committee.get(step(Evening.objects.get(), name)))


def test_movements_download_and_import(committee):
    url = "/en/admin/ranking/importedmovement/"
    asc = committee.get(f"{url}14-6.asc").content
    assert read_movement(asc) == built_in_movement(14, 6)
    assert "Row 2" in text_of(committee.post(url, {"uploads": SimpleUploadedFile("x.asc", asc.replace(b"-", b"?", 1))}))
    page = committee.post(url, {"uploads": SimpleUploadedFile("Multiplex 14.asc", asc)}, follow=True)
    assert ["14", "Multiplex 14.asc Remove Multiplex 14 3 stationary pairs"] in table_rows(page)


def test_two_people_who_each_type_a_line_lose_neither(committee, evening):
    publishing.publish(evening)
    mine, theirs = (committee.get(step(evening, "uitslag/invoeren")) for _both in range(2))
    submit(committee, submit(committee, theirs, score=["50"] * 10 + [""] * 10), confirm="")
    preview = submit(committee, mine, score=[""] * 10 + ["50"] * 10)
    assert "The rows that you left alone have their change" in text_of(preview)
    submit(committee, preview, confirm="")
    assert len(export("results")) == 20


def test_an_unmended_late_change_shows_on_the_home_page(committee, evening, pairs):
    publishing.publish(evening)
    assert "Mend the line-up" not in text_of(committee.get("/en/admin/"))
    attendance_desk.mark(evening, pairs[1], is_coming=False)
    assert "Mend the line-up" in text_of(committee.get("/en/admin/"))
