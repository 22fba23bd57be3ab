"""Storing an evening's deals, by command and on the committee's page."""

from dataclasses import replace

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.core.management import CommandError

from club.formats.pbn.writer import write_pbn
from club.formats.usebio.writer import write_usebio
from club.models import ChangeRecord, Deal, Evening
from club.services.deals import deals_of
from club.services.transactions import current_revision
from ranking.services.boards.deal_import import add_deals
from ranking.services.calendar.planning import evening_on
from ranking.services.calendar.seasons import close_season
from tests.board_club import made_up_boards
from tests.deal_files import made_up_deals, pbn_of
from tests.forms import go_ahead, submit
from tests.helpers import command, day, play, text_of
from tests.stored_boards import play_boards

DATE = "2026-03-05"
DEALS, OTHERS = made_up_deals(4), made_up_deals(10, seed=8)


@pytest.fixture
def evening(competition):
    return evening_on(competition, day(DATE))


@pytest.fixture
def import_deals(tmp_path):
    def run(text, *options):
        (path := tmp_path / "spellen.pbn").write_text(text, encoding="utf-8")
        return command("import_deals", path, "--date", DATE, *options)

    return run


def hands(evening, line="A"):
    return [deal.hands for deal in deals_of(evening, line).values()]


def hands_in(deals):
    return [deal.hands for deal in deals]


def page_of(client, evening):
    return client.get(f"/en/admin/avond/{evening.id}/spelverdelingen/")


def upload(client, page, text, **fields):
    return submit(client, page, upload=SimpleUploadedFile("spellen.pbn", text.encode()), **fields)


def test_the_command_makes_the_evening_if_there_is_none(db, import_deals):
    said = import_deals(pbn_of(DEALS), "--sitting", 2)
    assert "4 deals are stored with Thursday 5 March 2026, sitting 2." in said
    assert "added to the calendar" in said
    assert hands(Evening.objects.get(sitting=2)) == hands_in(DEALS)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (pbn_of(DEALS).replace("A", "K", 1), "spellen.pbn: The deal of board 1 is not 52 different cards"),
        ('[Board "1"]\n[Deal ""]', "This file has no deals"),
        ("paar;score\nAns & Bep;50", "This file has no deals"),
        ("", "This file is empty"),
        (pbn_of(DEALS, "2026.01.01") + pbn_of(OTHERS, "2026.01.08"), "the deals of several evenings"),
    ],
    ids=["faulty", "unfilled", "a result", "empty", "other days"],
)
def test_a_file_without_usable_deals_stores_nothing(competition, import_deals, text, cause):
    with pytest.raises(CommandError, match=cause):
        import_deals(text)
    assert not Evening.objects.exists()


def test_the_deals_are_taken_from_a_usebio_file_without_its_result(evening, import_deals):
    record = made_up_boards(date=day(DATE))
    import_deals(write_usebio(record, club="De Slag", event="Donderdag").decode())
    assert hands(evening) == hands_in(record.deals)
    assert not evening.scores.exists()


def test_deals_stale_the_public_pages_only_once_the_evening_has_a_result(evening, import_deals):
    revision = current_revision()
    import_deals(pbn_of(DEALS))
    assert current_revision() == revision
    play_boards(evening.competition, DATE, replace(made_up_boards(), deals=()))
    revision = current_revision()
    import_deals(pbn_of(OTHERS))
    assert current_revision() != revision


def test_the_same_file_again_changes_and_asks_nothing(evening, import_deals):
    import_deals(pbn_of(DEALS, "2026.03.05"))
    logged = ChangeRecord.objects.count()
    assert import_deals(pbn_of(DEALS, "2026.03.05")) == "4 deals are stored with Thursday 5 March 2026.\n"
    assert ChangeRecord.objects.count() == logged


def test_a_line_has_its_own_deals_until_all_lines_get_new_ones(evening, import_deals):
    import_deals(pbn_of(DEALS))
    assert "boards 1–3 are replaced" in import_deals(pbn_of(OTHERS[:3]), "--line", "b")
    assert (hands(evening), hands(evening, "B")) == (hands_in(DEALS), hands_in([*OTHERS[:3], DEALS[3]]))
    assert "boards 1–3 are replaced" in import_deals(pbn_of(DEALS))
    assert hands(evening, "B") == hands_in(DEALS)


