"""What the change log says of boards."""

from club.models import ChangeRecord, Deal, TableResult
from club.services.transactions import write_transaction
from ranking.queries.boards.notation import AS_TEXT
from ranking.queries.change_wording import ChangeWording
from tests.board_club import made_up_boards
from tests.stored_boards import draft_boards, play_boards


def latest():
    record, words = ChangeRecord.objects.filter(kind="boards").first(), ChangeWording()
    return list(map(words.row, record.before)), list(map(words.row, record.after))


def test_an_import_is_one_short_entry_without_cards(competition):
    play_boards(competition, "2024-09-03", made_up_boards("AB", pairs=12, boards_per_round=4))
    assert latest() == (
        [],
        ["Line A · 264 table results · confirmed", "Line B · 264 table results · confirmed", "Deals: 1–44"],
    )
    assert ChangeRecord.objects.filter(kind="boards").count() == 1
    assert Deal.objects.first().hands[2:18] not in str(list(ChangeRecord.objects.values()))


def test_a_draft_that_replaces_its_like_is_logged(competition):
    evening = play_boards(competition, "2024-09-03", made_up_boards())
    draft_boards(evening, made_up_boards())
    draft_boards(evening, made_up_boards(seed=2))
    draft = "Line A · 30 table results · draft"
    assert latest() == ([draft], [draft, "Deals: 1–10 · changed"])


def test_a_changed_result_has_its_board_and_pairs_before_and_after(competition):
    play_boards(competition, "2024-09-03", made_up_boards())
    result = TableResult.objects.filter(board=1, north_south__number=1)
    result.update(contract="4SX", declarer="S", tricks=10, lead="HT", score=590)
    with write_transaction():
        result.update(tricks=9, score=-100)
    assert latest() == (
        [f"Board 1 · NS A1, EW A6 · 4♠{AS_TEXT}x\xa0=\xa0S, +590 · lead ♥{AS_TEXT}10"],
        [f"Board 1 · NS A1, EW A6 · 4♠{AS_TEXT}x\xa0−1\xa0S, −100 · lead ♥{AS_TEXT}10"],
    )
