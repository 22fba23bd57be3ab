from django.db import models
from django.utils.dates import WEEKDAYS
from django.utils.translation import gettext_lazy as _


class Club(models.Model):
    """The one club that an installation serves."""

    name = models.CharField(_("name"), max_length=100)

    class Meta:
        verbose_name = _("club")
        verbose_name_plural = _("club")
        constraints = [models.CheckConstraint(condition=models.Q(id=1), name="one_club")]

    def __str__(self) -> str:
        return self.name or "Clubranking"

    @classmethod
    def get(cls) -> "Club":
        """The club, which is nameless and unsaved until the first write."""
        return cls.objects.first() or cls(id=1)


class Competition(models.Model):
    """A playing day. Each has a ranking of its own."""

    name = models.CharField(_("name"), max_length=60, unique=True)
    slug = models.SlugField(
        _("name in web addresses"),
        max_length=60,
        unique=True,
        help_text=_("Links that members have saved stop working when this changes."),
    )
    weekday = models.PositiveSmallIntegerField(_("playing day"), choices=WEEKDAYS, null=True, blank=True)
    shows_purse = models.BooleanField(_("show the purse rating"), default=True)
    # Members imported before any result hold "from the first evening". Until that is known, they bear this date.
    members_dated = models.DateField(null=True, editable=False)

    class Meta:
        verbose_name = _("competition")
        verbose_name_plural = _("competitions")
        ordering = ["id"]

    def __str__(self) -> str:
        return self.name
