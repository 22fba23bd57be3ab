"""From the door to the new ranking: phones in line A, Bridgemates in B and paper in C."""

# ruff: noqa: F811
import random
import re
import time
from contextlib import ExitStack
from decimal import Decimal
from typing import NamedTuple

from playwright.sync_api import expect

from ranking.queries.hall.running import running
from ranking.queries.lineups.lineup import published_lineup
from tests.bridgemate_club import hall  # noqa: F401
from tests.bridgemate_stand_in import watching
from tests.browser.phone import open_table
from tests.helpers import export, rankings
from tests.lineup_club import evening_in, make_pairs
from tests.worked_out import Play, first_rankings, percentages

PATIENT = {"timeout": 30_000}
SUITS = {"S": " schoppen", "H": " harten", "D": " ruiten", "C": " klaveren", "NT": "SA"}
SEATS = {"N": "Noord", "E": "Oost", "S": "Zuid", "W": "West"}
LATE_PAIR = "Noord20"


class Board(NamedTuple):
    number: int
    round: int
    table: int
    north_south: int
    east_west: int
    play: Play


def boards_of(line, dice):
    """What will be played, going by the pairs' guide cards."""
    return sorted(
        Board(number, round_number, seat.table, pair.number, seat.opponent, any_play(dice))
        for pair in line.seated
        for round_number, seat in enumerate(pair.rounds, start=1)
        if seat and seat.north_south
        for number in range(4 * int(seat.boards) - 3, 4 * int(seat.boards) + 1)
    )


def any_play(dice):
    return Play(dice.randint(3, 4), dice.choice(["S", "H", "NT"]), dice.choice("NES"), dice.randint(-1, 1))


def tap(page, name):
    page.get_by_role("button", name=name).or_(page.get_by_role("link", name=name)).first.click()


def change_attendance(desk, button, repair):
    tap(desk, "Aanwezig")
    tap(desk, re.compile(f"{button}.*{LATE_PAIR}"))
    tap(desk, "Indeling aanpassen")
    desk.get_by_role("button", name=repair).click()


def enter_on_phones(phones, boards):
    """The tables take each step in turn, so that one's pause against a double tap is another's time to tap."""

    def steps(board):
        phone, play = phones[board.table], board.play
        made = {-1: "−1", 0: "Precies gemaakt", 1: "+1"}[play.overtricks]
        return [
            phone.get_by_role("link", name=f"Spel {board.number} "),
            phone.get_by_role("radio", name=f"{play.level}{SUITS[play.strain]}", exact=True),
            phone.get_by_role("radio", name=SEATS[play.declarer], exact=True),
            phone.get_by_role("button", name=made, exact=True),
            phone.get_by_role("button", name="Ja, dat klopt"),
        ]

    for place_in_round in range(4):
        at_once = [board for board in boards if (board.number - 1) % 4 == place_in_round]
        for step in zip(*map(steps, at_once), strict=True):
            for target in step:
                target.click()
        for board in at_once:
            expect(phones[board.table].get_by_text(f"Spel {board.number} ontvangen")).to_be_visible(**PATIENT)


def give_averages(desk, phone, board):
    tap(phone, "Arbiter roepen")
    expect(desk.get_by_text(f"Tafel A{board.table} roept u")).to_be_visible(**PATIENT)
    tap(desk, "Afgehandeld")
    expect(desk.get_by_text("roept u")).to_be_hidden()
    desk.locator(f"#A{board.table}-{board.round}").click()
    desk.locator(".entries > li").last.get_by_role("link", name="Verbeteren").click()
    (form := desk.locator("#artificial")).locator("summary").click()
    form.get_by_role("group", name="NZ").get_by_label("G+").check()
    form.get_by_role("group", name="OW").get_by_label("G−").check()
    form.get_by_label("Reden").fill("Oost had de kaarten gezien")
    tap(form, "Bekijk wie verschuift")
    tap(desk, "Bevestigen")
    expect(desk.get_by_text("De correctie is opgeslagen")).to_be_visible()
    phone.reload()


def enter_on_bridgemates(hall, boards, round_number):
    """They must ask for just these boards, between these pairs."""
    wanted = {(f"B{each.table}", each.round, each.number, each.north_south, each.east_west) for each in boards}
    for _moment in range(300):
        if set(hall.boards("B", [round_number])) == wanted:
            break
        time.sleep(0.1)
    assert set(hall.boards("B", [round_number])) == wanted
    for board in boards:
        play = board.play
        tricks = 6 + play.level + play.overtricks
        hall.enter(f"B{board.table}", board.round, board.number, f"{play.level}{play.strain} {play.declarer} {tricks}")


def as_typed(board):
    """One in five has only its score on the traveller."""
    play = board.play
    if (board.number + board.round) % 5 == 0:
        return str(play.score(board.number))
    return f"{play.level}{play.strain}{f'{play.overtricks:+}'.replace('+0', '=')} {play.declarer}"


