from django.apps import AppConfig
from django.core import checks
from django.utils.translation import gettext_lazy as _

from club.site.checks import check_installation


class ClubConfig(AppConfig):
    name = "club"
    verbose_name = _("Club")

    def ready(self) -> None:
        checks.register(check_installation, "installation")
