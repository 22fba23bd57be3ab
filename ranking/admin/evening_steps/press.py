"""The page with an evening's text for the paper."""

from django.conf import settings
from django.contrib.auth.decorators import permission_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.utils import translation
from django.utils.translation import gettext as _

from club.models import Evening
from ranking.admin.base import committee_page
from ranking.queries.evening_news import news_of
from ranking.queries.typed_slams import pairs_to_type_for
from ranking.web.press_text import press_text

LANGUAGE = "taal"


@permission_required("club.view_evening", raise_exception=True)
def press(request: HttpRequest, evening_id: int) -> HttpResponse:
    evening = get_object_or_404(Evening, id=evening_id)
    languages, asked = dict(settings.LANGUAGES), request.GET.get(LANGUAGE, "")
    language = asked if asked in languages else translation.get_language()
    news = news_of(evening)
    with translation.override(language):
        text = news and press_text(news)
    return committee_page(
        request,
        "evening/press",
        _("Text for the paper"),
        evening=evening,
        news=news,
        text=text,
        language=language,
        other_languages=[(code, name) for code, name in languages.items() if code != language],
        takes_slams=not evening.season.closed and bool(pairs_to_type_for([evening])),
    )