def worked_out(line, boards, ruled):
    """By the name of each pair's first player, its score and its ranking. Pair n started at 100.5 − n / 2."""
    plays = {(each.number, each.north_south, each.east_west): each.play for each in boards if each not in ruled}
    scores = percentages(plays, [(each.number, each.north_south, each.east_west) for each in ruled])
    names = {pair.number: pair.players[0].surname for pair in line.seated}
    new = first_rankings(scores, {pair: Decimal("100.5") - Decimal(name[-2:]) / 2 for pair, name in names.items()})
    return {name: (scores[pair], new[pair]) for pair, name in names.items()}


def test_a_whole_evening_of_39_pairs_with_nothing_retyped(committee_page, browser, live_server, competition, hall):
    make_pairs(competition, 39)
    desk, evening, dice = committee_page, evening_in(competition), random.Random(1)
    desk.goto(f"/admin/avond/{evening.id}/")
    tap(desk, "Naar de indeling")
    expect(desk.locator("#tally")).to_contain_text("A 14 · B 14 · C 11")
    tap(desk, "Indeling publiceren")
    expect(desk.get_by_text("De indeling is gepubliceerd")).to_be_visible()
    lines = {line.letter: line for line in published_lineup(evening).lines}
    late = next(pair.number for pair in lines["B"].seated if pair.players[0].surname == LATE_PAIR)
    boards = {letter: boards_of(line, dice) for letter, line in lines.items()}
    boards["B"] = [each for each in boards["B"] if each.round > 1 or late not in (each.north_south, each.east_west)]
    ruled = max(each for each in boards["A"] if (each.round, each.table) == (3, 2))
    change_attendance(desk, "Beiden afmelden", "Een extra stilzit nemen")

    hall.drops_every = 7
    with watching(0.5), ExitStack() as contexts:
        tap(desk, "Of reken de avond hier uit")
        desk.get_by_role("group", name="Lijnen met Bridgemates").get_by_label("Lijn B").check()
        desk.get_by_role("button", name="Start", exact=True).click()
        expect(desk.get_by_text("Verbonden met de Bridgemates")).to_be_visible(**PATIENT)
        wall_address = desk.get_by_role("link", name="Beamer").get_attribute("href")
        devices = [contexts.enter_context(browser.new_context(base_url=live_server.url)) for _device in range(8)]
        wall, *phones = (device.new_page() for device in devices)
        wall.goto(wall_address)
        expect(wall.locator("#shown")).to_contain_text(running(evening).code)
        phones = {table: open_table(phone, running(evening), f"A{table}") for table, phone in enumerate(phones, 1)}

        for number in range(1, 7):
            if number == 2:
                expect(desk.get_by_text("24 van 144 resultaten")).to_be_visible(**PATIENT)
                change_attendance(desk, "Beiden aanmelden", "Terug naar de eerdere indeling")
                tap(desk, "Ja, ga door")
                tap(desk, "Naar de tafels")
            enter_on_bridgemates(hall, [each for each in boards["B"] if each.round == number], number)
            enter_on_phones(phones, [each for each in boards["A"] if each.round == number and each != ruled])
            if number == ruled.round:
                give_averages(desk, phones[ruled.table], ruled)
            for step in ("Waar gaan we heen", re.compile("Begin ronde|Deze tafel afsluiten")):
                for phone in phones.values():
                    tap(phone, step)

        expect(desk.get_by_text("168 van 168 resultaten")).to_have_count(2, **PATIENT)
        tap(desk, "Lijn C intypen")
        desk.wait_for_load_state()
        expect(desk.get_by_role("heading", name="C Spel 1", exact=True)).to_be_visible()
        desk.keyboard.type("".join(f"{as_typed(board)}\n" for board in boards["C"]))
        expect(desk.get_by_text("Alle resultaten zijn binnen")).to_be_visible(timeout=120_000)
        tap(desk, "De uitslag bevestigen")
        tap(desk, "Bevestigen en opslaan")
        expect(desk.get_by_role("alert")).to_contain_text("De uitslag is opgeslagen")
        expect(wall.get_by_text("Stijgers")).to_be_visible(**PATIENT)

    expected = {}
    for letter, line in lines.items():
        expected |= worked_out(line, boards[letter], [ruled] * (letter == "A"))
    ranked = rankings(competition)
    scores = {row["player1"]: Decimal(str(row["score"])) for row in export("results")}
    assert {name: (score, Decimal(ranked[name])) for name, score in scores.items()} == expected
    assert (len(expected), hall.wipes, hall.lost_results) == (39, 1, 0)
    desk.goto("/spelerrankings/")
    highest = max(ranking for _score, ranking in expected.values())
    expect(desk.locator("tbody tr").first).to_contain_text(str(highest).replace(".", ","))
