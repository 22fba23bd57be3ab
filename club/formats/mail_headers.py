"""The rows that a mail program puts above a message. Their date is that of sending, and not that of play."""

import re
from dataclasses import replace
from itertools import groupby

from club.formats.problems import gettext_noop
from club.formats.sheets import Row, Sheet
from club.formats.spare_rows import pass_over

DATE_OF_MAIL = gettext_noop("“%(text)s” is taken for the date of the e-mail, and not for the playing date.")

_SENT = {"verzonden", "verstuurd", "ontvangen", "sent", "received"}
_DATE = {"datum", "date"}
_SUBJECT = {"onderwerp", "subject"}
_PEOPLE = {"van", "aan", "cc", "bcc", "kopie", "antwoord aan", "from", "to", "reply-to"}
_LABEL = re.compile(rf"[>* ]*({'|'.join(_SENT | _DATE | _SUBJECT | _PEOPLE)})(?: op| on)? ?:", re.IGNORECASE)
_ABOVE_A_QUOTATION = re.compile(r"[> ]*(?:op|on) .*\d.* (?:schreef .*|geschreven|wrote) ?:", re.IGNORECASE)


def without_mail_headers(sheet: Sheet) -> Sheet:
    """The subject stays, since it may well give the date or the line."""
    kept: list[Row] = []
    for is_labelled, group in groupby(sheet.rows, key=lambda row: bool(_label(row))):
        rows = list(group)
        if is_labelled and not _DATE.issuperset(map(_label, rows)):
            kept += [row for row in rows if _label(row) in _SUBJECT]
            for row in rows:
                if _label(row) in _DATE:
                    pass_over(row, sheet, DATE_OF_MAIL)
        else:
            kept += [row for row in rows if not _ABOVE_A_QUOTATION.fullmatch(row.cells[0])]
    return replace(sheet, rows=kept)


def _label(row: Row) -> str:
    match = _LABEL.match(row.cells[0])
    return match[1].lower() if match else ""