def test_a_line_is_chosen_from_a_file_with_deals_for_each(evening, import_deals):
    text = '[Section "A"]\n' + pbn_of(DEALS) + '[Section "B"]\n' + pbn_of(OTHERS)
    import_deals(text, "--line", "B")
    assert (hands(evening), hands(evening, "B")) == ([], hands_in(OTHERS))
    with pytest.raises(CommandError, match="none for line C"):
        import_deals(text, "--line", "C")


def test_deals_that_seem_to_be_another_evenings_are_stored_with_a_warning(competition, import_deals):
    record = made_up_boards()
    play_boards(competition, DATE, replace(record, deals=()))
    add_deals(evening_on(competition, day("2026-03-12")), OTHERS)
    assert import_deals(write_pbn(record).decode()) == "10 deals are stored with Thursday 5 March 2026.\n"
    said = import_deals(pbn_of(OTHERS, "2026.03.12"))
    assert "The file dates these deals" in said
    assert "The same cards are stored with Thursday 12 March 2026" in said
    assert "of the 30 leads are not in the leader's hand" in said


def test_the_page_stores_deals_and_shows_no_card(committee, evening):
    answer = upload(committee, page_of(committee, evening), pbn_of(DEALS))
    assert "All lines: boards 1–4" in text_of(answer)
    assert "stay secret until the result is confirmed" in text_of(answer)
    assert str(DEALS[0].hands)[2:18] not in answer.text + repr(list(ChangeRecord.objects.values()))


def test_a_coming_evening_leads_to_the_page_once_the_competition_has_had_boards(committee, evening):
    result_step = f"/en/admin/avond/{evening.id}/uitslag/"
    assert "spelverdelingen/" not in committee.get(result_step).text
    play_boards(evening.competition, "2026-02-26", made_up_boards(pairs=2))
    assert f"{evening.id}/spelverdelingen/" in committee.get(result_step).text


def test_the_page_asks_before_it_replaces_deals(committee, evening):
    add_deals(evening, DEALS)
    question = upload(committee, page_of(committee, evening), pbn_of(OTHERS))
    assert "The stored deals of boards 1–4 are replaced by other cards." in text_of(question)
    assert hands(evening) == hands_in(DEALS)
    go_ahead(committee, question)
    assert hands(evening) == hands_in(OTHERS)


def test_the_page_does_not_overwrite_what_a_colleague_has_just_stored(committee, evening):
    page = page_of(committee, evening)
    add_deals(evening, DEALS)
    assert "since you opened this page" in text_of(upload(committee, page, pbn_of(OTHERS)))
    assert hands(evening) == hands_in(DEALS)


def test_deals_are_removed_after_a_question(committee, evening):
    add_deals(evening, DEALS)
    question = committee.get(f"/en/admin/avond/{evening.id}/spelverdelingen/verwijderen/")
    assert Deal.objects.exists()
    assert "The deals are removed." in text_of(submit(committee, question))
    assert "This evening has no deals." in text_of(submit(committee, question))
    assert not Deal.objects.exists()


def test_a_closed_season_keeps_its_deals(committee, competition):
    evening = play_boards(competition, DATE, made_up_boards())
    page, before = page_of(committee, evening), hands(evening)
    close_season(evening.season)
    assert "closed season" in text_of(upload(committee, page, pbn_of(DEALS)))
    assert "closed season" in text_of(committee.post(f"{page.wsgi_request.path}verwijderen/", follow=True))
    assert hands(evening) == before


def test_a_club_that_never_had_boards_finds_the_deals_behind_uploading_a_result(committee, competition):
    step = f"/en/admin/avond/{play(competition, '2024-09-03', 'A Ans Bep 60', 'A Cor Dik 40').evenings[0].id}/uitslag/"
    pages = [committee.get(address).text for address in (step, f"{step}inlezen/")]
    assert ["/spelverdelingen/" in page for page in pages] == [False, True]
