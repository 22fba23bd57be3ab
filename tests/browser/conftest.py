import os
import shutil

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import sync_playwright

WCAG_AA = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]


@pytest.fixture(scope="package")
def browser():
    chromium = next(filter(None, map(shutil.which, ["chromium", "chromium-browser", "google-chrome"])), None)
    if not chromium:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("Browser tests need Chromium on the PATH.")
    # Playwright keeps an event loop running in this thread, which Django takes for asynchronous code.
    with pytest.MonkeyPatch.context() as patch, sync_playwright() as playwright:
        patch.setenv("DJANGO_ALLOW_ASYNC_UNSAFE", "1")
        yield playwright.chromium.launch(executable_path=chromium)


@pytest.fixture
def page(browser, live_server, transactional_db):
    with browser.new_context(base_url=live_server.url) as context:
        complaints = []
        context.on("console", lambda message: complaints.append(message.text))
        yield context.new_page()
    assert [text for text in complaints if "Content Security Policy" in text] == []


@pytest.fixture
def committee_page(page, committee_member):
    page.goto("/admin/")
    page.get_by_label("Gebruikersnaam").fill(committee_member.username)
    page.get_by_label("Wachtwoord").fill("klaveren-zeven")
    page.get_by_role("button", name="Inloggen").click()
    return page


# Typefaces differ from one machine to the next, so a page must also fit in the widest that readers commonly have.
IS_TOO_WIDE = """() => {
  const page = document.documentElement;
  const asItIs = page.scrollWidth;
  page.style.setProperty("--sans", '"DejaVu Sans", Verdana, sans-serif');
  const atItsWidest = page.scrollWidth;
  page.style.removeProperty("--sans");
  return Math.max(asItIs, atItsWidest) > innerWidth;
}"""


@pytest.fixture
def faults_of():
    """What axe finds on a page, and whether the page is wider than the screen."""

    def faults_of(page):
        # Further down, a sticky bar may happen to lie over half a button, which axe takes for a small one.
        page.evaluate("scrollTo(0, 0)")
        found = Axe().run(page, options={"runOnly": WCAG_AA, "resultTypes": ["violations"]}).response["violations"]
        faults = [(page.url, fault["id"], fault["nodes"][0]["html"]) for fault in found]
        too_wide = page.evaluate(IS_TOO_WIDE)
        return faults + [(page.url, "scrolls sideways")] * too_wide

    return faults_of
