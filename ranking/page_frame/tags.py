"""Template tags that put in a form what its page has seen. They are built in, so no template loads them."""

from django import template
from django.template.defaulttags import CsrfTokenNode
from django.utils.crypto import salted_hmac
from django.utils.html import format_html

LAST_SEEN = "last_seen"

register = template.Library()


@register.simple_tag(takes_context=True)
def last_seen(context: template.Context) -> str:
    guard = getattr(context.get("request"), "guard", None)
    return format_html('<input type="hidden" name="{}" value="{}">', LAST_SEEN, str(guard.last_seen)) if guard else ""


@register.simple_tag(takes_context=True)
def csrf_token(context: template.Context) -> str:
    """Takes the place of Django's tag. No form works without that, so none can be without `last_seen` either."""
    return format_html("{}{}{}", _mark_of_contents(context), CsrfTokenNode().render(context), last_seen(context))


def _mark_of_contents(context: template.Context) -> str:
    """A field that is named after `form_contents`: the stored values with which a view has filled its form.

    On Back, a browser may fetch a form anew and put the old ticks and scores in it, as if the user had just entered
    them over a colleague's. Chromium knows a form by the names of its first fields, so this makes it another form.
    """
    if (contents := context.get("form_contents")) is None:
        return ""
    return format_html('<input type="hidden" name="holds-{}">', salted_hmac("form", repr(contents)).hexdigest()[:12])
