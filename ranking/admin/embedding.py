"""The code with which the club's own site shows a public tab in a frame."""

from dataclasses import dataclass

from django.conf import settings
from django.http import HttpRequest
from django.urls import reverse
from django.utils import translation

from club.services.site_address import works_from_home
from ranking.web.outside_addresses import public_address, site_address

# `embedded.js` looks for this.
WITHOUT_MASTHEAD = "#zonder-kop"


@dataclass(frozen=True)
class Embedding:
    address: str
    marker: str = WITHOUT_MASTHEAD

    @property
    def code(self) -> str:
        return f'<iframe src="{self.address}" title="Ranking" width="100%" height="900" frameborder="0"></iframe>'

    @property
    def is_out_of_reach(self) -> bool:
        return not works_from_home(self.address)


def embedding_of_results(request: HttpRequest) -> Embedding:
    """From the published files if there are any, because those stay online when this program stops."""
    with translation.override(settings.LANGUAGE_CODE):
        path = reverse("results")
    return Embedding((public_address(path) or site_address(request) + path) + WITHOUT_MASTHEAD)
