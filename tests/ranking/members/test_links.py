import re

import pytest
import segno
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from club.models import Holiday, Notice, PersonalLink, Player
from ranking.services.players.merging import merge_players
from ranking.services.players.privacy import erase_player
from ranking.services.sign_off.personal_links import links_for
from tests.factories import PlayerFactory
from tests.forms import go_ahead
from tests.helpers import text_of
from tests.ranking.members.acting import EVERYONE, away, link_of, present, press, say


def test_one_members_link_does_nothing_to_anothers_data(pairs, evening, client):
    holder, paired, signed_off = pairs[1][0], pairs[2][0], pairs[3][0]
    say(signed_off, evening, "both_off")
    theirs, before = Notice.objects.get(), present(evening)
    refusals = [
        press(holder, undo=theirs.id),
        say(holder, evening, "with_other", other=paired.id),
        say(holder, evening, "with_other", other=signed_off.id),
        away(holder, evening.date, 1, partner=paired.id),
    ]
    assert all("Nothing has been changed." in page for page in refusals)
    assert (present(evening), Holiday.objects.count(), Notice.objects.get().undone_at) == (before, 0, None)
    # Nor does it tell who is away from home.
    assert len({re.search(r"changed\. \w+ (cannot .*?partner\.)", page)[1] for page in refusals[1:3]}) == 1
    assert "Noord03 and" not in text_of(client.get(f"{link_of(holder)}?melding={theirs.id}"))
    say(holder, evening, "off", player=paired.id, other=paired.id, partner_too="on")
    press(holder, hide="yes", player=paired.id)
    assert present(evening) == before - {"N1+Z1"} | {"Z1"}
    assert list(Player.objects.filter(hides_name=True)) == [holder]
    assert client.get(f"/admin/leden/{holder.id}/afmelden/").url.startswith("/admin/login/")


def test_a_link_speaks_for_no_partner_who_has_other_company(pairs, evening):
    say(pairs[2][0], evening, "seeking_instead")
    say(pairs[1][1], evening, "with_other", other=pairs[2][0].id)
    for holder in pairs[1]:
        assert "Nothing has been changed." in say(holder, evening, "both_off")
    assert "N2+Z1" in present(evening)


def test_opening_a_link_writes_nothing_and_leaves_no_trace(pairs, evening, client):
    say(pairs[1][0], evening, "off")
    url = f"{link_of(pairs[1][0])}?kind=both_off&evening={evening.id}&undo={Notice.objects.get().id}&hide=yes"
    with CaptureQueriesContext(connection) as queries:
        response = client.get(url)
    assert {query["sql"].split()[0] for query in queries} == {"SELECT"}
    assert {"no-store", "private"} <= set(response["Cache-Control"].split(", "))
    assert (response["Referrer-Policy"], response["X-Frame-Options"]) == ("no-referrer", "DENY")
    assert (response["X-Robots-Tag"], dict(response.cookies)) == ("noindex, nofollow", {})


def test_a_link_ends_when_it_is_revoked_or_the_member_leaves(pairs, evening, client, committee):
    revoked, left = (link_of(player) for player in pairs[1])
    go_ahead(committee, committee.post(f"/admin/leden/links/?speler={pairs[1][0].id}", {"revoke": ""}))
    Player.objects.filter(id=pairs[1][1].id).update(left_on=timezone.localdate())
    for url in (revoked, left, "/en/mijn/abc/"):
        response = client.post(url, {"evening": evening.id, "kind": "off"})
        assert (response.status_code, "This link does not work" in text_of(response)) == (404, True)
    assert link_of(pairs[1][0]) != revoked
    assert not Notice.objects.exists()


def test_every_member_gets_a_letter_whose_code_and_typed_address_lead_to_their_page(pairs, committee, client, settings):
    settings.SITE_URL = "https://bridge.example"
    PlayerFactory(is_guest=True)
    assert "Met een link: 0" in text_of(committee.get("/admin/leden/links/"))
    letters = committee.post("/admin/leden/links/", {"print": ""}).content.decode().split("<article")[1:]
    assert len(letters) == PersonalLink.objects.values("token").distinct().count() == 12
    address = f"https://bridge.example/mijn/{PersonalLink.objects.get(player=pairs[1][0]).token}/"
    assert segno.make_qr(address, error="m").svg_inline(omitsize=True, light="#fff") in letters[0]
    typed = re.search(r"example/mijn/(\S+)/", text_of(letters[0]))[1].upper()
    assert "<h1>Noord01</h1>" in client.get(f"/mijn/{typed}/").content.decode()
    assert letters[0] in committee.post("/admin/leden/links/", {"print": ""}).content.decode()


def test_an_erased_person_gets_no_letter_and_no_link(pairs, committee):
    erase_player(erased := pairs[1][0])
    assert committee.post("/admin/leden/links/", {"print": ""}).text.count("<article") == 11
    assert links_for([erased]) == []


def test_all_links_cannot_be_revoked_by_one_slip(pairs, committee):
    link_of(pairs[1][0])
    committee.post("/admin/leden/links/", {"revoke": ""})
    assert PersonalLink.objects.count() == 1


@pytest.mark.parametrize("hidden", [False, True])
def test_a_merge_keeps_the_link_the_address_and_the_wish_to_be_hidden(pairs, evening, client, hidden):
    twin = PlayerFactory(surname="Twin07", email="t@example.org", hides_name=hidden)
    url = link_of(twin)
    say(twin, evening, "seeking")
    merge_players(kept := PlayerFactory(surname="Kept07"), twin)
    assert "Speler Kept07 is looking for a partner" in text_of(client.get(url))
    assert (kept.email, kept.hides_name, present(evening)) == ("t@example.org", hidden, EVERYONE | {"K7"})
