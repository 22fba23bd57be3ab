"""Who of a trio plays, in words for one of the three."""

from django.utils.translation import gettext as _

from club.models import Notice, Player, RegularPair
from ranking.queries.sign_off.plans import Plan
from ranking.queries.sign_off.wording import is_in_trio


def what_it_means_for(reader: Player, notice: Notice) -> str:
    """For a trio a notice is not the whole news: whoever thought to rest may now be expected. Empty for others."""
    if not notice.evening:
        if notice.undone_at or reader.id in notice.speaks_for or not is_in_trio(reader, notice):
            return ""
        if notice.partner:
            return _("On those days you are expected without a partner, unless you sign off too.")
        return _("On those days the other two of your trio are expected, also if one of them was to rest.")
    if not RegularPair.objects.of(reader).exclude(player3=None).exists():
        return ""
    plan = Plan(reader, notice.evening)
    if plan.is_resting:
        return _("As it stands, you rest that evening.")
    if plan.trio and plan.partner:
        return _("As it stands, you play with %(partner)s that evening.") % {"partner": plan.partner}
    if plan.trio and plan.is_coming:
        return _("As it stands, you are expected that evening, but have no partner yet.")
    return ""
