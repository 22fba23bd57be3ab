from decimal import Decimal

import pytest
from django.utils import timezone

from club.models import PersonalLink, Player
from ranking.models import StartValue
from ranking.services.calendar.seasons import start_season
from ranking.services.players.start_values import save_start_value
from ranking.services.sign_off.personal_links import links_for
from ranking.services.write_frame.guard import previewing
from tests.factories import PlayerFactory
from tests.forms import go_ahead, submit
from tests.helpers import command, play, player, rankings, text_of
from tests.lineup_club import evening_in, make_pairs

ADMIN = "/en/admin/"


def moves_of(preview):
    return [(move.name, str(move.old), str(move.new)) for each in preview.consequences.rankings for move in each.moves]


@pytest.mark.parametrize("day", ["2024-09-10", "2025-09-09"], ids=["same season", "next season"])
def test_the_moves_shown_are_those_that_follow_and_a_first_ranking_is_none(competition, day):
    play(competition, "2024-09-03", "A Ans Bep 60", "A Cor Dik 40")
    scores, before = ("A Ans Els 30", "A Cor Fien 70"), rankings(competition)
    with previewing() as preview:
        play(competition, day, *scores)
    assert rankings(competition) == before
    play(competition, day, *scores)
    assert sorted(moves_of(preview)) == [(name, before[name], rankings(competition)[name]) for name in ("Ans", "Cor")]


def test_a_write_that_moves_nobody_has_nothing_to_ask(competition):
    play(competition, "2024-09-03", "A Ans Bep 60", "A Cor Dik 40")
    with previewing() as preview:
        start_season(competition, 2025)
    assert not preview.consequences


@pytest.mark.parametrize(("value", "is_asked"), [("0.59", True), ("-60", True), ("160", True), ("59", False)])
def test_an_implausible_start_value_is_a_question_also_for_a_newcomer(competition, value, is_asked):
    given = StartValue(competition=competition, player=PlayerFactory(), date=timezone.localdate(), value=Decimal(value))
    with previewing() as preview:
        save_start_value(given)
    assert ["lie between 20 and 120" in each for each in preview.consequences.warnings] == [True] * is_asked


def test_a_command_prints_the_warning_and_goes_on(competition, tmp_path):
    (file := tmp_path / "leden.csv").write_text("naam;startwaarde\nAns;5,9\nBep;60\n")
    assert "The start value of Ans is 5.9" in command("import_members", file)
    assert player("Ans").start_values.exists()


def test_revoking_every_link_takes_a_second_click(committee, competition):
    make_pairs(competition, 6)
    everyone = "&".join(f"speler={link.player_id}" for link in links_for(Player.objects.all()))
    question = committee.post(f"{ADMIN}leden/links/?{everyone}", {"revoke": ""})
    assert "12 personal links stop working" in text_of(question)
    assert ("Revoked" in text_of(question), PersonalLink.objects.count()) == (False, 12)
    assert "Revoked" in text_of(go_ahead(committee, question))
    assert not PersonalLink.objects.exists()


def test_closing_a_season_warns_only_while_it_runs(committee, competition):
    past, running = play(competition, "2024-09-03", "A Ans Bep 50").evenings[0], evening_in(competition)
    pages = [committee.get(f"{ADMIN}club/season/{each.season_id}/afsluiten/") for each in (past, running)]
    assert ["is still running" in text_of(page) for page in pages] == [False, True]
    assert "The season is closed" in text_of(submit(committee, pages[1]))


def test_a_deletion_says_beforehand_what_goes_with_it_or_that_it_cannot_be_done(committee, competition):
    pairs, evening = make_pairs(competition, 2), evening_in(competition)
    committee.post(f"{ADMIN}avond/{evening.id}/aanwezig/", {"absent": pairs[1][0].id})
    assert "With it go: attendance (1)" in text_of(committee.get(f"{ADMIN}club/evening/{evening.id}/delete/"))
    evening.delete()
    refused = committee.get(f"{ADMIN}club/season/{pairs[1][0].standings.first().season_id}/delete/")
    assert ("still has evenings, tournaments or start values" in text_of(refused), "Remove" in text_of(refused)) == (
        True,
        False,
    )
