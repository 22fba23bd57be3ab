"""Hidden names are masked in every response, unless its view is marked as showing the real ones."""

from collections.abc import Callable, Iterable, Iterator
from functools import wraps
from typing import Any

from django.http import HttpRequest, HttpResponseBase
from django.template.response import SimpleTemplateResponse

from club.models.publicity import in_public, with_real_names

View = Callable[..., HttpResponseBase]


def mask_hidden_names(get_response: View) -> View:
    """The middleware. Django renders a `TemplateResponse` inside it, but reads a stream only afterwards."""

    def respond(request: HttpRequest) -> HttpResponseBase:
        with in_public():
            response: Any = get_response(request)
        if response.streaming:
            response.streaming_content = _masked(response.streaming_content)
        return response  # type: ignore[no-any-return]

    return respond


def _masked(chunks: Iterable[bytes]) -> Iterator[bytes]:
    with in_public():
        yield from chunks


def shows_real_names(view: View) -> View:
    """For pages that only the committee or the holder of a personal link can open."""

    @wraps(view)
    def respond(*args: Any, **kwargs: Any) -> HttpResponseBase:
        with with_real_names():
            return rendered(view(*args, **kwargs))

    return respond


def rendered(response: HttpResponseBase) -> HttpResponseBase:
    """Render a `TemplateResponse` now, while the caller's `with` blocks still hold."""
    return response.render() if isinstance(response, SimpleTemplateResponse) else response
