"""The link to the same page in the other language."""

from django.http import HttpRequest
from django.utils import translation


def other_language(request: HttpRequest) -> dict[str, str]:
    if translation.get_language() == "en":
        return {"code": "nl", "name": "Nederlands", "url": request.path.removeprefix("/en")}
    return {"code": "en", "name": "English", "url": f"/en{request.path}"}
