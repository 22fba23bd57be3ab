"""A notice as a sentence. The member's page, the committee's page and the mail all use these words."""

from collections.abc import Callable
from datetime import date

from django.utils.formats import date_format
from django.utils.translation import gettext as _

from club.models import Notice, Player, RegularPair

Kind = Notice.Kind


def is_in_trio(reader: Player, notice: Notice) -> bool:
    """Whether the reader is in a trio with everyone for whom the notice speaks."""
    day = notice.evening.date if notice.evening else notice.first_day
    trios = RegularPair.objects.of(reader).exclude(player3=None).during(day or date.min, notice.last_day or day)
    return any(set(notice.speaks_for) <= set(trio.player_ids) for trio in trios)


def describe(notice: Notice, reader: Player | None = None, name_of: Callable[[Player], str] = str) -> str:
    """The notice as a sentence for this reader. Someone who is asked along is not told about the regular partner."""
    people = {"name": notice.player, "partner": notice.partner, "other": notice.other}
    about = {role: name_of(player) for role, player in people.items() if player}
    if notice.second_partner:
        # The sentences for two then read “Ans, Bep and Cor”.
        about |= {"name": f"{about['name']}, {about['partner']}", "partner": name_of(notice.second_partner)}
    tells_of_partner = notice.partner and (
        reader is None or reader.id in notice.speaks_for or is_in_trio(reader, notice)
    )
    if notice.first_day and notice.last_day:
        about |= {"first": date_format(notice.first_day, "j F Y"), "last": date_format(notice.last_day, "j F Y")}
        if tells_of_partner:
            sentence = _("%(name)s and %(partner)s are away from %(first)s until %(last)s.") % about
        else:
            sentence = _("%(name)s is away from %(first)s until %(last)s.") % about
        exception = _("This came too late for %(evening)s.")
        return " ".join([sentence, *(exception % {"evening": each} for each in notice.came_too_late_for)])
    sentences: dict[str, str] = {
        Kind.BOTH_OFF: _("%(name)s and %(partner)s are not coming."),
        Kind.OFF: _("%(name)s is not coming."),
        Kind.BOTH_ON: _("%(name)s and %(partner)s are coming."),
        Kind.ON: _("%(name)s is coming."),
        Kind.WITH_OTHER: _("%(name)s is coming with %(other)s."),
        Kind.SEEKING: _("%(name)s is looking for a partner."),
        Kind.SEEKING_INSTEAD: _("%(name)s is looking for a partner."),
        Kind.RESTS: _("%(other)s rests.") if notice.other == notice.player else _("%(other)s rests, says %(name)s."),
    }
    sentence = sentences[notice.kind] % about
    if tells_of_partner and notice.kind in (Kind.WITH_OTHER, Kind.SEEKING_INSTEAD):
        sentence += " " + sentences[Kind.OFF] % {"name": about["partner"]}
    return sentence
