"""The text for the paper. The figures in these sentences were worked out apart from the product."""

import re
from html import unescape

from django.utils import timezone

from club.models import Club, Evening, Score
from ranking.services.calendar.planning import evening_on
from ranking.services.players.privacy import hide_name
from ranking.services.results.excusing import excuse
from tests.factories import CompetitionFactory
from tests.helpers import command, day, play, player, text_of
from tests.slam_club import type_slam

DATE = "2025-09-02"
LINE_A = ("A Ans Bep 63.5", "A Cor Dik 55", "A Eva Fien 45", "A Gijs Han 36.5")
LINE_B = ("B Ida Jos 56.75", "B Kees Loes 49.5", "B Mien Nel 43.75")


def page(client, evening, language="en"):
    return client.get(f"/admin/avond/{evening.id}/uitslag/verslag/", {"taal": language})


def text(client, evening, language="en"):
    found = re.search(r'id="text-to-copy"[^>]*>(.*?)</div>', page(client, evening, language).text, re.S)
    return unescape(found[1]).replace("\N{NO-BREAK SPACE}", " ")


def test_an_evening_in_dutch(competition, committee, settings):
    settings.SITE_URL = "http://bridge.example"
    evening = play(competition, DATE, *LINE_A, *LINE_B).evenings[0]
    Club.objects.update(name="De Slag")
    for slam in [("Cor", "Dik", "6S"), ("Cor", "Dik", "6S"), ("Jos", "Ida", "7NT"), ("Eva", "Fien", "6C", False)]:
        type_slam(evening, *slam)
    # 63.5% earns 100 points, which replace one of six start values of 80: (100 - 80) / 6 = 3.33.
    assert text(committee, evening, "nl").split("\n\n") == [
        "De Slag: uitslag van 2 september 2025",
        "Op dinsdag 2 september speelden 7 paren in 2 lijnen.",
        "In lijn A ging de eerste plaats naar Ans & Bep (63,50%). "
        "De tweede plaats was voor Cor & Dik (55,00%), de derde voor Eva & Fien (45,00%).",
        "In lijn B ging de eerste plaats naar Ida & Jos (56,75%). "
        "De tweede plaats was voor Kees & Loes (49,50%), de derde voor Mien & Nel (43,75%).",
        "Het dichtst bij de 50% kwam de score van Kees & Loes (49,50%, lijn B). "
        "De grootste stijgers in de ranking waren Ans en Bep, elk met 3,33 punten erbij.",
        "Er werden 3 slems geboden en gemaakt, door Jos & Ida (7 sans atout) en Cor & Dik (2 keer 6 schoppen). "
        "Eén slem ging down.",
        "De hele uitslag: http://bridge.example/competitie/dinsdag/2025-2026/uitslagen/2025-09-02/",
    ]


def test_ties_in_one_line(competition, committee):
    scores = ("A Ans Bep 60", "A Cor Dik 60", "A Eva Fien 48", "A Gijs Han 48", "A Ida Jos 34")
    told = text(committee, play(competition, DATE, *scores).evenings[0])
    assert "On Tuesday 2 September, 5 pairs played.\n" in told
    assert (
        "\nFirst place was shared by Ans & Bep and Cor & Dik, each with 60.00%. "
        "Third place was shared by Eva & Fien and Gijs & Han, each with 48.00%.\n"
    ) in told
    assert "The pairs nearest to 50% were Eva & Fien (48.00%) and Gijs & Han (48.00%)." in told
    assert not re.search("line|slam|Second", told)


def test_hidden_names_stay_out_although_the_committee_sees_them_elsewhere(competition, committee):
    evening = play(competition, DATE, *LINE_A).evenings[0]
    type_slam(evening, "Ans", "Bep", "6S")
    for name in ("Ans", "Cor", "Dik"):
        hide_name(player(name), True)
    told = text(committee, evening)
    assert "went to Bep & partner (63.50%). Second place was for a pair that prefers not to be named (55.00%)" in told
    assert "were Bep and a member who prefers not to be named, who each" in told
    assert not re.search(r"\b(Ans|Cor|Dik)\b", page(committee, evening).text)


