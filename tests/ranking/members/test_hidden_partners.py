import re

from ranking.services.players.privacy import hide_name
from tests.factories import PlayerFactory
from tests.ranking.members.acting import link_of, present, say


def test_a_hidden_member_can_be_chosen_by_name_and_the_list_does_not_give_their_number(pairs, evening, client):
    hidden, _namesake = PlayerFactory(id=4141, surname="Gast09", hides_name=True), PlayerFactory(surname="Gast09")
    page = client.get(link_of(pairs[1][0])).content.decode()
    assert not re.search(r"\b4141\b", page)
    assert "Gast09 cannot" not in say(pairs[1][0], evening, "with_other", other=hidden.id)
    assert not hidden.attendances.exists()
    say(pairs[1][0], evening, "with_other", other=re.search(r'value="(\w+)">Gast09, Speler<', page)[1])
    assert hidden.attendances.get().partner == pairs[1][0]


def test_a_hidden_seeker_comes_last_and_without_a_ranking(pairs, evening, client):
    hide_name(pairs[2][0], True)
    for number in (1, 2, 6):
        say(pairs[number][0], evening, "seeking_instead")
    page = client.get(link_of(pairs[1][0])).content.decode()
    keys, offers = zip(*re.findall(r'<button name="other" value="(\w+)">(.*?)</button>', page), strict=True)
    assert offers == ("Play with Noord06<small>Ranking 97.50</small>", "Play with Noord02")
    assert str(pairs[2][0].id) not in keys
    say(pairs[1][0], evening, "with_other", other=keys[1])
    assert "N1+N2" in present(evening)
