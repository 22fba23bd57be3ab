import pytest

from ranking.services.accounts.rights import set_backup_right
from tests.helpers import play, player


@pytest.mark.parametrize("width", [360, 1280])
def test_the_pages_around_the_weekly_work_are_accessible_and_fit_the_screen(
    committee_page, committee_member, competition, faults_of, width
):
    set_backup_right(committee_member, True)
    play(competition, "2024-09-03", "A Ans Bep 60", "A Cor Dirk 40")
    committee_page.set_viewport_size({"width": width, "height": 800})
    for address in ("", "logboek/", "back-up/", "leden/links/", f"leden/{player('Ans').id}/wissen/", "auth/user/"):
        committee_page.goto(f"/admin/{address}")
        assert faults_of(committee_page) == []
