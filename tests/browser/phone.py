"""What a player does on a phone at the table, in Dutch."""

from tests.hall_club import card_url

PHONE = {"width": 360, "height": 640}


def open_table(page, live, table):
    page.set_viewport_size(PHONE)
    page.goto(card_url(table))
    page.get_by_role("textbox").fill(live.code)
    page.get_by_role("button", name="Verder").click()
    page.get_by_text("Arbiter roepen").wait_for()
    return page


def enter_board(page, board, taps):
    """Each tap is the name of what is on the screen then."""
    page.get_by_role("link", name=f"Spel {board} ").click()
    question = page.locator("fieldset:visible:not(:has(:checked))")
    for name in taps:
        answer = {"name": name, "exact": True}
        question.get_by_role("radio", **answer).or_(question.get_by_role("button", **answer)).click()
