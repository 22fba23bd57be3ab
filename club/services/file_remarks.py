"""A reader's remarks about a file, in the user's language."""

from collections.abc import Iterable

from django.utils.translation import gettext, ngettext

from club.formats.remarks import Remark
from club.services.refusal import Reason, in_sheet

MOST_OF_A_KIND = 8


def worded(remarks: Iterable[Remark], file_name: str) -> list[str]:
    """Whole sentences, kind by kind. An archive's hundreds of one kind must not bury the single one of another."""
    kinds: dict[str, list[Reason]] = {}
    for each in remarks:
        reason = Reason(gettext(each.message) % each.values, each.row, in_sheet(file_name, each.sheet))
        kinds.setdefault(each.message, []).append(reason)
    sentences = []
    for kind in kinds.values():
        reasons = list(dict.fromkeys(kind))
        sentences += map(str, reasons[:MOST_OF_A_KIND])
        if (rest := len(reasons) - MOST_OF_A_KIND) > 0:
            more = ngettext("There is %(count)s more like that.", "There are %(count)s more like that.", rest)
            sentences[-1] += " " + more % {"count": rest}
    return sentences
