from django.utils import translation

from club.formats.remarks import collecting_remarks, remark
from club.services.file_remarks import MOST_OF_A_KIND, worded


def test_remarks_go_to_the_block_that_collects_them():
    remark("Nobody listens.")
    with collecting_remarks() as outer:
        with collecting_remarks() as inner:
            remark("Inner.")
        remark("“%(text)s” is passed over.", row=3, sheet="Blad1", text="x" * 200)
    remark("Nobody listens.")
    assert list(map(str, inner)) == ["Inner."]
    assert list(map(str, outer)) == [f"[Blad1] Row 3: “{'x' * 80}…” is passed over."]


def test_many_remarks_of_one_kind_do_not_bury_another():
    with collecting_remarks() as remarks:
        for row in range(1, MOST_OF_A_KIND + 4):
            remark("Common %(number)s.", row=row, number=row)
        remark("Rare.", sheet="Blad2")
        remark("Rare.", sheet="Blad2")
    with translation.override("en"):
        sentences = worded(remarks, "a.xlsx")
    assert [sentences[-1], sentences[0]] == [
        f"a.xlsx: Row {MOST_OF_A_KIND}: Common {MOST_OF_A_KIND}. There are 3 more like that.",
        "a.xlsx (Blad2): Rare.",
    ]


def test_the_same_remark_about_several_rows_is_one_sentence():
    with collecting_remarks() as remarks:
        for row in (3, 7, 8, 9, 9):
            remark("Spare.", row=row)
    with translation.override("en"):
        assert worded(remarks, "") == ["Rows 3, 7–9: Spare."]
