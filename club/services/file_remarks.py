"""A reader's remarks about a file, in the user's language."""

from collections import defaultdict
from collections.abc import Iterable

from django.utils.translation import gettext, ngettext

from club.formats.remarks import Remark
from club.services.number_ranges import spans_of
from club.services.refusal import Reason, in_sheet

MOST_OF_A_KIND = 8


def worded(remarks: Iterable[Remark], file_name: str) -> list[str]:
    """Whole sentences, kind by kind from the top of the file down.

    An archive's hundreds of one kind must not bury the single one of another.
    """
    kinds: defaultdict[str, defaultdict[Reason, set[int]]] = defaultdict(lambda: defaultdict(set))
    for each in sorted(remarks, key=lambda each: each.row or 0):
        reason = Reason(gettext(each.message) % each.values, file_name=in_sheet(file_name, each.sheet))
        kinds[each.message][reason].update([each.row] if each.row else [])
    sentences = []
    for kind in kinds.values():
        sentences += [_about_rows(reason, sorted(rows)) for reason, rows in list(kind.items())[:MOST_OF_A_KIND]]
        if (rest := len(kind) - MOST_OF_A_KIND) > 0:
            more = ngettext("There is %(count)s more like that.", "There are %(count)s more like that.", rest)
            sentences[-1] += " " + more % {"count": rest}
    return sentences


def _about_rows(reason: Reason, rows: list[int]) -> str:
    """Thirty spare rows make one sentence."""
    if len(rows) < 2:
        return str(Reason(reason.sentence, rows[0] if rows else None, reason.file_name))
    spans = spans_of(rows)
    shown = ", ".join(spans[:MOST_OF_A_KIND]) + (", …" if len(spans) > MOST_OF_A_KIND else "")
    sentence = gettext("Rows %(rows)s: %(sentence)s") % {"rows": shown, "sentence": reason.sentence}
    return str(Reason(sentence, file_name=reason.file_name))