def test_a_butler_evening_is_told_in_imps(competition, committee):
    scores = ("A Ans Bep 30", "A Cor Dik 2", "A Eva Fien -32")
    evening = play(competition, DATE, *scores, scoring="butler", divisor=24).evenings[0]
    told = text(committee, evening)
    assert "Butler event, scored in IMPs.\n\nFirst place went to Ans & Bep (+30 IMP)." in told
    assert ("nearest to an even score was Cor & Dik (+2 IMP)" in told, "%" in told) == (True, False)
    Score.objects.update(boards=24)
    Score.objects.filter(value=2).update(boards=1)
    assert "Cor & Dik (+2 IMP in 1 board). Second place was for Ans & Bep (+30 IMP in 24" in text(committee, evening)


def test_a_teams_evening_is_told_in_victory_points(competition, committee):
    scores = ("A Ans Bep 45", "A Cor Dik 31", "A Eva Fien 14")
    told = text(committee, play(competition, DATE, *scores, scoring="teams", divisor=3).evenings[0])
    assert "went to Ans & Bep (45 VP)" in told
    assert "nearest to an even score was Cor & Dik (31 VP)" in told


def test_an_evening_that_does_not_count_has_no_riser(competition, committee):
    CompetitionFactory(name="Vrijdag")
    play(competition, DATE, *LINE_A)
    evening = play(competition, "2025-12-16", *LINE_A, counts=False).evenings[0]
    Evening.objects.filter(id=evening.id).update(title="<b>Kerst</b>")
    told = text(committee, evening)
    assert told.startswith("Bridge, Dinsdag: <b>Kerst</b>, 16 December 2025")
    assert ("does not count for the ranking" in told, "riser" in told) == (True, False)
    assert "<b>Kerst" not in page(committee, evening).text


def test_an_older_evening_keeps_its_own_riser(competition, committee):
    evening = play(competition, DATE, *LINE_A).evenings[0]
    play(competition, "2025-09-09", "A Ans Bep 30", "A Gijs Han 70")
    assert "were Ans and Bep, who each gained 3.33" in text(committee, evening)


def test_while_a_line_is_missing_the_text_says_so_and_gives_no_board_away(competition, committee, client):
    evening = play(competition, str(timezone.localdate()), *LINE_A, "C Ida Jos 50").evenings[0]
    type_slam(evening, "Ans", "Bep", "6S", board=4)
    told = text(committee, evening)
    assert ("The result of line B is still missing." in told, "slam" in told) == (True, False)
    assert "slam" not in text_of(client.get("/en/uitslagen/"))


def test_the_result_step_leads_to_the_text_once_there_is_a_result(competition, committee):
    evening = evening_on(competition, day(DATE))
    assert "zodra de avond een uitslag heeft" in text_of(page(committee, evening, "xx"))
    assert "/verslag/" not in committee.get(f"/admin/avond/{evening.id}/uitslag/").text
    play(competition, DATE, *LINE_A)
    assert "/verslag/" in committee.get(f"/admin/avond/{evening.id}/uitslag/").text


def test_of_many_slams_only_the_pair_with_the_most_is_named(competition, committee):
    evening = play(competition, DATE, *LINE_A, *LINE_B).evenings[0]
    for score in (*LINE_A, *LINE_B):
        type_slam(evening, *score.split()[1:3], "6S")
    assert text(committee, evening).endswith("There were 7 slams bid and made, by 7 pairs.")
    type_slam(evening, "Mien", "Nel", "6H")
    assert "by 7 pairs. Most of all by Mien & Nel (6 spades and 6 hearts)." in text(committee, evening)


def test_a_score_that_does_not_count_is_not_the_nearest_to_fifty(competition, committee):
    evening = play(competition, DATE, *LINE_B).evenings[0]
    excuse(evening, [player("Kees"), player("Loes")], "ill")
    assert "The pair nearest to 50% was Mien & Nel (43.75%)." in text(committee, evening)


def test_the_home_page_and_the_text_both_pass_over_a_riser_without_a_place(competition, committee, client):
    command("rules", "listed_after=2")
    play(competition, DATE, *LINE_A)
    evening = play(competition, "2025-09-09", "A Ans Bep 55", "A Ida Jos 70", "A Cor Dik 25").evenings[0]
    assert "were Ans and Bep, who each" in text(committee, evening)
    assert [row.player.name for row in client.get("/").context["climbers"]] == ["Ans", "Bep"]
