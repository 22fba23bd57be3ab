"""The link to the same page in the other language."""

from django.conf import settings
from django.http import HttpRequest
from django.urls import translate_url
from django.utils import translation


def other_language(request: HttpRequest) -> dict[str, str]:
    code, name = next(language for language in settings.LANGUAGES if language[0] != translation.get_language())
    return {"code": code, "name": name, "url": translate_url(request.path, code)}
