import datetime
import re
from urllib.parse import urlsplit

from django.core.exceptions import ValidationError
from django.core.validators import MaxValueValidator, RegexValidator
from django.db import models
from django.utils.dates import WEEKDAYS
from django.utils.translation import gettext_lazy as _

from club.formats.look.shades import stylesheet_name


def origins_in(addresses: str) -> list[str]:
    """Each site as a browser's policy names it, with and without `www.`."""
    origins = []
    for address in addresses.lower().replace(",", " ").split():
        try:
            url = urlsplit(address if "://" in address else f"https://{address}")
            origin = f"{url.scheme}://{url.netloc.encode('idna').decode().removeprefix('www.')}"
        except ValueError:
            origin = ""
        if not re.fullmatch(r"https?://(localhost|(\*\.)?[-a-z0-9]+(\.[-a-z0-9]+)+)(:[0-9]+)?", origin):
            raise ValidationError(_("“%(text)s” is not the address of a website."), params={"text": address})
        origins += [origin] if "*" in origin else [origin, origin.replace("://", "://www.")]
    return origins


def validate_websites(addresses: str) -> None:
    origins_in(addresses)


class Club(models.Model):
    """The one club that an installation serves."""

    name = models.CharField(_("name"), max_length=100)
    allows_search_engines = models.BooleanField(
        _("let search engines in"),
        default=False,
        help_text=_("With this on, searching the web for a member's name may lead to their results."),
    )
    websites = models.CharField(
        _("the club's website"),
        max_length=300,
        blank=True,
        validators=[validate_websites],
        help_text=_("This site may show the public tabs inside its own pages. Put spaces between several addresses."),
    )
    colour = models.CharField(
        _("club colour"),
        max_length=7,
        blank=True,
        default="",
        validators=[RegexValidator(r"\A#[0-9a-f]{6}\Z", _("Write a colour as # and six digits, such as #1a4f8b."))],
    )
    # The `LogoFile`'s name, such as `embleem-480x90-1a2b3c4d5e.png`. Every page reads this row, so it holds no picture.
    logo = models.CharField(_("logo"), max_length=60, blank=True, default="", editable=False)
    # Set by every write. It is random, because a counter would repeat itself after a restore.
    revision = models.BigIntegerField(default=0, editable=False)

    class Meta:
        verbose_name = _("club")
        verbose_name_plural = _("club")
        constraints = [models.CheckConstraint(condition=models.Q(id=1), name="one_club")]
        permissions = [("backup_club", "Can download a backup")]

    def __str__(self) -> str:
        return self.name or "Clubranking"

    @classmethod
    def get(cls) -> "Club":
        """The club, which is nameless and unsaved until the first write."""
        return cls.objects.first() or cls(id=1)

    @property
    def has_wide_logo(self) -> bool:
        size = re.search(r"-([0-9]+)x([0-9]+)-\w+\.", self.logo)
        return size is not None and int(size[1]) > 2 * int(size[2])

    @property
    def stylesheet(self) -> str:
        """The name of the file with the club's colour, if it has one."""
        return stylesheet_name(self.colour) if self.colour else ""


class LogoFile(models.Model):
    """The picture that `Club.logo` names. The change log tells of that name, and holds no picture."""

    is_bookkeeping = True

    name = models.CharField(max_length=60, unique=True)
    content = models.BinaryField()

    def __str__(self) -> str:
        return self.name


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
    closes_at = models.TimeField(
        _("signing off closes at"),
        default=datetime.time(12),
        help_text=_("After this, members cannot sign off or on by themselves."),
    )
    closes_days_before = models.PositiveSmallIntegerField(
        _("days before the evening"),
        default=0,
        validators=[MaxValueValidator(6)],
        help_text=_("0 is the day itself, 1 the day before."),
    )
    whom_to_call = models.CharField(
        _("whom to call after that"),
        max_length=200,
        blank=True,
        help_text=_("A name and a telephone number. Only members see this, behind their personal link."),
    )
    # Members imported before any result hold "from the first evening". Until that is known, they bear this date.
    members_dated = models.DateField(null=True, editable=False)

    class Meta:
        verbose_name = _("competition")
        verbose_name_plural = _("competitions")
        ordering = ["id"]

    def __str__(self) -> str:
        return self.name
