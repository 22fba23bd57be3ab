"""A notice as a sentence. The member's page, the committee's page and the mail all use these words."""

from django.utils.formats import date_format
from django.utils.translation import gettext as _

from club.models import Notice, Player

Kind = Notice.Kind


def describe(notice: Notice, reader: Player | None = None) -> str:
    """The notice as a sentence for this reader. Someone who is asked along is not told about the regular partner."""
    about = {"name": notice.player, "partner": notice.partner, "other": notice.other}
    if notice.first_day and notice.last_day:
        days = {"first": date_format(notice.first_day, "j F"), "last": date_format(notice.last_day, "j F Y")}
        if notice.partner and reader in (None, notice.player, notice.partner):
            return _("%(name)s and %(partner)s are away from %(first)s until %(last)s.") % {**about, **days}
        return _("%(name)s is away from %(first)s until %(last)s.") % {**about, **days}
    sentences: dict[str, str] = {
        Kind.BOTH_OFF: _("%(name)s and %(partner)s are not coming."),
        Kind.OFF: _("%(name)s is not coming."),
        Kind.BOTH_ON: _("%(name)s and %(partner)s are coming."),
        Kind.ON: _("%(name)s is coming."),
        Kind.WITH_OTHER: _("%(name)s is coming with %(other)s."),
        Kind.SEEKING: _("%(name)s is looking for a partner."),
        Kind.SEEKING_INSTEAD: _("%(name)s is looking for a partner."),
    }
    sentence = sentences[notice.kind] % about
    drops_partner = notice.partner and notice.kind in (Kind.WITH_OTHER, Kind.SEEKING_INSTEAD)
    if drops_partner and reader in (None, notice.player, notice.partner):
        sentence += " " + sentences[Kind.OFF] % {"name": notice.partner}
    return sentence
