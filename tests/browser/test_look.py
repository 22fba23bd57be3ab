"""A club's own logo and colour, and a tab in a frame on its website."""

import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
from playwright.sync_api import expect

from club.models import Club
from club.services.logo import prepared_logo, set_logo
from club.services.transactions import write_transaction
from tests.browser.phone import PHONE
from tests.helpers import play
from tests.pictures import saved, two_halves

LONG_NAME = "Bridgevereniging De Laatste Slag van Oost-Nederland"


@pytest.fixture
def website(page, competition, tmp_path):
    """The club's own site, which serves `tmp_path`. Under `localhost`, a browser takes it and ours for one site."""
    play(competition, "2024-09-03", "A Ans Bep 60", "A Cor Dik 40")
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=tmp_path)) as server:
        addresses = {host: f"http://{host}:{server.server_port}" for host in ("127.0.0.1", "localhost")}
        with write_transaction():
            Club.objects.update(name=LONG_NAME, websites=" ".join(addresses.values()))
        threading.Thread(target=server.serve_forever, args=[0.05]).start()
        yield addresses
        server.shutdown()


@pytest.mark.parametrize(("host", "name"), [("127.0.0.1", ""), ("127.0.0.1", "inhoud"), ("localhost", "inhoud")])
def test_a_frame_stays_without_the_masthead_and_keeps_the_menu(page, website, live_server, tmp_path, host, name):
    source = f"{live_server.url}/uitslagen/#zonder-kop"
    (tmp_path / "index.html").write_text(f'<iframe name="{name}" src="{source}" width="100%" height="600"></iframe>')
    page.set_viewport_size(PHONE)
    page.goto(website[host])
    frame = page.frame_locator("iframe")
    frame.get_by_text("Menu", exact=True).click()
    frame.locator(".menu").get_by_role("link", name="Archief").click()
    expect(frame.locator("h1")).to_have_text("Archief")
    expect(frame.locator(".club")).to_be_hidden()
    if host == "localhost":
        assert page.frames[1].evaluate("name") == name

    page.goto(source)
    expect(page.locator(".club")).to_be_visible()


@pytest.mark.parametrize(("colour", "size"), [("#ffdd00", (100, 100)), ("#e2001a", (900, 100))])
def test_a_logo_and_a_loud_colour_fit_a_phone_and_pass_axe(page, website, faults_of, colour, size):
    with write_transaction():
        Club.objects.update(colour=colour)
        set_logo(prepared_logo("logo.png", saved(two_halves(size))))
    page.set_viewport_size(PHONE)
    page.goto("/uitslagen/")
    tabs = page.locator(".tabs").bounding_box()
    assert page.locator(".logo").evaluate("logo => logo.naturalWidth") > 0
    assert (faults_of(page), tabs["y"] + tabs["height"] <= 130) == ([], True)
