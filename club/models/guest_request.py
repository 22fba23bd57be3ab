from django.db import models
from django.utils.translation import gettext_lazy as _

from club.models.evening import Evening
from club.models.player import Player


class GuestRequest(models.Model):
    """A member asks to come with someone whom the club does not know. Approving it puts a `Notice` in its place."""

    evening = models.ForeignKey(Evening, models.CASCADE, related_name="guest_requests", verbose_name=_("evening"))
    player = models.ForeignKey(Player, models.CASCADE, related_name="guest_requests")
    name = models.CharField(_("name"), max_length=100)
    partner_stays_away = models.BooleanField(_("the regular partner is not coming"), default=False)
    is_declined = models.BooleanField(_("declined"), default=False)
    # The member's plans when they asked. If they make other plans, the request lapses.
    was_coming = models.BooleanField(editable=False)
    partner_then = models.ForeignKey(Player, models.SET_NULL, related_name="+", null=True)

    class Meta:
        verbose_name = _("request to bring a guest")
        verbose_name_plural = _("requests to bring a guest")
        ordering = ["id"]
        default_permissions = ()
        constraints = [models.UniqueConstraint(fields=["evening", "player"], name="one_guest_an_evening")]

    def __str__(self) -> str:
        return f"{self.player}, {self.evening}"
