"""A volunteer's first evening with the zip in dist/, under Wine: `./run test -n0 tests/windows/smoke.py`.

It takes minutes, so its name keeps it out of the ordinary run.
"""

import re
import shutil
import socket
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.helpers import DATA, ROOT
from tests.web_spaces import PASSWORD, SPACES, USER
from tests.windows.missing_library import bcryptprimitives
from tests.windows.wine import Laptop, eventually

START, RECOVER = "Start Clubranking", "Wachtwoord vergeten"
RESULT = "line,player1,player2,score\nA,Zoë Aalbers,Bep Boer,56.25\nA,Cor Claes,Dirk Dam,43.75\n"
QUICK_EDIT = 0x40
MILLISECONDS = 120_000
# Each of these needs data files, which the build has thinned out or put in a zip.
USE_THE_LIBRARIES = """
import dateparser, holidays, icalendar, pytz, xlsxwriter, psycopg, access_parser, bridgemate_dataconnector, PIL.Image
print(holidays.country_holidays('NL', language='en_US')['2025-04-26'], dateparser.parse('7 januari 2025').date())
print(pytz.timezone('Europe/Amsterdam'), icalendar.Timezone.from_tzid('Europe/Amsterdam').tz_name)
"""


@pytest.fixture
def laptop(tmp_path):
    built = sorted(ROOT.glob("dist/Clubranking-*.zip"), key=lambda file: file.stat().st_mtime)
    assert built, "Build the zip first: python3 -m windows.build"
    laptop = Laptop(tmp_path, built[-1])
    yield laptop
    laptop.switch_off()


@pytest.fixture
def page():
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        page.set_viewport_size({"width": 360, "height": 740})
        page.set_default_timeout(MILLISECONDS)
        expect.set_options(timeout=MILLISECONDS)
        yield page


def test_from_nothing_to_a_published_result(laptop, page, tmp_path):
    say_so_if_still_zipped(laptop, tmp_path)
    assert "King's Day 2025-01-07\nEurope/Amsterdam Europe/Amsterdam" in laptop.python("-c", USE_THE_LIBRARIES)
    site = start_twice_and_set_up(laptop, page)
    import_a_result(page, site, has_new_players=True)
    read_a_workbook(laptop, page, site)
    back_up_and_restore(page, site)
    choose_a_new_password(laptop, page)
    let_in_the_wifi(page, site)
    for protocol, web_space in SPACES.items():
        with web_space(tmp_path / protocol) as space:
            publish(page, site, space)
    stop_with_the_website_behind(laptop, page, site)
    start_again_and_close_the_window(laptop, site)
    keep_clear_of_another_program(laptop, site)
    assert "Traceback" not in "".join(log.read_text() for log in laptop.data.glob("errors.log"))
    keep_a_failure_on_the_screen(laptop)


def press(page, name):
    page.get_by_role("button", name=name).first.click()


def fill(page, **values):
    for name, value in values.items():
        page.locator(f"[name={name}]").fill(str(value))


def say_so_if_still_zipped(laptop, folder):
    """From inside a zip, Explorer runs a copy of the one file."""
    shutil.copy(laptop.program / f"{START}.cmd", folder)
    assert "nog niet uitgepakt" in laptop.run("cmd", "/c", f"{START}.cmd", cwd=folder)


def start_twice_and_set_up(laptop, page):
    first, second = laptop.addresses_opened_by(START, START)
    assert urlsplit(first).netloc == urlsplit(second).netloc
    laptop.wait_for_windows(1)
    assert "LAAT DIT VENSTER OPEN" in laptop.window("read")
    assert not int(laptop.window("input-mode")) & QUICK_EDIT
    page.goto(second)
    page.select_option("[name=weekday]", "1")
    fill(page, club_name="BC Één Sans", username="ans", password1="klaveren-zeven", password2="klaveren-zeven")
    page.locator("button.primary").click()
    page.wait_for_url("**/admin/")
    site = page.url.removesuffix("/admin/")
    assert laptop.addresses_opened_by(START) == [f"{site}/admin/"]
    for file, kind in (("shared.css", "text/css"), ("embedded.js", "text/javascript")):
        assert page.request.get(f"{site}/static/clubranking/{file}").headers["content-type"].startswith(kind)
    return site


def import_a_result(page, site, date="2025-01-07", has_new_players=False):
    page.goto(f"{site}/admin/uitslag/inlezen/")
    fill(page, date=date)
    page.set_input_files("[type=file]", {"name": "één.csv", "mimeType": "text/csv", "buffer": RESULT.encode()})
    page.locator("#content .button.default").first.click()
    if has_new_players:
        page.get_by_label("De overige namen toevoegen").check()
        press(page, "Toon het voorbeeld")
    page.locator("[name=confirm]").first.click()
    page.wait_for_url("**/avond/**")
    page.goto(f"{site}/uitslagen/")
    assert "Zoë Aalbers" in page.inner_text("main")


