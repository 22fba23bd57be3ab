"""Who wants their result by mail, and what they have been told."""

from django.db import models
from django.utils.translation import gettext_lazy as _

from club.models.club import Competition
from club.models.link import LENGTH, new_token
from club.models.player import Player


class ResultMailWish(models.Model):
    """A member has asked to be mailed their results.

    It stays when they stop, and a merge leaves a player with two, so that the link in every earlier mail keeps working.
    """

    player = models.ForeignKey(Player, models.CASCADE, related_name="result_mail_wishes")
    is_wanted = models.BooleanField(_("wanted"))
    # Mail gets forwarded, so this is not the personal link's secret. All it can do is stop the mail.
    stop_key = models.CharField(max_length=LENGTH, unique=True, default=new_token)
    language = models.CharField(_("language"), max_length=10)
    # Where the member reached the site. The mail's links lead there if the host has not given the site an address.
    site_address = models.TextField(_("address of the site"))

    class Meta:
        verbose_name = _("result by e-mail")
        verbose_name_plural = _("results by e-mail")
        ordering = ["id"]
        default_permissions = ()

    def __str__(self) -> str:
        return str(self.player)


class MailedResult(models.Model):
    """What a mail has said, kept for as long as that evening's result could be mailed again."""

    is_bookkeeping = True

    wish = models.ForeignKey(ResultMailWish, models.CASCADE, related_name="mailed")
    # Not the evening itself, which can go when its result is undone, and come back under another id.
    competition = models.ForeignKey(Competition, models.CASCADE, related_name="+")
    date = models.DateField()
    sitting = models.PositiveSmallIntegerField()

    line = models.CharField(max_length=1)
    place = models.PositiveSmallIntegerField()
    percentage = models.DecimalField(max_digits=12, decimal_places=2)

    class Meta:
        ordering = ["id"]
        default_permissions = ()

    def __str__(self) -> str:
        return f"{self.date}: {self.line}{self.place}"