def read_a_workbook(laptop, page, site):
    def preview():
        page.goto(f"{site}/admin/uitslag/inlezen/")
        fill(page, date="2025-01-14")
        page.set_input_files("[type=file]", DATA / "libreoffice" / "evening.xlsx")
        with page.expect_navigation() as navigation:
            page.locator("#content .button.default").first.click()
        assert navigation.value.status == 200
        return page.inner_text("#content")

    library = laptop.drive / "windows" / "system32" / "bcryptprimitives.dll"
    if not library.exists():
        assert "DLL load failed" in preview()
        library.write_bytes(bcryptprimitives())
    assert "gaat over donderdag 5 maart 2026" in preview()


def back_up_and_restore(page, site):
    page.goto(f"{site}/admin/back-up/")
    with page.expect_download() as download:
        press(page, re.compile("download", re.IGNORECASE))
    import_a_result(page, site, "2025-01-21")
    page.goto(f"{site}/admin/back-up/terugzetten/")
    page.set_input_files("[type=file]", download.value.path())
    page.locator("form[enctype] button").click()
    expect(page.locator("#content")).to_contain_text("21 januari 2025")
    page.locator("#content form:has([name=waiting]) button").first.click()
    page.wait_for_url("**/admin/login/**")
    page.goto(f"{site}/uitslagen/")
    assert ("7 januari" in page.inner_text("main"), "21 januari" in page.content()) == (True, False)


def choose_a_new_password(laptop, page):
    page.goto(*laptop.addresses_opened_by(RECOVER))
    for field in page.locator("[type=password]").all():
        field.fill("ruiten-acht-negen")
    page.locator("button.primary").click()
    page.wait_for_url("**/admin/")


def let_in_the_wifi(page, site):
    """This needs a machine that is on a private network, as a laptop is."""
    page.get_by_role("link", name="Telefoons en tablets in de zaal toelaten").click()
    press(page, "Telefoons en tablets toelaten")
    page.goto(f"{site}/admin/")
    address = urlsplit(page.inner_text("#wifi .address"))
    page.goto(f"{address.geturl()}/uitslagen/")
    assert "Zoë Aalbers" in page.inner_text("main")
    page.goto(f"{site}/admin/wifi/")
    press(page, "niet meer toelaten")
    expect(page.locator("[name=allow]")).to_be_visible()
    with socket.socket() as phone:
        assert phone.connect_ex((address.hostname, address.port))


def publish(page, site, space):
    page.goto(f"{site}/admin/website/instellen/")
    page.select_option("[name=protocol]", space.protocol)
    typed = {name: space.login[name] for name in ("host", "port", "folder", "address")}
    fill(page, user=USER, password=PASSWORD, **typed)
    page.locator("form:has([name=host]) .button.default").click()
    page.locator("[name=accept]").click()
    expect(page.locator("#website-status.up-to-date")).to_be_visible()
    page.goto((space.site / "index.html").as_uri())
    expect(page.locator("main")).to_contain_text("Zoë Aalbers")


def stop_with_the_website_behind(laptop, page, site):
    import_a_result(page, site, "2025-01-28")
    laptop.window("ctrl-c")
    eventually(lambda: "Druk op Enter" in laptop.window("read"))
    last_words = laptop.window("read")
    assert ("NOG NIET BIJGEWERKT" in last_words, "Traceback" in last_words) == (True, False)
    laptop.window("enter")
    laptop.wait_for_windows(0)


def close_the_window(laptop):
    """Windows would end the program after five seconds. Wine leaves it waiting at its last words."""
    laptop.window("close")
    eventually(lambda: "is gestopt" in laptop.window("read"))
    laptop.window("enter")
    laptop.wait_for_windows(0)


def start_again_and_close_the_window(laptop, site):
    assert laptop.addresses_opened_by(START) == [f"{site}/admin/"]
    close_the_window(laptop)
    assert not (laptop.data / "running.json").exists()


def keep_clear_of_another_program(laptop, site):
    """Windows would grant one address of a port beside a program that listens on all."""
    with laptop.other_program_on(urlsplit(site).port):
        [elsewhere] = laptop.addresses_opened_by(START)
        assert urlsplit(elsewhere).port != urlsplit(site).port
        assert "Een ander programma gebruikt poort" in laptop.window("read")
    close_the_window(laptop)


def keep_a_failure_on_the_screen(laptop):
    shutil.rmtree(laptop.program / "programma" / "lib" / "django")
    laptop.double_click(START)
    eventually(lambda: "Pak het zip-bestand opnieuw uit" in laptop.window("read"))
    laptop.window("enter")
    laptop.wait_for_windows(0)
